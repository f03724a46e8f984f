"""The words of each lesson, in the order of `LESSONS`. They name tiles of the lesson's board."""

from tessel.core.session.state import InLesson
from tessel.core.teaching.lessons import LESSONS
from tessel.core.text.language import phrase, say

_TITLES = (
    # Translators: A run is several tiles in a line, which slide together.
    phrase("Slide a run"),
    phrase("Bring one tile home"),
    phrase("Finish a row"),
    phrase("Free a trapped tile"),
    phrase("The last two rows"),
    phrase("A whole 4×4"),
)

_WORDS = (
    phrase(
        "Tiles are home when they read in order, with the gap last. "
        "Tap 8: a tile in line with the gap slides, and pushes any tiles in between."
    ),
    phrase(
        "Bring 1 to the top left corner. "
        "Move other tiles until the gap is where 1 should go next, slide 1 into it, and repeat."
    ),
    phrase(
        "A row’s last two tiles go in as a pair. Leaving 1 alone, park 2 where 3 belongs, "
        "put 3 under it, take the gap to 2’s home, and slide in 2, then 3."
    ),
    phrase(
        "2 is parked, but 3 is trapped in 2’s home. "
        "Let 2 move, take 3 two rows down, then park 2 again without moving 3, and finish the row."
    ),
    phrase(
        "Pair these rows by columns: park 4 where 7 belongs, put 7 on its right, and slide both "
        "in. Then circle the last three tiles until they are home."
    ),
    phrase(
        "Finish the top two rows from the left and leave them alone, then pair 9 with 13 and "
        "10 with 14. If 13 or 14 is trapped, take it two columns right."
    ),
)


def lesson_title(index: int) -> str:
    return say(_TITLES[index])


def lesson_words(index: int) -> str:
    return say(_WORDS[index])


def lesson_note(mode: InLesson) -> str:
    """What the line under the board says in place of a goal, if anything."""
    if mode.met and mode.lesson == len(LESSONS) - 1:
        return say("*Done.* You can solve any board")
    if mode.met:
        return say("*Done.* On to the next")
    return say("Now *you try*") if mode.was_shown and not mode.shown.started else ""


def show_label(mode: InLesson) -> str:
    return say("Show me") if mode.showing is None else say("Stop")


def next_label(mode: InLesson) -> str:
    if mode.lesson == len(LESSONS) - 1:
        # Translators: A button that ends the last lesson.
        return say("Finish")
    return say("Next") if mode.met else say("Skip")
