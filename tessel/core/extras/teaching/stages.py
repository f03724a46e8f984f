"""Divides a solve into stages, in the order that its player finished them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import count, pairwise
from typing import NamedTuple

from tessel.core.extras.teaching.method import Order, is_row
from tessel.core.extras.teaching.slips import lasting_moves, lasting_positions, soon
from tessel.core.extras.teaching.tasks import Task, is_met
from tessel.core.puzzle.board import GAP, Board, is_home, size_of
from tessel.core.puzzle.geometry import lines


class Shape(Enum):
    ROW = auto()
    COLUMN = auto()
    LAST_ROWS = auto()
    LAST_COLUMNS = auto()


class Part(NamedTuple):
    """A part of the board, as players name it."""

    shape: Shape
    number: int = 0
    """Of a row or a column, from 1."""


class Stage(NamedTuple):
    part: Part
    task: Task
    start: int
    end: int
    """The positions at which it began and ended."""
    board: Board
    """As it was when the stage began."""


def stages(deal: Board, moves: str, order: Order = ()) -> Iterator[Stage]:
    """A line that is finished when its turn comes has no stage, even if it is disturbed later.

    One that is bumped and soon mended was still finished. `order` overrules the player's.
    """
    size, positions = size_of(deal), lasting_positions(moves)
    trail = _gaps_trail(deal, lasting_moves(moves))
    finished_at, board, start, done = _finishing(deal, trail), deal, 0, set[int]()
    order = order or _order_played(size, finished_at)
    for line in order:
        row, column = divmod(line.start, size)
        if size - 2 in (row, column):
            last = Part(Shape.LAST_COLUMNS if is_row(line) else Shape.LAST_ROWS)
            yield Stage(last, Task(order), positions[start], len(moves), board)
            return
        part = Part(Shape.ROW, row + 1) if is_row(line) else Part(Shape.COLUMN, column + 1)
        task, done = Task(order, line), done.union(line)
        if not is_met(task, board):
            end = finished_at(done)
            yield Stage(part, task, positions[start], positions[end], board)
            board, start = _after(board, trail[start : end + 1]), end


def _gaps_trail(deal: Board, moves: str) -> list[int]:
    """The gap's cell at each position."""
    size, trail = size_of(deal), [deal.index(GAP)]
    lines_at = [lines(size, gap) for gap in range(len(deal))]
    for direction in moves:
        trail.append(lines_at[trail[-1]][direction][0])
    return trail


def _finishing(deal: Board, trail: Sequence[int]) -> Callable[[Collection[int]], int]:
    """Gives the step of the trail from which these cells stayed home, but for brief bumps."""
    tiles, homes = list(deal), [sum(is_home(tile, cell) << cell for cell, tile in enumerate(deal))]
    for left, entered in pairwise(trail):
        tiles[left] = tiles[entered]
        homes.append(homes[-1] & ~(1 << entered) | is_home(tiles[left], left) << left)
    last_left, brief = dict(zip(trail, count(1))), soon(size_of(deal))

    def finished_at(cells: Collection[int]) -> int:
        wanted = sum(1 << cell for cell in cells)
        step = finished = max(last_left.get(cell, 0) for cell in cells)
        while step and finished - step <= brief:
            step -= 1
            finished = step if homes[step] & wanted == wanted else finished
        return finished

    return finished_at


def _after(board: Board, trail: Sequence[int]) -> Board:
    """`replay` copies the board at each move, which is too slow for a session's 8×8 splits."""
    tiles = list(board)
    for left, entered in pairwise(trail):
        tiles[left], tiles[entered] = tiles[entered], GAP
    return tuple(tiles)


def _order_played(size: int, finished_at: Callable[[Collection[int]], int]) -> Order:
    """Of what is left of the board, the top row or the left column was finished first."""
    order, top, left = [], 0, 0
    while min(top, left) < size - 2:
        corner = top * size + left
        row, column = range(corner, (top + 1) * size), range(corner, size * size, size)
        is_row_first = finished_at(row) <= finished_at(column)
        if left == size - 2 or (top < size - 2 and is_row_first):
            order.append(row)
            top += 1
        else:
            order.append(column)
            left += 1
    return tuple(order)
