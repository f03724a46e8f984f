"""The lesson, the unclocked puzzle or the gift that a tab is on, so that a reload opens on it."""

from typing import TypeAlias

from tessel.core.extras.gifts.draft import Draft, Level
from tessel.core.extras.gifts.gift import read_gift, write_gift
from tessel.core.extras.journey.minis import mini_deal
from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.session import giving, receiving
from tessel.core.extras.session.intents import OpenGift, PlayMini, StartLesson, StartPuzzle
from tessel.core.extras.session.modes import (
    Exercising,
    Learning,
    OnTheMini,
    Played,
    Travelling,
    Wrapped,
)
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.puzzle.board import Board
from tessel.core.puzzle.dates import LAST_DAY, Day
from tessel.core.puzzle.runs import replay
from tessel.core.session.state import Session
from tessel.core.stored.deal_fields import read_picture
from tessel.core.stored.document import Document, Format, bad_field, count, value

Reopening: TypeAlias = StartLesson | StartPuzzle | PlayMini | OpenGift | Draft


def place_to_keep(session: Session) -> Reopening | None:
    """What would open it again, as it stands."""
    if draft := giving.draft_in_hand(session):
        return draft
    if purpose := receiving.on_screen(session):
        mode = session.mode
        return OpenGift(
            write_gift(purpose.gift), not isinstance(mode, Wrapped) or mode.opens_by_itself
        )
    if not isinstance(mode := session.mode, Exercising):
        return None
    played = Played(mode.shown.history, mode.shown.hinted)
    match mode.purpose:
        case Learning(lesson):
            return StartLesson(lesson)
        case Travelling(puzzle):
            return StartPuzzle(puzzle.number, played)
        case OnTheMini(day, late):
            return PlayMini(day.number, None if mode.met else played, late)
    return None


def _write(place: Reopening) -> Document:
    document = place._asdict()
    played = document.pop("played", None)
    return document | (played._asdict() if played else {})


def _read(document: Document) -> Reopening:
    if "lesson" in document:
        return StartLesson(count(document, "lesson", len(LESSONS)))
    if "code" in document:
        return OpenGift(
            write_gift(read_gift(value(document, "code", str))), value(document, "was_open", bool)
        )
    if "level" in document:
        if document["level"] not in [*Level]:
            raise bad_field("level")
        name, message = value(document, "name", str), value(document, "message", str)
        return Draft(name, read_picture(document), message, Level(document["level"]))
    if "day" in document:
        day, late = count(document, "day", LAST_DAY), document.get("late")
        played = _played(document, mini_deal(Day(day)).board) if "history" in document else None
        return PlayMini(day, played, late if isinstance(late, bool) else None)
    if (number := count(document, "number")) not in PUZZLES:
        raise bad_field("number")
    return StartPuzzle(number, _played(document, PUZZLES[number].board))


def _played(document: Document, deal: Board) -> Played:
    replay(deal, history := value(document, "history", str))
    return Played(history, value(document, "hinted", bool))


PLACE = Format(_read, _write)
