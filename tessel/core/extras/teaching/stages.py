"""Divides a solve into stages, in the order that its player finished them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import count, pairwise
from typing import NamedTuple

from tessel.core.extras.teaching.method import Order, is_row
from tessel.core.extras.teaching.tasks import Task, is_met
from tessel.core.puzzle.board import GAP, Board, size_of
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

    `order` overrules the player's.
    """
    size, trail = size_of(deal), _gaps_trail(deal, moves)
    settled, board, start, end = _settled(trail, len(deal)), deal, 0, 0
    order = order or _order_played(size, settled)
    for line in order:
        row, column = divmod(line.start, size)
        if size - 2 in (row, column):
            last = Part(Shape.LAST_COLUMNS if is_row(line) else Shape.LAST_ROWS)
            yield Stage(last, Task(order), start, len(moves), board)
            return
        part = Part(Shape.ROW, row + 1) if is_row(line) else Part(Shape.COLUMN, column + 1)
        task, end = Task(order, line), max(end, *(settled[cell] for cell in line))
        if not is_met(task, board):
            yield Stage(part, task, start, end, board)
            board, start = _after(board, trail[start : end + 1]), end


def _gaps_trail(deal: Board, moves: str) -> list[int]:
    """The gap's cell at each position."""
    size, trail = size_of(deal), [deal.index(GAP)]
    lines_at = [lines(size, gap) for gap in range(len(deal))]
    for direction in moves:
        trail.append(lines_at[trail[-1]][direction][0])
    return trail


def _settled(trail: Sequence[int], cells: int) -> list[int]:
    """For each cell, the position from which nothing entered or left it."""
    last_left = dict(zip(trail, count(1))) | {trail[-1]: len(trail) - 1}
    return [last_left.get(cell, 0) for cell in range(cells)]


def _after(board: Board, trail: Sequence[int]) -> Board:
    """`replay` copies the board at each move, which is too slow for a session's 8×8 splits."""
    tiles = list(board)
    for left, entered in pairwise(trail):
        tiles[left], tiles[entered] = tiles[entered], GAP
    return tuple(tiles)


def _order_played(size: int, settled: Sequence[int]) -> Order:
    """Of what is left of the board, the top row or the left column was finished first."""
    order, top, left = [], 0, 0
    while min(top, left) < size - 2:
        corner = top * size + left
        row, column = range(corner, (top + 1) * size), range(corner, size * size, size)
        is_row_first = max(settled[cell] for cell in row) <= max(settled[cell] for cell in column)
        if left == size - 2 or (top < size - 2 and is_row_first):
            order.append(row)
            top += 1
        else:
            order.append(column)
            left += 1
    return tuple(order)
