"""What a finger or a mouse reports, and the board that it is on. Lengths are CSS pixels."""

from collections.abc import Iterator
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from tessel.core.puzzle.board import Board, size_of
from tessel.core.puzzle.geometry import STEPS

SWIPE_PX = 24


class Change(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()
    HOVER = auto()
    """A mouse moves with no button held."""


class Style(Enum):
    """What a finger that travels does."""

    SWIPE = auto()
    DRAG = auto()
    TRACE = auto()


class Point(NamedTuple):
    """Where a finger was, and when."""

    x: float
    y: float
    ms: float = 0


class Contact(NamedTuple):
    change: Change
    finger: int
    point: Point
    """From the top left of the first cell."""
    on_board: bool = True


class Surface(NamedTuple):
    board: Board
    pitch: float
    """From one cell to the next."""
    style: Style = Style.SWIPE

    def cell_at(self, point: Point) -> int:
        """The nearest cell, so that the frame is part of the tile beside it."""
        size = size_of(self.board)
        row, column = (min(max(int(at // self.pitch), 0), size - 1) for at in (point.y, point.x))
        return row * size + column


class Lean(NamedTuple):
    """Tiles that a finger holds away from their cells."""

    tiles: tuple[int, ...] = ()
    direction: str = "R"
    distance: float = 0


def travel(start: Point, end: Point) -> float:
    """The distance on the larger axis, which is what tells a tap from a swipe."""
    # Browsers report places in single precision, which can make 24px fall just short.
    return round(max(abs(end.x - start.x), abs(end.y - start.y)), 2)


def heading(start: Point, end: Point) -> str:
    right, down = end.x - start.x, end.y - start.y
    if abs(right) > abs(down):
        return "R" if right > 0 else "L"
    return "D" if down > 0 else "U"


def along(direction: str, start: Point, end: Point) -> float:
    """The distance in this direction. It is negative for the opposite way."""
    columns, rows = STEPS[direction]
    return (end.x - start.x) * columns + (end.y - start.y) * rows


def shifted(point: Point, direction: str, distance: float) -> Point:
    columns, rows = STEPS[direction]
    return Point(point.x + columns * distance, point.y + rows * distance, point.ms)


def path(start: Point, end: Point, step: float) -> Iterator[Point]:
    """A quick finger reports cells apart, and has touched everything in between."""
    steps = ceil(travel(start, end) / step)
    for taken in range(1, steps + 1):
        share = taken / steps
        yield Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
