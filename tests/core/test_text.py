import pytest

from tessel.core.session.intents import Command, Tap, Tick
from tessel.core.text import screen
from tessel.core.text.figures import clock
from tessel.core.text.speech import announcement
from tests.support import NEARLY, after, board, seconds, session_on


@pytest.mark.parametrize(
    ("count", "text"), [(0, "0:00"), (118, "1:58"), (3599, "59:59"), (3600, "1:00:00")]
)
def test_clock(count, text):
    assert clock(count) == text


def test_one_move_is_singular():
    session = after(session_on(board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")), "L")
    assert screen.note(session).replace("*", "") == "Solved in 1 move"


@pytest.mark.parametrize(
    ("earlier", "intent", "words"),
    [
        ((), "L", "Tile 13 left. Gap at row 4, column 2."),
        ((), Tap(0), "3 tiles down. Gap at row 1, column 1."),
        (("L", *seconds(42)), Command.TOGGLE_PAUSE, "Paused. Timer stopped at 0:42."),
        (("L", Command.TOGGLE_PAUSE), Command.RESUME, "Resumed."),
        (("L", Command.TOGGLE_PAUSE), Command.RESTART, "Restarted. Gap at row 4, column 1."),
        (("LLL",), Command.RAISE_RESULT, "New best time. Harbour Light, done. 3 moves in 0:00."),
        (("L",), Tick(20), None),
    ],
)
def test_announcements(earlier, intent, words):
    before = after(session_on(NEARLY), *earlier)
    assert announcement(before, after(before, intent)) == words
