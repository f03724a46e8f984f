"""The way that people solve: row by row, then the last two rows column by column.

The next goal is worked out from the board. Each goal's moves are chosen so that the boards along
the way all give the same goal. Otherwise the guide would change its mind in mid-goal.
"""

from collections.abc import Iterator, Mapping, Set
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tessel.core.extras.teaching.steering import gap_moves, tile_moves
from tessel.core.puzzle.board import (
    GAP,
    Board,
    Run,
    is_home,
    is_solved,
    movable,
    size_of,
    slide,
    solved,
)
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import pop_run, replay

Order: TypeAlias = tuple[range, ...]
"""The lines in the order that they are finished. They leave the last four cells."""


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
    """Where the tile is to go."""
    finished: frozenset[int]
    """The cells of the finished lines."""
    moves: str
    """One letter a move."""


class _PairAims(NamedTuple):
    park: Aim
    join: Aim
    turn: Aim
    free: Aim


class Pair(NamedTuple):
    """The cells in which a row's last two tiles are put together. For a column, mirror them.

    home  corner
    side  porch
          refuge
    """

    home: int
    corner: int
    side: int
    porch: int
    refuge: int

    def placing(self, board: Board) -> tuple[int, int]:
        """Where the first tile is, and the second."""
        return board.index(self.home + 1), board.index(self.corner + 1)

    def is_trapped(self, board: Board) -> bool:
        """Whether the second tile has to be taken away before the two can go in."""
        first, second = self.placing(board)
        if first == self.corner:
            return second == self.home or (second == self.side and board[self.home] == GAP)
        is_shut_out = second == self.side or (second == self.porch and board[self.corner] != GAP)
        return first == self.home and is_shut_out

    def is_near(self, board: Board) -> bool:
        """Whether the second tile is within the four cells where it can be trapped."""
        return board.index(self.corner + 1) in (self.home, self.corner, self.side, self.porch)


_ROW_AIMS = _PairAims(Aim.PARK_IN_ROW, Aim.JOIN_IN_ROW, Aim.TURN_INTO_ROW, Aim.FREE_FROM_ROW)
_COLUMN_AIMS = _PairAims(
    Aim.PARK_IN_COLUMN, Aim.JOIN_IN_COLUMN, Aim.TURN_INTO_COLUMN, Aim.FREE_FROM_COLUMN
)
# Three tiles and the gap come full circle in twelve moves, so one way round takes at most six.
_WAYS_ROUND = ("RDLURD", "DRULDR")


@cache
def by_rows(size: int) -> Order:
    last_rows = size * (size - 2)
    rows = (range(start, start + size) for start in range(0, last_rows, size))
    columns = (range(top, size * size, size) for top in range(last_rows, last_rows + size - 2))
    return (*rows, *columns)


def is_row(line: range) -> bool:
    return line.step == 1


def pair_of(line: range, size: int) -> Pair:
    home, corner = line[-2:]
    outward = size if is_row(line) else 1
    return Pair(home, corner, home + outward, corner + outward, corner + 2 * outward)


def next_goal(board: Board, order: Order = (), history: str = "") -> Goal | None:
    """What to do next on a solvable board, or None if it is solved. The usual order is by rows.

    Every move that is taught comes from here. `history` has the runs that led to the board. It
    matters only to a player who is leaving a trap in a way of their own.
    """
    finished: frozenset[int] = frozenset()
    for line in order or by_rows(size_of(board)):
        if goal := line_goal(board, line, finished, history):
            return goal
        finished = finished.union(line)
    return None if is_solved(board) else _last_goal(board, finished)


def marked(goal: Goal, board: Board) -> tuple[int, int]:
    """The cell of the tile to lead, and where to. Once that one is there, the next to slide."""
    if board[goal.cell] != goal.tile:
        return board.index(goal.tile), goal.cell
    return movable(board, goal.moves[0])[0], board.index(GAP)


def lit_tiles(goal: Goal, board: Board) -> set[int]:
    """Those that keep their colour: the goal's, and those that are finished."""
    led, _ = marked(goal, board)
    return {board[cell] for cell in (led, *goal.finished)} | {goal.tile, goal.partner or goal.tile}


def goals(board: Board, order: Order = (), history: str = "") -> Iterator[Goal]:
    """Every goal from here to the solved board, as a player who follows the ring meets them."""
    while goal := next_goal(board, order, history):
        yield goal
        board, history = replay(board, goal.moves)[0], history + goal.moves


def line_goal(
    board: Board, line: range, finished: frozenset[int], history: str = ""
) -> Goal | None:
    """The next goal in this line that keeps out of the finished cells, or None if it is home."""
    singles = line[:-2]
    for at, cell in enumerate(singles):
        if not is_home(board[cell], cell):
            return _home_goal(board, cell, finished, locked=finished.union(singles[:at]))
    return _pair_goal(board, line, finished, history)


def _home_goal(board: Board, home: int, finished: frozenset[int], locked: Set[int]) -> Goal:
    tile = home + 1
    moves = tile_moves(size_of(board), board.index(GAP), board.index(tile), home, locked)
    return Goal(Aim.BRING_HOME, tile, None, home, finished, moves)


def _pair_goal(board: Board, line: range, finished: frozenset[int], history: str) -> Goal | None:
    size, gap = size_of(board), board.index(GAP)
    home, corner, side, porch, refuge = pair = pair_of(line, size)
    first, second, placing = home + 1, corner + 1, pair.placing(board)
    if placing == (home, corner):
        return None
    aims, locked = _ROW_AIMS if is_row(line) else _COLUMN_AIMS, finished.union(line[:-2])
    if placing == (side, corner) and gap == home:
        return _home_goal(board, home, finished, locked)

    # Each manoeuvre lists the placings that it takes the pair through, and can start at any.
    turning = [(corner, porch), (home, porch), (home, corner)]
    freeing = [(corner, home), (corner, side), (home, side), (home, porch), (home, refuge)]
    if placing == (corner, porch) or (placing == (home, porch) and gap == corner):
        moves = _manoeuvre(size, gap, turning[turning.index(placing) :], locked)
        return Goal(aims.turn, first, second, home, finished, moves)
    if pair.is_trapped(board):
        moves = _manoeuvre(size, gap, freeing[freeing.index(placing) :], locked)
        return Goal(aims.free, second, first, refuge, finished, moves)
    if placing[0] == corner:
        moves = tile_moves(size, gap, placing[1], porch, {*locked, corner})
        return Goal(aims.join, second, first, porch, finished, moves)
    if _is_leaving_a_trap(board, pair, locked, history):
        # One move at a time, since any of them may take the tile far enough.
        moves = tile_moves(size, gap, placing[1], refuge, locked)[:1]
        return Goal(aims.free, second, first, refuge, finished, moves)
    # The first tile avoids its own home, where it would look like part of another manoeuvre.
    moves = tile_moves(size, gap, placing[0], corner, locked, shunned=home)
    return Goal(aims.park, first, second, corner, finished, moves)


def _is_leaving_a_trap(board: Board, pair: Pair, locked: Set[int], history: str) -> bool:
    """The second tile was trapped and has stayed near, so parking the first would trap it again.

    It counts only since the pair's turn came.
    """
    while history and pair.is_near(board):
        history, run = pop_run(history)
        for _ in range(run.length):
            board = slide(board, Run(OPPOSITE[run.direction]))
            if board.index(GAP) in locked or not pair.is_near(board):
                return False
            if pair.is_trapped(board):
                return True
    return False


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
