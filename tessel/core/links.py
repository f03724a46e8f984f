"""Links: what the fragment of an address asks for. The format is in docs/links.md."""

from collections.abc import Collection
from typing import TypeAlias
from urllib.parse import parse_qsl

from tessel.core import daily
from tessel.core.board import SIZES, BoardError
from tessel.core.deal import Day, Target, custom_deal
from tessel.core.intents import Begin, Choose, Intent
from tessel.core.notation import read_board
from tessel.core.pictures import CATALOGUE

Fields: TypeAlias = dict[str, str]

LONGEST_LINK = 8000
_MOST_DIGITS = 6
# A chat app may take the end of a sentence into the link.
_STRAY = " !?.,)"


class LinkError(ValueError):
    """A link cannot be opened. The message names the cause."""


def read(fragment: str, today: Day) -> list[Intent]:
    """Everything that the link asks for, or a LinkError and nothing."""
    if len(fragment) > LONGEST_LINK:
        raise LinkError(f"It is over the limit of {LONGEST_LINK:,} characters.")
    pairs = parse_qsl(fragment.removeprefix("#"), keep_blank_values=True)
    fields = {name.strip(_STRAY).lower(): text for name, text in pairs}
    size, picture = _one_of(fields, "size", SIZES), _one_of(fields, "picture", CATALOGUE)
    if begin := _begin(fields, today):
        if size and size != begin.deal.size:
            raise LinkError(f"It asks for size {size}, but its board is size {begin.deal.size}.")
        return [Begin(begin.deal, picture or begin.picture)]
    if not (size or picture):
        raise LinkError("It names no board, size, picture or daily.")
    choices = {"size": size, "picture": picture}
    return [Choose(name, chosen) for name, chosen in choices.items() if chosen]


def _begin(fields: Fields, today: Day) -> Begin | None:
    if "board" not in fields:
        return daily.puzzle(today) if "daily" in fields else None
    if "daily" in fields:
        raise LinkError("It asks for both a board and the daily.")
    target = Target(_count(fields, "time"), _count(fields, "moves"))
    try:
        board = read_board(fields["board"])
        return Begin(custom_deal(board, None if target == (None, None) else target))
    except BoardError as error:
        raise LinkError(str(error)) from error


def _number(text: str) -> int | None:
    digits = text.strip(" ").rstrip(_STRAY)
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else None


def _count(fields: Fields, name: str) -> int | None:
    if name not in fields:
        return None
    number = _number(fields[name])
    if number is None:
        raise LinkError(f"“{name}” must be a whole number of at most {_MOST_DIGITS} digits.")
    return number


def _one_of(fields: Fields, name: str, choices: Collection[int]) -> int | None:
    if name not in fields:
        return None
    # A size may be written 3x3.
    sides = {_number(side) for side in fields[name].lower().replace("×", "x").split("x")}
    chosen = sides.pop()
    if sides or chosen not in choices:
        raise LinkError(f"The {name} must be from {min(choices)} to {max(choices)}.")
    return chosen
