"""The way that people solve: row by row, then the last two rows column by column.

The next goal is worked out from the board alone. Each goal's moves are chosen so that the boards
along the way all give the same goal. Otherwise the guide would change its mind in mid-goal.
"""

from collections.abc import Iterator, Mapping, Set
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tessel.core.puzzle.board import GAP, Board, Run, is_home, is_solved, size_of, slide, solved
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import replay
from tessel.core.teaching.steering import gap_moves, tile_moves


class Aim(Enum):
    BRING_HOME = auto()
    PARK_IN_ROW = auto()
    JOIN_IN_ROW = auto()
    TURN_INTO_ROW = auto()
    FREE_FROM_ROW = auto()
    PARK_IN_COLUMN = auto()
    JOIN_IN_COLUMN = auto()
    TURN_INTO_COLUMN = auto()
    FREE_FROM_COLUMN = auto()
    TURN_LAST_THREE = auto()


class Goal(NamedTuple):
    aim: Aim
    tile: int
    partner: int | None
    """The other tile of a pair."""
    cell: int
    """Where the tile is once the moves are played."""
    finished: frozenset[int]
    """The cells of finished rows, and of finished columns in the last two rows."""
    moves: str
    """One letter a move."""


class _PairAims(NamedTuple):
    park: Aim
    join: Aim
    turn: Aim
    free: Aim


class _Pair(NamedTuple):
    """The cells in which a row's last two tiles are put together. For a column, mirror them.

    home  corner
    side  porch
          refuge
    """

    home: int
    corner: int
    outward: int
    """What a step from the corner to the porch adds to a cell."""
    aims: _PairAims


_ROW_AIMS = _PairAims(Aim.PARK_IN_ROW, Aim.JOIN_IN_ROW, Aim.TURN_INTO_ROW, Aim.FREE_FROM_ROW)
_COLUMN_AIMS = _PairAims(
    Aim.PARK_IN_COLUMN, Aim.JOIN_IN_COLUMN, Aim.TURN_INTO_COLUMN, Aim.FREE_FROM_COLUMN
)
# Three tiles and the gap come full circle in twelve moves, so one way round takes at most six.
_WAYS_ROUND = ("RDLURD", "DRULDR")


def next_goal(board: Board) -> Goal | None:
    """What to do next on a solvable board, or None if it is solved."""
    size = size_of(board)
    finished: frozenset[int] = frozenset()
    for start in range(0, size * (size - 2), size):
        row = range(start, start + size)
        if goal := row_goal(board, row, finished):
            return goal
        finished = finished.union(row)
    for top in range(size * (size - 2), size * (size - 1) - 2):
        pair = _Pair(top, top + size, 1, _COLUMN_AIMS)
        if goal := _pair_goal(board, pair, finished, locked=finished):
            return goal
        finished |= {pair.home, pair.corner}
    return None if is_solved(board) else _last_goal(board, finished)


def goals(board: Board) -> Iterator[Goal]:
    """Every goal from here to the solved board."""
    while goal := next_goal(board):
        yield goal
        board, _ = replay(board, goal.moves)


def row_goal(board: Board, row: range, finished: frozenset[int]) -> Goal | None:
    """The next goal in this row that keeps out of the finished cells, or None if it is home."""
    *singles, home, corner = row
    for cell in singles:
        if not is_home(board[cell], cell):
            return _home_goal(board, cell, finished, locked=finished.union(range(row.start, cell)))
    pair = _Pair(home, corner, len(row), _ROW_AIMS)
    return _pair_goal(board, pair, finished, locked=finished.union(singles))


def _home_goal(board: Board, home: int, finished: frozenset[int], locked: Set[int]) -> Goal:
    tile = home + 1
    moves = tile_moves(size_of(board), board.index(GAP), board.index(tile), home, locked)
    return Goal(Aim.BRING_HOME, tile, None, home, finished, moves)


def _pair_goal(
    board: Board, pair: _Pair, finished: frozenset[int], locked: Set[int]
) -> Goal | None:
    home, corner, outward, aims = pair.home, pair.corner, pair.outward, pair.aims
    side, porch, refuge = home + outward, corner + outward, corner + 2 * outward
    first, second = home + 1, corner + 1
    size, gap = size_of(board), board.index(GAP)
    placing = (board.index(first), board.index(second))

    if placing == (home, corner):
        return None
    if placing == (side, corner) and gap == home:
        return _home_goal(board, home, finished, locked)

    # Each manoeuvre lists the placings that it takes the pair through, and can start at any.
    turning = [(corner, porch), (home, porch), (home, corner)]
    freeing = [(corner, home), (corner, side), (home, side), (home, porch), (home, refuge)]
    if placing == (corner, porch) or (placing == (home, porch) and gap == corner):
        moves = _manoeuvre(size, gap, turning[turning.index(placing) :], locked)
        return Goal(aims.turn, first, second, home, finished, moves)
    # At the side, the second tile is trapped only while the gap is in the first tile's home.
    if placing in freeing[:-1] and (placing != (corner, side) or gap == home):
        moves = _manoeuvre(size, gap, freeing[freeing.index(placing) :], locked)
        return Goal(aims.free, second, first, refuge, finished, moves)
    if placing[0] == corner:
        moves = tile_moves(size, gap, placing[1], porch, {*locked, corner})
        return Goal(aims.join, second, first, porch, finished, moves)
    # The first tile avoids its own home, where it would look like part of another manoeuvre.
    moves = tile_moves(size, gap, placing[0], corner, locked, shunned=home)
    return Goal(aims.park, first, second, corner, finished, moves)


def _manoeuvre(size: int, gap: int, placings: list[tuple[int, int]], locked: Set[int]) -> str:
    """The moves through these placings, each of which has one tile a cell further on."""
    moves = ""
    for before, after in pairwise(placings):
        (source,), (target,) = {*before} - {*after}, {*after} - {*before}
        moves += gap_moves(size, gap, target, {*locked, *before})
        moves += gap_moves(size, target, source, locked)
        gap = source
    return moves


def _last_goal(board: Board, finished: frozenset[int]) -> Goal:
    size = size_of(board)
    home = len(board) - size - 2
    return Goal(Aim.TURN_LAST_THREE, home + 1, None, home, finished, _last_turns(size)[board])


@cache
def _last_turns(size: int) -> Mapping[Board, str]:
    """The way home from each board that has only its last three tiles to turn."""
    turns = {}
    for way_out in _WAYS_ROUND:
        board, way_back = solved(size), ""
        for direction in way_out:
            board, way_back = slide(board, Run(direction)), OPPOSITE[direction] + way_back
            turns[board] = way_back
    return turns
