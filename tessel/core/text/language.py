"""The way from an English message to the player's words.

Every message is a literal given to one of these functions, with its values named in braces. That
is how `python -m tools.messages` finds it for the translators.
"""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.puzzle.dates import Day, written

_ENGLISH_DATES = {"day": "%d %b", "month": "%B %Y", "weekday": "%a"}


def _english_date(day: Day, style: str) -> str:
    text = written(day, _ENGLISH_DATES[style]).lstrip("0")
    return text[0] if style == "weekday" else text


class Language(NamedTuple):
    """The defaults are English."""

    messages: Mapping[str, str] = MappingProxyType({})
    plurals: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    """For each English singular, its translation in each plural category, such as "few"."""
    plural_category: Callable[[int], str] = lambda count: "one" if count == 1 else "other"
    right_to_left: bool = False
    number: Callable[[int], str] = "{:,}".format
    decimal_mark: str = "."
    date: Callable[[Day, str], str] = _english_date


_language = Language()


def use(language: Language) -> None:
    """Call it once, before any message is shown."""
    global _language
    _language = language


def current() -> Language:
    return _language


def phrase(message: str) -> str:
    """Marks a message that is kept in a table, and given to `say` later."""
    return message


def say(message: str, /, **values: object) -> str:
    translation = _language.messages.get(message, message)
    return _filled(translation, values) if values else translation


def say_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    if forms := _language.plurals.get(singular):
        message = forms[_language.plural_category(count)]
    else:
        message = singular if count == 1 else plural
    return _filled(message, {"count": count, **values})


def _filled(message: str, values: dict[str, object]) -> str:
    for name, value in values.items():
        if type(value) is int and value >= 1000:
            value = _language.number(value)
        if _language.right_to_left:  # Otherwise the numbers of a board would be shown backwards.
            value = f"\N{FIRST STRONG ISOLATE}{value}\N{POP DIRECTIONAL ISOLATE}"
        values[name] = value
    return message.format_map(values)
