"""Starting boards."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from tessel.core.puzzle.board import GAP, SIZES, Board, is_solved, size_of, solved
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.geometry import entrances
from tessel.core.refusal import Cause, RefusalError

Chance: TypeAlias = Callable[[], float]
"""Gives a number from 0 up to 1, as `random.random` does."""

DEFAULT_SIZE = 4


class Kind(StrEnum):
    FULL = "full"
    EASY = "easy"
    DAILY = "daily"
    MINI = "mini"
    """A date's small puzzle. It has no clock."""
    SPEED = "speed"
    """Shuffled until it is as good as drawn at random from all the solvable boards."""
    CUSTOM = "custom"
    """Entered, linked or played again. It could be one move from solved, so it sets no best."""


DATED = (Kind.MINI, Kind.DAILY)

# The 4×4 lengths are the design's. The others mix as well as those do, by bench/mixing.py.
SHUFFLE_MOVES = {
    3: {Kind.FULL: 46, Kind.EASY: 7},
    4: {Kind.FULL: 220, Kind.EASY: 24},
    5: {Kind.FULL: 700, Kind.EASY: 64},
    6: {Kind.FULL: 1500, Kind.EASY: 136},
    7: {Kind.FULL: 2900, Kind.EASY: 252},
    8: {Kind.FULL: 5000, Kind.EASY: 426},
}
# Enough that bench/mixing.py cannot tell a speed deal from a uniformly random board.
SPEED_TRIPS = {size: 12 * size**3 for size in SIZES}


class Target(NamedTuple):
    """A result to beat. A link may give either half alone."""

    seconds: int | None
    moves: int | None
    hinted: bool = False
    race: str = ""
    """The log of the solve to beat, if the link carried it."""
    name: str = ""


class Deal(NamedTuple):
    board: Board
    kind: Kind
    day: Day | None = None
    target: Target | None = None

    @property
    def size(self) -> int:
        return size_of(self.board)


def is_same_deal(one: Deal, other: Deal) -> bool:
    """Whatever the zone or the result to beat. A link to a shuffle's board is another deal."""
    return (one.board, one.kind) == (other.board, other.kind)


def shuffled(size: int, moves: int, chance: Chance) -> Board:
    """Walk from the solved board by legal moves, never straight back and never ending solved."""
    while True:
        tiles, gap, back = list(solved(size)), size * size - 1, -1
        for _ in range(moves):
            options = [cell for cell, _ in entrances(size, gap) if cell != back]
            cell = options[int(chance() * len(options))]
            tiles[gap], tiles[cell] = tiles[cell], GAP
            gap, back = cell, gap
        if not is_solved(board := tuple(tiles)):
            return board


def scrambled(size: int, trips: int, chance: Chance) -> Board:
    """Send the gap to one random cell after another, by a run along its row and one up or down.

    Whole runs mix far faster than single moves, and leave the gap in any cell.
    """
    tiles, gap = list(solved(size)), size * size - 1
    while is_solved(tuple(tiles)):
        for _ in range(trips):
            target = int(chance() * len(tiles))
            row, column = divmod(target, size)
            gap_row = gap // size
            tiles.insert(gap_row * size + column, tiles.pop(gap))
            line = tiles[column::size]
            line.insert(row, line.pop(gap_row))
            tiles[column::size], gap = line, target
    return tuple(tiles)


def custom_deal(board: Board, target: Target | None = None) -> Deal:
    if is_solved(board):
        raise RefusalError(Cause.ALREADY_SOLVED)
    return Deal(board, Kind.CUSTOM, target=target)


def random_deal(size: int, kind: Kind, chance: Chance) -> Deal:
    if kind is Kind.SPEED:
        return Deal(scrambled(size, SPEED_TRIPS[size], chance), kind)
    return Deal(shuffled(size, SHUFFLE_MOVES[size][kind], chance), kind)
