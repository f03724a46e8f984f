"""What concerns the page as a whole: settings, notices, requests, and news from the effects."""

from tessel.core.puzzle.dates import MS_A_MINUTE
from tessel.core.puzzle.game import Phase
from tessel.core.session import intents
from tessel.core.session.intents import Command
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.places import at_rest, on_own_board
from tessel.core.session.queries.offers import has_played_before_today
from tessel.core.session.state import Controls, Install, MenuPage, Once, Session, World


def change_setting(session: Session, intent: intents.ChangeSetting, world: World) -> Session:
    was, settings = session.settings, session.settings.changed(intent.name, intent.chosen)
    if settings.language != was.language:
        session = session._replace(request=Once(intents.ReloadForLanguage(was.language)))
    is_an_answer = session.notice is not None and session.notice.answer == intent
    return session._replace(settings=settings, notice=None if is_an_answer else session.notice)


def restore_language(session: Session, intent: intents.LanguageRefused, world: World) -> Session:
    settings = session.settings.changed("language", intent.previous)
    return session._replace(settings=settings, notice=intent.cause)


def show_notice(session: Session, shown: Notice, world: World) -> Session:
    return session._replace(notice=shown)


def dismiss_notice(session: Session, _: Command, world: World) -> Session:
    return session._replace(notice=None)


def report_sharing(session: Session, intent: intents.LinkShared, world: World) -> Session:
    if intent.has_photo:
        return session._replace(notice=notice(Topic.PHOTO_NOT_SHARED, copied=intent.copied))
    return session._replace(notice=notice(Topic.COPIED, what="link")) if intent.copied else session


def read_board(session: Session, command: Command, world: World) -> Session:
    is_hidden = session.shown.phase is Phase.PAUSED
    return session if is_hidden else session._replace(question=Once(command))


def request(session: Session, asked: intents.PlayersRequest, world: World) -> Session:
    return session._replace(request=Once(asked))


def note_time(session: Session, _: Command, world: World) -> Session:
    now = world.now()
    is_same_minute = now.ms // MS_A_MINUTE == session.now.ms // MS_A_MINUTE
    return session if is_same_minute else session._replace(now=now)


def note_install(session: Session, intent: intents.InstallFound, world: World) -> Session:
    """A player who has come back on a later day is offered the home screen, once."""
    way = intent.way
    session = session._replace(install=way)
    is_busy = session.notice or session.sheet or session.game.phase is Phase.RUNNING
    if way is Install.NO_WAY or session.settings.install_offered or is_busy:
        return session
    if not has_played_before_today(session):
        return session
    by_hand = notice(Topic.HOW_TO_INSTALL, answer=intents.ShowPage(MenuPage.INSTALL))
    offer = by_hand if way is Install.BY_HAND else notice(Topic.INSTALL, answer=Command.INSTALL)
    return session._replace(
        notice=offer, settings=session.settings.changed("install_offered", True)
    )


def install(session: Session, _: Command, world: World) -> Session:
    """A browser's prompt can be shown only once."""
    if session.install is not Install.BY_PROMPT:
        return session
    return session._replace(request=Once(Command.INSTALL), install=Install.NO_WAY, notice=None)


def note_controls(session: Session, controls: Controls, world: World) -> Session:
    return session if controls is session.controls else session._replace(controls=controls)


def note_saving(session: Session, intent: intents.SavingChanged, world: World) -> Session:
    return session._replace(saving=intent.saving)


def note_new_release(session: Session, _: Command, world: World) -> Session:
    return session._replace(outdated=True)


def note_failure(session: Session, _: Command, world: World) -> Session:
    """The first failure stops the clock and clears the way for its notice."""
    if session.broken:
        return session
    session = on_own_board(session)
    return session._replace(broken=True, mode=at_rest(session.mode))
