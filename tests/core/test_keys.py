import pytest

from tessel.core.extras.session.intents import ParFound, StartLesson, StartSpeed
from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.puzzle.runs import Solution
from tessel.core.session.intents import Command, Push
from tests.support import MENU, NEARLY, OPEN, after, session_on


@pytest.mark.parametrize(
    ("press", "intent"),
    [
        (KeyPress("ArrowLeft"), Push("L")),
        (KeyPress("ArrowDown", repeat=True), Push("D")),
        (KeyPress(" ", "Space"), Command.TOGGLE_PAUSE),
        (KeyPress("Escape"), None),
        (KeyPress("P", "KeyP"), Command.TOGGLE_PEEK),
        (KeyPress("p", "KeyR"), Command.TOGGLE_PEEK),  # Dvorak
        (KeyPress("l", "KeyP"), None),  # Dvorak
        (KeyPress(";", "KeyP"), None),  # Colemak
        (KeyPress("з", "KeyP"), Command.TOGGLE_PEEK),  # Russian
        (KeyPress("p", "KeyP", repeat=True), None),
        (KeyPress(" ", "Space", repeat=True), None),
        (KeyPress("p", "KeyP", command=True), None),
        (KeyPress("h"), Command.HINT),
        (KeyPress("h", command=True), None),
        (KeyPress("z", repeat=True), Command.UNDO),
        (KeyPress("я", "KeyZ", command=True), Command.UNDO),
        (KeyPress("Z"), Command.UNDO),  # Caps Lock
        (KeyPress("Z", shift=True), Command.REDO),
        (KeyPress("ArrowLeft", alt=True), None),
    ],
)
def test_keys(press, intent):
    assert key_intent(press, session_on(OPEN)) == intent


def test_with_letter_keys_off_only_letters_on_their_own_are_ignored():
    presses = [KeyPress("p"), KeyPress("Z", shift=True), KeyPress("z", command=True), KeyPress(" ")]
    intents = [
        key_intent(press, session_on(OPEN).remembering(letter_keys=False)) for press in presses
    ]
    assert intents == [None, None, Command.UNDO, Command.TOGGLE_PAUSE]


SOLVED = ["LLL", ParFound(NEARLY, Solution("LLL")), Command.RAISE_RESULT]


@pytest.mark.parametrize(
    ("before", "escape", "space"),
    [
        ([Command.TOGGLE_PAUSE], Command.BACK, Command.TOGGLE_PAUSE),
        ([Command.TOGGLE_PEEK], Command.BACK, Command.TOGGLE_PAUSE),
        (["LLL"], Command.BACK, Command.TOGGLE_PAUSE),
        (SOLVED, Command.BACK, Command.TOGGLE_PAUSE),
        ([*SOLVED, Command.LOWER_RESULT], Command.RAISE_RESULT, Command.TOGGLE_PAUSE),
        ([StartSpeed()], Command.TOGGLE_PAUSE, Command.SHUFFLE),
        ([StartSpeed(), Command.TOGGLE_PAUSE], Command.TOGGLE_PAUSE, Command.SHUFFLE),
        ([*SOLVED, Command.REVIEW], Command.BACK, Command.TOGGLE_PAUSE),
        ([StartLesson(0)], Command.BACK, Command.TOGGLE_PAUSE),
    ],
)
def test_escape_and_space_mean_what_the_screen_calls_for(before, escape, space):
    session = after(session_on(NEARLY), *before)
    assert [key_intent(KeyPress(key), session) for key in ("Escape", " ")] == [escape, space]


def test_h_starts_show_me_in_a_lesson_and_does_not_stop_it():
    showing = after(session_on(OPEN), StartLesson(1), KeyPress("h"))
    assert showing.mode.showing
    assert after(showing, KeyPress("h")) is showing


def test_g_does_not_close_a_lesson():
    lesson = after(session_on(OPEN), StartLesson(1))
    assert after(lesson, KeyPress("g")) is lesson


@pytest.mark.parametrize(
    ("key", "intent"),
    [("Escape", Command.BACK), (" ", None), ("ArrowLeft", None), ("z", None)],
)
def test_the_sheet_closes_on_escape_and_keeps_every_other_key(key, intent):
    assert key_intent(KeyPress(key), after(session_on(OPEN), MENU)) == intent
