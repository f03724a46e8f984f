"""The player's language: the catalogue that the page fetched, and `Intl` for everything else."""

import json
from functools import cache

from tessel.core.puzzle.dates import MINUTES_A_DAY, MS_A_MINUTE, Day
from tessel.core.text.language import Language
from tessel.web.platform.dom import Js, document, window

_DATE_STYLES = {
    "day": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "narrow"},
}
# The tiles have Latin digits, and the daily goes by the Gregorian calendar.
_LOCALE_OPTIONS = "-u-ca-gregory-nu-latn"


async def chosen() -> Language | None:
    """None if the language's catalogue did not download."""
    if not window.catalogue:
        return Language()
    if not (text := await window.catalogue):
        return None
    catalogue, locale = json.loads(text), document.documentElement.lang + _LOCALE_OPTIONS
    number = window.Intl.NumberFormat.new(locale).format

    @cache
    def dates(style: str) -> Js:
        return window.Intl.DateTimeFormat.new(locale, timeZone="UTC", **_DATE_STYLES[style])

    def date(day: Day, style: str) -> str:
        return str(dates(style).format(float(day.number * MINUTES_A_DAY * MS_A_MINUTE)))

    return Language(
        messages=catalogue["messages"],
        plurals=catalogue["plurals"],
        plural_category=window.Intl.PluralRules.new(locale).select,
        right_to_left=document.dir == "rtl",
        number=number,
        decimal_mark=number(0.5)[1],
        date=date,
    )


def offered() -> dict[str, str]:
    """Each translation's own name for itself, by its code. Only a built site has any."""
    languages = json.loads(document.getElementById("languages").textContent)
    return {code: about["name"] for code, about in languages.items()}
