import pytest

from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.session.intents import Command, Push
from tessel.core.session.settings import Settings


@pytest.mark.parametrize(
    ("press", "intent"),
    [
        (KeyPress("ArrowLeft"), Push("L")),
        (KeyPress("ArrowDown", repeat=True), Push("D")),
        (KeyPress(" ", "Space"), Command.TOGGLE_PAUSE),
        (KeyPress("Escape"), Command.RESUME),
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
    assert key_intent(press, Settings()) == intent


def test_with_letter_keys_off_only_letters_on_their_own_are_ignored():
    presses = [KeyPress("p"), KeyPress("Z", shift=True), KeyPress("z", command=True), KeyPress(" ")]
    intents = [key_intent(press, Settings(letter_keys=False)) for press in presses]
    assert intents == [None, None, Command.UNDO, Command.TOGGLE_PAUSE]
