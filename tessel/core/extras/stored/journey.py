"""The step of the journey that a tab is on, and what has been earned there, for an export."""

from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import MOST_STARS
from tessel.core.extras.session.intents import Earned, StartLesson, StartPuzzle
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.puzzle.runs import replay
from tessel.core.stored.document import Document, Format, bad_field, count, is_count, value


def _read(document: Document) -> StartPuzzle | StartLesson:
    if "lesson" in document:
        return StartLesson(count(document, "lesson", len(LESSONS)))
    number, history = count(document, "number"), value(document, "history", str)
    if number not in PUZZLES:
        raise bad_field("number")
    replay(PUZZLES[number].board, history)
    return StartPuzzle(number, history, value(document, "hinted", bool))


PLACE = Format(_read, lambda place: place._asdict())


def read_earned(document: Document) -> Earned:
    """A file from before the journey has neither field."""
    for name in Earned._fields:
        if not all(map(is_count, value(document, name, list, []))):
            raise bad_field(name)
    if len(stars := document.get("stars", [])) > len(PUZZLES) or max(stars, default=0) > MOST_STARS:
        raise bad_field("stars")
    return Earned(tuple(document.get("lessons", ())), tuple(stars))
