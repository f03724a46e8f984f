"""Links: what the fragment of an address asks for. The format is in docs/links.md."""

from collections.abc import Collection
from urllib.parse import parse_qsl

from tessel.core.board import SIZES
from tessel.core.intents import Choose, Intent
from tessel.core.pictures import CATALOGUE

LONGEST_LINK = 8000


class LinkError(ValueError):
    """A link cannot be opened. The message names the cause."""


def read(fragment: str) -> list[Intent]:
    """Everything that the link asks for, or a LinkError and nothing."""
    if len(fragment) > LONGEST_LINK:
        raise LinkError(f"It is over the limit of {LONGEST_LINK:,} characters.")
    # A chat app may take a sentence's last mark into the link. Other names are someone else's.
    pairs = parse_qsl(fragment.removeprefix("#").rstrip("!?.,"), keep_blank_values=True)
    fields = {name.strip().lower(): text.strip() for name, text in pairs}
    size, picture = _one_of(fields, "size", SIZES), _one_of(fields, "picture", CATALOGUE)
    intents: list[Intent] = [
        Choose(name, chosen) for name, chosen in (("size", size), ("picture", picture)) if chosen
    ]
    if not intents:
        raise LinkError("It names no size or picture.")
    return intents


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 9 else None


def _one_of(fields: dict[str, str], name: str, choices: Collection[int]) -> int | None:
    if name not in fields:
        return None
    # A size may be written 3x3.
    sides = {_number(side) for side in fields[name].lower().replace("×", "x").split("x")}
    chosen = sides.pop()
    if sides or chosen not in choices:
        raise LinkError(f"The {name} must be from {min(choices)} to {max(choices)}.")
    return chosen
