"""The fixed words of the HTML files: their text, and the labels that only a screen reader gets."""

import re
from collections.abc import Callable

_PIECES = r"""(?sx)
    (?P<skipped> <!--.*?--> | <(?P<raw>script|style|title)\b.*?</(?P=raw)> | translate="no">[^<]* )
    | (?<=aria-label=") [^"]+
    | (?<=>) [^<>]+ (?=<)
"""


def reworded(html: str, reword: Callable[[str], str]) -> str:
    """The markup with each of its messages passed through `reword`."""

    def replace(piece: re.Match[str]) -> str:
        message = " ".join(piece[0].split())
        if piece["skipped"] or not re.search("[A-Za-z]{2}", message):
            return piece[0]
        words = reword(message).replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
        return piece[0].replace(piece[0].strip(), words)

    return re.sub(_PIECES, replace, html)
