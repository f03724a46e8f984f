"""Links: what the fragment of an address asks for. The format is in docs/links.md."""

from collections.abc import Collection
from typing import TypeAlias

from tessel.core.formats.link_fields import fields_of
from tessel.core.formats.notation import read_board
from tessel.core.pictures.catalogue import CATALOGUE
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Target, custom_deal
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Begin, ChoosePicture, ChooseSize, Intent

Fields: TypeAlias = dict[str, str]

LONGEST_LINK = 8000
_MOST_DIGITS = 6


def read_link(fragment: str, today: Day) -> list[Intent]:
    """Everything that the link asks for, or a refusal and nothing."""
    if len(fragment) > LONGEST_LINK:
        raise RefusalError(Cause.LINK_TOO_LONG, limit=LONGEST_LINK)
    fields = fields_of(fragment)
    size = _one_of(fields, "size", SIZES, Cause.NO_SUCH_SIZE)
    picture = _one_of(fields, "picture", CATALOGUE, Cause.NO_SUCH_PICTURE)
    if begin := _begin(fields, today):
        if size and size != begin.deal.size:
            raise RefusalError(Cause.SIZE_CONFLICT, asked=size, size=begin.deal.size)
        return [Begin(begin.deal, picture or begin.picture)]
    if not (size or picture):
        raise RefusalError(Cause.LINK_EMPTY)
    choices: list[Intent] = [ChooseSize(size)] if size else []
    return [*choices, ChoosePicture(picture)] if picture else choices


def _begin(fields: Fields, today: Day) -> Begin | None:
    if "board" not in fields:
        return Begin(daily_deal(today), daily_picture(today)) if "daily" in fields else None
    if "daily" in fields:
        raise RefusalError(Cause.BOARD_AND_DAILY)
    target = Target(_count(fields, "time"), _count(fields, "moves"))
    board = read_board(fields["board"])
    return Begin(custom_deal(board, None if target == (None, None) else target))


def _number(text: str) -> int | None:
    digits = text.strip()
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else None


def _count(fields: Fields, name: str) -> int | None:
    if name not in fields:
        return None
    number = _number(fields[name])
    if number is None:
        raise RefusalError(Cause.NOT_A_FIGURE, name=name, digits=_MOST_DIGITS)
    return number


def _one_of(fields: Fields, name: str, choices: Collection[int], cause: Cause) -> int | None:
    if name not in fields:
        return None
    # A size may be written 3x3.
    sides = {_number(side) for side in fields[name].lower().replace("×", "x").split("x")}
    chosen = sides.pop()
    if sides or chosen not in choices:
        raise RefusalError(cause, least=min(choices), most=max(choices))
    return chosen
