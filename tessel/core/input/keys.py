"""What keys mean."""

from typing import NamedTuple

from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.session.intents import Command, Intent, Push
from tessel.core.session.settings import Settings

ARROWS = {"ArrowUp": "U", "ArrowDown": "D", "ArrowLeft": "L", "ArrowRight": "R"}
_SPEED_KEYS = dict(zip("wasdijkl", "ULDR" * 2, strict=True))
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


def key_intent(press: KeyPress, settings: Settings, speed: bool = False) -> Intent | None:
    letter = _letter(press)
    if letter and not (settings.letter_keys or press.command):
        return None
    if letter == "z" and not press.alt:
        return Command.REDO if press.shift else Command.UNDO
    if press.command or press.alt:
        return None
    if direction := ARROWS.get(press.key) or (speed and _SPEED_KEYS.get(letter or "")):
        return Push(OPPOSITE[direction] if speed and settings.reverse_keys else direction)
    return None if press.repeat else _TOGGLES.get(letter or press.key)


def _letter(press: KeyPress) -> str | None:
    """The Latin letter typed or, on a layout such as Russian, the one in the key's place."""
    if len(press.key) != 1:
        return None
    if press.key.isascii():
        return press.key.lower() if press.key.isalpha() else None
    return press.code[3:].lower() if press.code.startswith("Key") else None
