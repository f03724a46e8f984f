"""What keys mean."""

from typing import NamedTuple

from tessel.core.session.intents import Command, Intent, Push

ARROWS = {"ArrowUp": "U", "ArrowDown": "D", "ArrowLeft": "L", "ArrowRight": "R"}
_TOGGLES = {
    " ": Command.TOGGLE_PAUSE,
    "Escape": Command.RESUME,
    "p": Command.TOGGLE_PEEK,
    "h": Command.HINT,
    "g": Command.GUIDE,
}


class KeyPress(NamedTuple):
    key: str
    code: str = ""
    command: bool = False
    """Ctrl or Meta is held."""
    alt: bool = False
    repeat: bool = False
    shift: bool = False


def key_intent(press: KeyPress, letter_keys: bool = True) -> Intent | None:
    letter = _letter(press)
    if letter and not (letter_keys or press.command):
        return None
    if letter == "z" and not press.alt:
        return Command.REDO if press.shift else Command.UNDO
    if press.command or press.alt:
        return None
    if press.key in ARROWS:
        return Push(ARROWS[press.key])
    return None if press.repeat else _TOGGLES.get(letter or press.key)


def _letter(press: KeyPress) -> str | None:
    """The Latin letter typed or, on a layout such as Russian, the one in the key's place."""
    if len(press.key) != 1:
        return None
    if press.key.isascii():
        return press.key.lower() if press.key.isalpha() else None
    return press.code[3:].lower() if press.code.startswith("Key") else None
