"""What a finger or a mouse reports, what it is on, and the board. Lengths are CSS pixels."""

from collections.abc import Iterator
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from tessel.core.puzzle.board import Board, size_of
from tessel.core.puzzle.geometry import STEPS
from tessel.core.session.kinds import Style

SWIPE_PX = 24
TREMOR_PX = 6


class Change(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()
    HOVER = auto()
    """A mouse moves with no button held."""
    STILL = auto()
    """Nothing has been reported, and the time that the hand was waiting for has come."""


class Point(NamedTuple):
    """Where a finger was, and when."""

    x: float
    y: float
    ms: float = 0


class Device(Enum):
    FINGER = auto()
    MOUSE = auto()
    SIZELESS = auto()
    """A screen reader's made-up pointer, or a finger on a phone that cannot measure one."""


class Area(Enum):
    BOARD = auto()
    CARD = auto()
    """The result card, which can be swiped as the board can."""
    PAGE = auto()


class Role(Enum):
    """The kind of control under a finger."""

    NONE = auto()
    BUTTON = auto()
    STEPPER = auto()
    """A button that is meant to be pressed many times in a row."""
    BUILT_IN = auto()
    """A link, a switch or a list, which only the browser's own click operates."""


class Target(NamedTuple):
    """What a finger landed on."""

    area: Area = Area.BOARD
    role: Role = Role.NONE
    element: object = None
    """The control, or else the layer. The core only compares it and hands it back."""
    scrolls: bool = False
    """It is in something that can scroll up or down."""


class Contact(NamedTuple):
    change: Change
    finger: int
    point: Point
    target: Target = Target()
    device: Device = Device.FINGER
    is_passing: bool = False
    """Ctrl or Shift is held, which lets a mouse cross the board freely."""


class Surface(NamedTuple):
    board: Board
    pitch: float
    """From one cell to the next."""
    deal_in_play: Board | None
    """None while a tap on the board moves no tile, as under Peek or after the solve."""
    style: Style = Style.SWIPE
    corner: Point = Point(0, 0)
    """The top left of the first cell."""
    zoomed: bool = False

    def cell_at(self, point: Point) -> int:
        """The nearest cell, so that the frame is part of the tile beside it."""
        size, offsets = size_of(self.board), (point.y - self.corner.y, point.x - self.corner.x)
        row, column = (min(max(int(at // self.pitch), 0), size - 1) for at in offsets)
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
