"""What lies over the board."""

from tessel.core.puzzle.deal import DEFAULT_SIZE
from tessel.core.session.intents import Command
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Card, Finished, Session

_NEW_RELEASE, _BROKEN = notice(Topic.NEW_RELEASE), notice(Topic.BROKEN, answer=Command.RELOAD)


def is_card_up(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.UP


def is_picture_whole(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.LOWERED


def wants_room(session: Session) -> bool:
    """Whether the board should grow to use a large screen. The ordinary 4×4 is the design's."""
    is_large = session.shown.deal.size > DEFAULT_SIZE or session.settings.large_board
    return is_large or bool(session.behind)


def shown_notice(session: Session) -> Notice | None:
    if session.outdated:
        return _NEW_RELEASE
    return session.notice or (_BROKEN if session.broken else None)
