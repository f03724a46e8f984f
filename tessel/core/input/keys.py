"""What keys mean."""

from typing import NamedTuple

from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.session.intents import ChooseSize, Command, Intent, Push
from tessel.core.session.places import depth
from tessel.core.session.state import Session

ARROWS = {"ArrowUp": "U", "ArrowDown": "D", "ArrowLeft": "L", "ArrowRight": "R"}
# By their place on the keyboard, whatever letters a layout has put there.
_SPEED_KEYS = {f"Key{key}": way for key, way in zip("WASDIJKL", "ULDR" * 2, strict=True)}
_SIZE_STEPS = {"+": 1, "=": 1, "-": -1}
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
    on_a_button: bool = False

    @property
    def is_for_its_button(self) -> bool:
        return self.key == " " and self.on_a_button and not self.repeat


def key_intent(press: KeyPress, session: Session) -> Intent | None:
    letter, settings = _letter(press), session.settings
    if session.sheet:  # Its own fields and buttons take every other key.
        return Command.BACK if press.key == "Escape" else None
    if press.alt:
        return None
    is_speed_key = session.traits.has_speed_keys and not press.command
    if is_speed_key and (intent := _speed_intent(press, session)):
        return intent
    is_turned_off = letter and not (settings.letter_keys or press.command)
    if is_turned_off or press.is_for_its_button:
        return None
    if letter == "z":
        return Command.REDO if press.shift else Command.UNDO
    if press.command:
        return None
    if press.key in ARROWS:
        return Push(ARROWS[press.key])
    return None if press.repeat else _command(letter or press.key, session)


def _speed_intent(press: KeyPress, session: Session) -> Intent | None:
    settings = session.settings
    if way := ARROWS.get(press.key) or (settings.letter_keys and _SPEED_KEYS.get(press.code)):
        return Push(OPPOSITE[way] if settings.reverse_keys else way)
    if press.key in _SIZE_STEPS and settings.letter_keys and not press.repeat:
        size = session.game.deal.size + _SIZE_STEPS[press.key]
        return ChooseSize(size) if size in SIZES else None
    return None


def _command(key: str, session: Session) -> Command | None:
    has_speed_keys = session.traits.has_speed_keys
    match key:
        case " ":
            return Command.SHUFFLE if has_speed_keys else Command.TOGGLE_PAUSE
        case "Escape" if has_speed_keys and not session.game.peeking:
            return Command.TOGGLE_PAUSE  # Never out of the mode: it may come a moment too late.
        case "Escape":
            return _escape(session)
        case "g" if session.is_covered:
            return None  # The guide would take the board from it.
    return _LETTERS.get(key)


def _escape(session: Session) -> Command | None:
    """With nowhere to go back to, it raises a lowered card."""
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
