"""The fields of a link's fragment, less whatever a chat app or a tracker added to its end."""

import re
from datetime import date
from urllib.parse import parse_qsl

from tessel.core.puzzle.dates import Day
from tessel.core.refusal import Cause, RefusalError

# Such as `?utm_source=chat`. A lone x is a board's gap.
_TRACKER = re.compile(r"(?<=[^&])[?#](?!x+\b)[a-z][^&]*", re.IGNORECASE)
# A board's last dot may be its gap, and a name may end in an emoji or a vowel sign.
_MAY_END_IN_A_MARK = ("board", "from")
_AFTER_A_LINK = ".,;:!?…)]>\"'”’»"


def fields_of(fragment: str) -> dict[str, str]:
    """Each field's decoded value by its name in lower case. A bare name has an empty value."""
    query = _TRACKER.sub("", fragment.removeprefix("#").replace("&amp;", "&"))
    fields = {}
    for written_name, value in parse_qsl(query, keep_blank_values=True):
        name = _without_ending(written_name).lstrip(" !?.,)").lower()
        fields[name] = value if name in _MAY_END_IN_A_MARK else _without_ending(value).lstrip()
    if [*fields][-1:] == ["from"]:
        fields["from"] = fields["from"].rstrip(_AFTER_A_LINK)
    return fields


def day_of(text: str) -> Day | None:
    """The day of a daily, or None if the text is not written as a date."""
    written = re.fullmatch(r"(\d{4})\D(\d\d?)\D(\d\d?)", text)
    if not written:
        return None
    try:
        number = (date(*map(int, written.groups())) - date(1970, 1, 1)).days
    except ValueError:
        number = -1
    if number < 0:
        raise RefusalError(Cause.NOT_A_DATE, date=text)
    return Day(number)


def _without_ending(text: str) -> str:
    # URL-safe base64 may end with any of these three marks.
    while text and not (text[-1].isalnum() or text[-1] in "-_="):
        text = text[:-1]
    return text
