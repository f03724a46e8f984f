"""What surrounds any game: settings, notices, errands, pictures and news from the effects."""

from tessel.core.pictures.catalogue import DEFAULT_PICTURE, PHOTO
from tessel.core.records.bests import merged
from tessel.core.session.dealing import with_picture
from tessel.core.session.intents import (
    BundleLoaded,
    BundleUnavailable,
    ChangeSetting,
    Command,
    Copy,
    Import,
    Intent,
    OpenPhoto,
    PhotoCropped,
    PhotoLoaded,
    PictureUnavailable,
    RecordsLoaded,
    SavingChanged,
)
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Drawing, Errand, Playing, Session, World


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    match intent:
        case ChangeSetting(name, chosen):
            return session._replace(settings=session.settings.changed(name, chosen))
        case Notice():
            return session._replace(notice=intent)
        case Command.DISMISS:  # With no message of its own, the sheet is one that is awaited.
            return session._replace(notice=None, sheet=session.notice and session.sheet)
        case Command.SHARE | Command.EXPORT | Command.USE_PHOTO | Copy() | Import() | OpenPhoto():
            return session._replace(errand=Errand(intent))
        case Command.REMOVE_PHOTO:
            return _without(session._replace(photo="", errand=Errand(intent)), PHOTO)
        case PhotoCropped(url):
            sheet = session.sheet and session.sheet._replace(cropping=None)
            cropped = session._replace(photo=url, sheet=sheet, errand=Errand(intent))
            return with_picture(cropped, PHOTO, world)
        case PhotoLoaded(url) if session.photo is None:
            return session._replace(photo=url)
        case Drawing():
            return session._replace(drawing=intent)
        case PictureUnavailable(picture):
            return _without(session, picture)
        case RecordsLoaded(records):
            return session._replace(records=merged(session.records, records))
        case SavingChanged(part, saved):
            unsaved = session.unsaved - {part} if saved else session.unsaved | {part}
            return session._replace(unsaved=unsaved)
        case BundleLoaded(name):
            return session._replace(bundles=session.bundles | {name})
        case BundleUnavailable():
            return session._replace(sheet=None, errand=None, notice=notice(Topic.DOWNLOAD_FAILED))
        # Par is not worth taking a result away for. Anything else is what the player asked for.
        case Command.NEW_RELEASE_FOUND if isinstance(session.mode, Playing) or session.sheet:
            return session._replace(outdated=True)
    return None


def _without(session: Session, picture: int) -> Session:
    if picture != PHOTO:
        session = session._replace(notice=notice(Topic.PICTURE_UNAVAILABLE, picture=picture))
    # A picture that did not download may yet come, so only a lost photo stops being the choice.
    elif session.settings.picture == PHOTO:
        session = session._replace(settings=session.settings._replace(picture=DEFAULT_PICTURE))
    if picture != session.game.picture or not isinstance(session.mode, Playing):
        return session
    game = session.game._replace(picture=DEFAULT_PICTURE)
    return session._replace(mode=session.mode._replace(game=game))
