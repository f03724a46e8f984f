"""The way from an English message to the player's words.

Every message is a literal given to one of these functions, with its values named in braces. That
is how `python -m tools.messages` finds it for the translators.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.puzzle.dates import Day, written

PLURALS_LISTED = 200  # Beyond this, every language's rule repeats with each hundred.

_ENGLISH_DATES = {"day": "%d %b", "month": "%B %Y", "weekday": "%a"}
_HEBREW_AND_ARABIC = ("\u0590", "\u08ff")


def _english_date(day: Day, style: str) -> str:
    text = written(day, _ENGLISH_DATES[style]).lstrip("0")
    return text[0] if style == "weekday" else text


class Language(NamedTuple):
    """As it stands, English."""

    messages: Mapping[str, Sequence[str]] = MappingProxyType({})
    """The forms of each message, by its English singular."""
    plurals: str = ""
    """The form that each count takes, a digit each."""
    right_to_left: bool = False
    number: Callable[[int], str] = "{:,}".format
    decimal_mark: str = "."
    date: Callable[[Day, str], str] = _english_date


_language = Language()


def use(language: Language) -> None:
    """Chosen once, before the first word is said."""
    global _language
    _language = language


def current() -> Language:
    return _language


def phrase(message: str) -> str:
    """Marks a message that is kept in a table, and given to `say` later."""
    return message


def translated(message: str) -> str:
    return _language.messages.get(message, (message,))[0]


def say(message: str, /, **values: object) -> str:
    return _filled(translated(message), values) if values else translated(message)


def say_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    if forms := _language.messages.get(singular):
        listed = count if count < PLURALS_LISTED else PLURALS_LISTED - 100 + count % 100
        message = forms[int(_language.plurals[listed])]
    else:
        message = singular if count == 1 else plural
    return _filled(message, {"count": count, **values})


def _filled(message: str, values: dict[str, object]) -> str:
    for name, value in values.items():
        if type(value) is int and value >= 1000:
            values[name] = _language.number(value)
        elif _language.right_to_left and isinstance(value, str) and _reads_left_to_right(value):
            values[name] = f"\N{LEFT-TO-RIGHT ISOLATE}{value}\N{POP DIRECTIONAL ISOLATE}"
    return message.format_map(values)


def _reads_left_to_right(value: str) -> bool:
    """Such as a board, whose numbers would otherwise be laid out backwards."""
    first, last = _HEBREW_AND_ARABIC
    return bool(value) and not any(first <= letter <= last for letter in value)
