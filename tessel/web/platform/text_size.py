"""Follows the text size that is set on an iPhone. Other browsers do so by themselves.

iOS tells it only through the font `-apple-system-body`, which styles/base.css gives to `.defs`.

A media query's em ignores the root's font size, so the queries are scaled here. A container
query's would not, but one on height needs a root with size containment. With the layout
containment that the oldest supported browsers add to that, the page did not scroll (measured in
Chromium 156 and WebKit 2.50).
"""

import re
from functools import cache

from tessel.web.platform.dom import Js, document, find, window

_IOS_DEFAULT_PX, _PAGE_DEFAULT_PX = 17, 16
_MOST = 2
# Linked in the sources, and inline once built. A sheet from another origin cannot be read.
_OWN_SHEETS = 'link[href^="styles/"], style[data-own]'


def follow() -> None:
    if _scale() > 1:
        find(":root").variable("font-size", f"{_PAGE_DEFAULT_PX * _scale():g}px")
        for sheet in document.styleSheets:
            if sheet.ownerNode.matches(_OWN_SHEETS):
                fit_queries(sheet)


def fit_queries(sheet: Js) -> None:
    """Scales the ems of every media query in a sheet, or in a rule that holds others."""
    for rule in getattr(sheet, "cssRules", ()) if _scale() > 1 else ():
        if media := getattr(rule, "media", None):
            media.mediaText = re.sub(
                r"[\d.]+(?=em)", lambda ems: f"{float(ems[0]) * _scale():g}", media.mediaText
            )
        fit_queries(rule)


@cache
def _scale() -> float:
    size = window.getComputedStyle(find(".defs").element).fontSize
    return min(float(size.removesuffix("px")) / _IOS_DEFAULT_PX, _MOST)
