"""Follows the text size that is set on an iPhone. Other browsers do so by themselves.

iOS tells it only through the font `-apple-system-body`, which styles/layout.css gives to `.defs`.
"""

import re
from functools import cache

from tessel.web.platform.dom import Js, document, find, window

_IOS_DEFAULT_PX, _PAGE_DEFAULT_PX = 17, 16
_MOST = 2


def follow() -> None:
    if _scale() > 1:
        find(":root").variable("font-size", f"{_PAGE_DEFAULT_PX * _scale():g}px")
    for sheet in document.styleSheets:
        fit_queries(sheet)


def fit_queries(sheet: Js) -> None:
    """An em in a media query ignores the root's size, so the layout would not make room."""
    for rule in sheet.cssRules if _scale() > 1 else ():
        if media := getattr(rule, "media", None):
            scaled = re.sub(
                r"[\d.]+(?=em)", lambda ems: f"{float(ems[0]) * _scale():g}", media.mediaText
            )
            media.mediaText = scaled


@cache
def _scale() -> float:
    size = window.getComputedStyle(find(".defs").element).fontSize
    return min(float(size.removesuffix("px")) / _IOS_DEFAULT_PX, _MOST)
