"""The way from an English message to the player's words.

Every message is a literal given to one of these functions, with its values named in braces. That
is how `python -m tools.messages` finds it for the translators.
"""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.puzzle.dates import Day, written

_ENGLISH_DATES = {"day": "%d %b", "date": "%d %b %Y", "month": "%B %Y", "weekday": "%a"}


def _english_date(day: Day, style: str) -> str:
    text = written(day, _ENGLISH_DATES[style]).lstrip("0")
    return text[0] if style == "weekday" else text


class Language(NamedTuple):
    """The player's words, and their region's way with numbers and dates. The defaults are British.

    A browser is slow to load what it knows of a region, so those parts are asked for when needed.
    """

    messages: Mapping[str, str] = MappingProxyType({})
    plurals: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    """For each English singular, its translation in each plural category, such as "few"."""
    plural_category: Callable[[int], str] = lambda count: "one" if count == 1 else "other"
    right_to_left: bool = False
    number: Callable[[int], str] = "{:,}".format
    decimal_mark: Callable[[], str] = lambda: "."
    first_weekday: Callable[[], int] = lambda: 0
    """From 0 for Monday."""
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


def say_as(context: str, message: str, /, **values: object) -> str:
    """For English that has another meaning elsewhere. As in gettext, U+0004 joins the two."""
    return _filled(_language.messages.get(f"{context}\x04{message}", message), values)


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
        values[name] = _isolated(value)
    return message.format_map(values)


def listed(items: Iterable[object], separator: str = "") -> str:
    """The items in the language's own order, even if they are all numbers."""
    # Translators: It stands between the items of a list of numbers.
    joined = (separator or say_as("list", ", ")).join(map(_isolated, items))
    return f"\N{RIGHT-TO-LEFT MARK}{joined}" if _language.right_to_left else joined


def _isolated(value: object) -> str:
    """From right to left, the numbers of a board would otherwise be shown backwards."""
    isolate = f"\N{FIRST STRONG ISOLATE}{value}\N{POP DIRECTIONAL ISOLATE}"
    return isolate if _language.right_to_left else str(value)
