"""What surrounds any game: settings, notices, errands and news from the effects."""

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.puzzle.dates import MS_A_MINUTE
from tessel.core.puzzle.game import Phase
from tessel.core.session.derived import at_rest, result_of, shown_notice
from tessel.core.session.intents import (
    BundleUnavailable,
    ChangeSetting,
    Command,
    Copy,
    DeleteSolve,
    Import,
    Intent,
    LanguageRefused,
    LinkShared,
    OpenPhoto,
    ReloadForLanguage,
    SavingChanged,
)
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Errand, Session, World

_ERRANDS = (
    Command.SHARE,
    Command.EXPORT,
    Command.EXPORT_CSV,
    Command.USE_PHOTO,
    Command.REMOVE_PHOTO,
)


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    if intent in _ERRANDS or isinstance(intent, Copy | Import | OpenPhoto | DeleteSolve):
        return session._replace(errand=Errand(intent))
    match intent:
        case ChangeSetting("language", code) if code != session.settings.language:
            reload = Errand(ReloadForLanguage(session.settings.language))
            return session._replace(
                settings=session.settings.changed("language", code), errand=reload
            )
        case LanguageRefused(previous, cause):
            return session._replace(
                settings=session.settings.changed("language", previous), notice=cause
            )
        case ChangeSetting(name, chosen):
            return session._replace(settings=session.settings.changed(name, chosen))
        case Command.READ_BOARD if session.shown.phase is not Phase.PAUSED:
            return session._replace(asked=Errand(intent))
        case Notice():
            return session._replace(notice=intent)
        case LinkShared(copied) if session.game.picture == PHOTO:
            return session._replace(notice=notice(Topic.PHOTO_NOT_SHARED, copied=copied))
        case LinkShared(copied=True):
            return session._replace(notice=notice(Topic.COPIED, what="link"))
        case Command.FAILURE_NOTICED if not session.broken:
            return session._replace(
                broken=True, mode=at_rest(session.mode), sheet=None, awaited=None, notice=None
            )
        # What no rule answers is for an effect.
        case Command.ANSWER if asking := shown_notice(session):
            return session._replace(errand=Errand(asking))
        case Command.DISMISS:  # With no message of its own, the sheet is one that is awaited.
            return session._replace(
                notice=None, sheet=session.sheet if session.notice else None, awaited=None
            )
        case Command.MINUTE_PASSED:
            now = world.now()
            return (
                session
                if now.ms // MS_A_MINUTE == session.now.ms // MS_A_MINUTE
                else session._replace(now=now)
            )
        case SavingChanged(saving):
            return session._replace(saving=saving)
        case BundleUnavailable():
            return session._replace(
                sheet=None, errand=None, awaited=None, notice=notice(Topic.DOWNLOAD_FAILED)
            )
        # Par is not worth taking a result away for. Anything else is what the player asked for.
        case Command.NEW_RELEASE_FOUND if not _is_only_showing_a_result(session):
            return session._replace(outdated=True)
    return None


def _is_only_showing_a_result(session: Session) -> bool:
    return result_of(session) is not None and not (session.sheet or session.awaited)
