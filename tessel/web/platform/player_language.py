"""The player's language, from the page's catalogue, and their region, from `Intl`."""

import json
from functools import cache

from pyodide.ffi import JsException

from tessel.core.puzzle.dates import MINUTES_A_DAY, MS_A_MINUTE, Day
from tessel.core.text.language import Language
from tessel.web.platform.dom import Js, document, window

_DATE_STYLES = {
    "day": {"day": "numeric", "month": "short"},
    "date": {"day": "numeric", "month": "short", "year": "numeric"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "narrow"},
}
# The tiles have Latin digits, and the daily goes by the Gregorian calendar.
_AS_ON_THE_TILES = {"numberingSystem": "latn", "calendar": "gregory"}


def english() -> Language:
    return Language(
        number=lambda number: str(_numbers().format(number)),
        decimal_mark=_decimal_mark,
        first_weekday=_first_weekday,
        date=_date,
    )


async def chosen() -> Language | None:
    """None if the language's catalogue did not download."""
    if not window.catalogue:
        return english()
    if not (text := await window.catalogue):
        return None
    catalogue = json.loads(text)
    return english()._replace(
        messages=catalogue["messages"],
        plurals=catalogue["plurals"],
        plural_category=window.Intl.PluralRules.new(document.documentElement.lang).select,
        right_to_left=document.dir == "rtl",
    )


def offered() -> dict[str, str]:
    """Each translation's own name for itself, by its code. Only a built site has any."""
    languages = json.loads(document.getElementById("languages").textContent)
    return {code: about["name"] for code, about in languages.items()}


@cache
def _region() -> Js:
    """The browser's own locale, whatever language the page is in."""
    try:
        return window.Intl.Locale.new(window.navigator.language, **_AS_ON_THE_TILES)
    except JsException:  # On Linux it may be "C", which is no locale.
        return window.Intl.Locale.new("en")


@cache
def _numbers() -> Js:
    return window.Intl.NumberFormat.new(_region())


@cache
def _decimal_mark() -> str:
    return str(_numbers().format(0.5)[1])


def _first_weekday() -> int:
    # The oldest browsers that run the game lack this method, and their weeks start on Monday.
    week_info = getattr(_region(), "getWeekInfo", None)
    return int(week_info().firstDay) - 1 if week_info else 0


@cache
def _dates(style: str) -> Js:
    """The names of months are the page's, and their order is the region's."""
    language, region = document.documentElement.lang, _region().maximize().region
    locale = window.Intl.Locale.new(language, region=region, **_AS_ON_THE_TILES)
    return window.Intl.DateTimeFormat.new(locale, timeZone="UTC", **_DATE_STYLES[style])


def _date(day: Day, style: str) -> str:
    return str(_dates(style).format(float(day.number * MINUTES_A_DAY * MS_A_MINUTE)))
