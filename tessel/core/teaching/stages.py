"""Divides a solve into stages, in the order that its player finished them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tessel.core.puzzle.board import GAP, Board, size_of
from tessel.core.puzzle.geometry import lines
from tessel.core.teaching.method import Order, is_row
from tessel.core.teaching.tasks import Task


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


def stages(deal: Board, moves: str, order: Order = ()) -> Iterator[Stage]:
    """A line that took no move of its own has no stage. `order` overrules the player's."""
    size, settled, start = size_of(deal), _settled(deal, moves), 0
    order = order or _order_played(size, settled)
    for line in order:
        row, column = divmod(line.start, size)
        if size - 2 in (row, column):
            last = Part(Shape.LAST_COLUMNS if is_row(line) else Shape.LAST_ROWS)
            yield Stage(last, Task(order), start, len(moves))
            return
        part = Part(Shape.ROW, row + 1) if is_row(line) else Part(Shape.COLUMN, column + 1)
        if (end := max(settled[cell] for cell in line)) > start:
            yield Stage(part, Task(order, line), start, end)
            start = end


def _settled(deal: Board, moves: str) -> list[int]:
    """For each cell, the position from which nothing entered or left it."""
    size, gap, settled = size_of(deal), deal.index(GAP), [0] * len(deal)
    for position, direction in enumerate(moves, 1):
        cell = lines(size, gap)[direction][0]
        settled[gap] = settled[cell] = position
        gap = cell
    return settled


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
