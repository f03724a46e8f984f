"""What lies over the board."""

from tessel.core.session.intents import Command
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Card, Finished, InLesson, Reviewing, Session

_NEW_RELEASE, _BROKEN = notice(Topic.NEW_RELEASE), notice(Topic.BROKEN, answer=Command.RELOAD)


def is_card_up(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.UP


def is_picture_whole(session: Session) -> bool:
    return isinstance(session.mode, Finished) and session.mode.card is Card.LOWERED


def is_lesson_or_review(session: Session) -> bool:
    return isinstance(session.mode, (InLesson, Reviewing))


def layers_behind_back(session: Session) -> int:
    """How many presses of the browser's Back it takes to reach the player's own board."""
    if session.sheet:
        return 2 if session.sheet.cropping else 1
    return int(is_lesson_or_review(session))


def shown_notice(session: Session) -> Notice | None:
    if session.outdated:
        return _NEW_RELEASE
    return session.notice or (_BROKEN if session.broken else None)
