"""What keys mean."""

from typing import NamedTuple

from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.session import state
from tessel.core.session.intents import Command, Intent, Push
from tessel.core.session.places import depth
from tessel.core.session.state import Session

ARROWS = {"ArrowUp": "U", "ArrowDown": "D", "ArrowLeft": "L", "ArrowRight": "R"}
_SPEED_KEYS = dict(zip("wasdijkl", "ULDR" * 2, strict=True))
_LETTERS = {
    "p": Command.TOGGLE_PEEK,
    "h": Command.HINT,
    "b": Command.READ_BOARD,
    "g": Command.TOGGLE_GUIDE,
}


class KeyPress(NamedTuple):
    key: str
    code: str = ""
    command: bool = False
    """Ctrl or Meta is held."""
    alt: bool = False
    repeat: bool = False
    shift: bool = False


def key_intent(press: KeyPress, session: Session) -> Intent | None:
    letter, settings = _letter(press), session.settings
    if session.sheet:  # Its own fields and buttons take every other key.
        return Command.BACK if press.key == "Escape" else None
    if press.alt or (letter and not (settings.letter_keys or press.command)):
        return None
    if letter == "z":
        return Command.REDO if press.shift else Command.UNDO
    if press.command:
        return None
    is_speeding = isinstance(session.mode, state.Speeding)
    if direction := ARROWS.get(press.key) or (is_speeding and _SPEED_KEYS.get(letter or "")):
        return Push(OPPOSITE[direction] if is_speeding and settings.reverse_keys else direction)
    return None if press.repeat else _command(letter or press.key, session)


def _command(key: str, session: Session) -> Command | None:
    match key, session.mode:
        case " ", state.Speeding(play=state.Finished()):
            return Command.SHUFFLE
        case " ", state.Reviewing():
            return Command.TOGGLE_REPLAY
        case " ", _:
            return Command.TOGGLE_PAUSE
        case "Escape", _:
            return _escape(session)
        case "g", mode if isinstance(mode, state.CoveringMode):
            return None  # The guide would take the board from it.
        case "h", state.Exercising(showing=None):
            return Command.SHOW_ME
    return _LETTERS.get(key)


def _escape(session: Session) -> Command | None:
    """It uncovers the board, or else goes back. With nowhere to go, it raises a lowered card."""
    if session.shown.peeking:
        return Command.TOGGLE_PEEK
    if session.shown.phase is Phase.PAUSED:
        return Command.RESUME
    if depth(session):
        return Command.BACK
    return Command.RAISE_RESULT if session.result else None


def _letter(press: KeyPress) -> str | None:
    """The Latin letter typed or, on a layout such as Russian, the one in the key's place."""
    if len(press.key) != 1:
        return None
    if press.key.isascii():
        return press.key.lower() if press.key.isalpha() else None
    return press.code[3:].lower() if press.code.startswith("Key") else None
