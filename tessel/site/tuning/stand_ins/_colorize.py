"""Replaces the library's module, which brings `dataclasses`: a console shows no terminal's colours.

Remove this when `traceback` no longer imports `_colorize` at its top.
"""


class _Plain(str):
    """A theme, any section of one, and any colour in that."""

    def __getattr__(self, name: str) -> "_Plain":
        return self


def get_theme(**_: object) -> _Plain:
    return _Plain()


def can_colorize(**_: object) -> bool:
    return False


def decolor(text: str) -> str:
    return text
