"""Where the keyboard's focus belongs."""

from enum import Enum, auto

from tessel.core.puzzle.game import Phase
from tessel.core.session.queries.layers import is_card_up, is_picture_whole
from tessel.core.session.state import Exercising, Learning, Reviewing, Session, Speeding


class Focus(Enum):
    BOARD = auto()
    RESUME = auto()
    PLAY_AGAIN = auto()
    RESULT = auto()
    MOVE_ON = auto()
    REPLAY = auto()


def focus_after(before: Session | None, after: Session) -> Focus | None:
    """Where a change sends the keyboard's focus, if anywhere."""
    place = place_of_focus(after)
    if before is None:
        # Moving the focus lays the page out, and a speed solve's first move must not wait for that.
        return place if place is not Focus.BOARD or isinstance(after.mode, Speeding) else None
    was, game = before.shown, after.shown
    changed = (
        place is not place_of_focus(before)
        or game.id != was.id
        or (place is Focus.BOARD and game.board != was.board)
    )
    return place if changed else None


def place_of_focus(session: Session) -> Focus | None:
    if session.sheet:
        return None
    if playing := session.playing:
        return Focus.RESUME if playing.game.phase is Phase.PAUSED else Focus.BOARD
    if is_card_up(session):
        return Focus.PLAY_AGAIN
    if is_picture_whole(session):
        return Focus.RESULT
    match session.mode:
        case Reviewing():
            return Focus.REPLAY
        case Exercising(purpose=Learning(), met=True):
            return Focus.MOVE_ON
    return Focus.BOARD
