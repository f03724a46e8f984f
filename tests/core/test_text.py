import pytest

from tessel.core.extras.text import screen
from tessel.core.extras.text.speech import announcement
from tessel.core.session.intents import Command, Tap, Tick
from tessel.core.text.figures import clock
from tessel.core.text.titles import description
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
        ((), "L", "Tile 13 left. 13 is home. Gap at row 4, column 2."),
        ((), Tap(0), "3 tiles down. Gap at row 1, column 1."),
        (("L", *seconds(42)), Command.TOGGLE_PAUSE, "Paused. Timer stopped at 0:42."),
        (("L", Command.TOGGLE_PAUSE), Command.RESUME, "Resumed."),
        (("L", Command.TOGGLE_PAUSE), Command.RESTART, "Restarted. Gap at row 4, column 1."),
        (
            ("LLL",),
            Command.RAISE_RESULT,
            "New best time. Harbour Light, done. 3 moves in 0:00. Looking for the shortest way…",
        ),
        (("L",), Tick(20), None),
    ],
)
def test_announcements(earlier, intent, words):
    before = after(session_on(NEARLY), *earlier)
    assert announcement(before, after(before, intent)) == words


@pytest.mark.parametrize(
    ("start", "intent", "words"),
    [
        (NEARLY, Tap(14), "2 tiles left. 13, 14 are home. Gap at row 4, column 3."),
        (board("1 2 0/4 5 3/7 8 6"), "U", "Tile 3 up. Row 1 done. Gap at row 2, column 3."),
        (NEARLY, Tap(5), "Tile 6 cannot move."),
        (NEARLY, "R", "No tile can slide right."),
        (
            board("1 2 0/4 5 3/7 8 6"),
            Command.READ_BOARD,
            "Row 1: 1, 2, gap. Row 2: 4, 5, 3. Row 3: 7, 8, 6.",
        ),
        (NEARLY, Command.TOGGLE_PEEK, f"Solved picture. {description(12)}"),
    ],
)
def test_speech_says_what_matters_every_time(start, intent, words):
    before = session_on(start)
    once = after(before, intent)
    assert announcement(before, once) == words
    if once.game == before.game:
        assert announcement(once, after(once, intent)) == words


def test_a_paused_board_is_not_read_out():
    paused = after(session_on(NEARLY), Command.TOGGLE_PAUSE)
    assert after(paused, Command.READ_BOARD, Tap(5)) is paused
