"""Starting boards."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from tessel.core.board import GAP, Board, BoardError, is_solved, size_of, solved

Chance: TypeAlias = Callable[[], float]
"""Gives a number from 0 up to 1, as `random.random` does."""

DEFAULT_SIZE = 4


class Kind(StrEnum):
    FULL = "full"
    EASY = "easy"
    DAILY = "daily"
    CUSTOM = "custom"
    """Entered, linked or played again. It could be anything, so it sets no best."""


# The 4×4 lengths are the design's. The others mix as well as those do, by bench/mixing.py.
SHUFFLE_MOVES = {
    3: {Kind.FULL: 46, Kind.EASY: 7},
    4: {Kind.FULL: 220, Kind.EASY: 24},
    5: {Kind.FULL: 700, Kind.EASY: 64},
}


class Day(NamedTuple):
    """A local calendar date, and where on Earth it was that date."""

    number: int
    """Days since 1 January 1970."""
    zone: int = 0
    """Minutes ahead of UTC."""


class Target(NamedTuple):
    """A result to beat. A link may give either half alone."""

    seconds: int | None
    moves: int | None


class Deal(NamedTuple):
    board: Board
    kind: Kind
    day: Day | None = None
    target: Target | None = None

    @property
    def size(self) -> int:
        return size_of(self.board)


def shuffled(size: int, moves: int, chance: Chance) -> Board:
    """Walk from the solved board by legal moves, never straight back and never ending solved."""
    while True:
        tiles, gap, back = list(solved(size)), size * size - 1, -1
        for _ in range(moves):
            options = [cell for cell in _beside(size, gap) if cell != back]
            cell = options[int(chance() * len(options))]
            tiles[gap], tiles[cell] = tiles[cell], GAP
            gap, back = cell, gap
        if not is_solved(board := tuple(tiles)):
            return board


@cache
def _beside(size: int, gap: int) -> list[int]:
    """The cells below, above, right and left of the gap. Daily deals depend on this order."""
    row, column = divmod(gap, size)
    places = ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1))
    return [
        down * size + across for down, across in places if 0 <= down < size and 0 <= across < size
    ]


def custom_deal(board: Board, target: Target | None = None) -> Deal:
    if is_solved(board):
        raise BoardError("This board is already solved.")
    return Deal(board, Kind.CUSTOM, target=target)


def random_deal(size: int, kind: Kind, chance: Chance) -> Deal:
    return Deal(shuffled(size, SHUFFLE_MOVES[size][kind], chance), kind)
