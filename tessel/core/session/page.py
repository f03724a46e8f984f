"""What concerns the page as a whole: notices, the picture, and news from the effects."""

from tessel.core.pictures import DEFAULT_PICTURE, PHOTO
from tessel.core.puzzle.dates import MS_A_MINUTE
from tessel.core.puzzle.game import Phase, with_picture
from tessel.core.session import places
from tessel.core.session.intents import (
    Command,
    Notice,
    PictureUnavailable,
    SavingChanged,
    Topic,
    notice,
)
from tessel.core.session.state import Controls, Drawing, Once, Session, World


def show_notice(session: Session, shown: Notice, world: World) -> Session:
    return session._replace(notice=shown)


def dismiss_notice(session: Session, _: Command, world: World) -> Session:
    return session._replace(notice=None)


def read_board(session: Session, command: Command, world: World) -> Session:
    is_hidden = session.shown.phase is Phase.PAUSED
    return session if is_hidden else session._replace(input_to_announce=Once(command))


def note_time(session: Session, _: Command, world: World) -> Session:
    now = world.now()
    is_same_minute = now.ms // MS_A_MINUTE == session.now.ms // MS_A_MINUTE
    return session if is_same_minute else session._replace(now=now)


def note_controls(session: Session, controls: Controls, world: World) -> Session:
    is_same = controls is session.status.controls
    return session if is_same else session.with_status(controls=controls)


def note_saving(session: Session, intent: SavingChanged, world: World) -> Session:
    return session.with_status(saving=intent.saving)


def note_new_release(session: Session, _: Command, world: World) -> Session:
    """A result on screen is not given up for something that the player did not ask for."""
    is_waiting = session.sheet or (session.notice and session.notice.topic is Topic.DOWNLOADING)
    is_news = (is_waiting or not session.result) and not session.status.outdated
    return session.with_status(outdated=True) if is_news else session


def note_failure(session: Session, _: Command, world: World) -> Session:
    """The first failure stops the clock and clears the way for its notice."""
    if session.status.broken:
        return session
    session = places.on_own_board(session).with_status(broken=True)
    return session._replace(mode=places.at_rest(session.mode))


def draw(session: Session, drawing: Drawing, world: World) -> Session:
    """A picture that failed and has come after all is used, unless the game is over by then."""
    if drawing.picture != missing_picture(session):
        return session.with_loaded(drawing=drawing)
    session = session._replace(notice=None)
    if playing := session.playing:
        game = with_picture(playing.game, drawing.picture)
        session = session._replace(mode=playing._replace(game=game))
    is_wanted = session.shown.picture == drawing.picture
    return session.with_loaded(drawing=drawing) if is_wanted else session


def do_without(session: Session, intent: PictureUnavailable, world: World) -> Session:
    """The game keeps the picture that is on screen."""
    picture, drawing = intent.picture, session.loaded.drawing
    if picture != PHOTO:
        session = session._replace(notice=notice(Topic.PICTURE_UNAVAILABLE, picture=picture))
    elif session.loaded.photo is None:
        session = session._replace(notice=notice(Topic.PHOTO_UNREADABLE))
    # A picture may download next time, so it stays the player's choice. A removed photo does not.
    elif session.settings.picture == PHOTO:
        session = session.remembering(picture=DEFAULT_PICTURE)
    if picture != session.game.picture:
        return session
    shown = drawing.picture if drawing and drawing.picture != picture else DEFAULT_PICTURE
    return places.with_own(session, session.own._replace(game=session.game._replace(picture=shown)))


def missing_picture(session: Session) -> int | None:
    """The picture that a notice says did not download."""
    match session.notice:
        case Notice(Topic.PICTURE_UNAVAILABLE, {"picture": int(picture)}):
            return picture
    return None
