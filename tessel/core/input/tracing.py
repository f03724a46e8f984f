"""Speed mode's input: the gap follows the pointer, cell by cell.

A mouse leads it with no button held, once it is armed by going to the gap and resting there, or by
clicking it. So neither crossing the board nor a gap that is dealt under it starts anything.
"""

from itertools import groupby
from typing import NamedTuple

from tessel.core.input.contacts import Area, Contact, Point, Surface, path, travel
from tessel.core.puzzle.board import GAP, place, size_of
from tessel.core.session.kinds import Style

REST_MS = 250
_REST_PX = 10
_STEPS_A_CELL = 4


def traced(start: Point, end: Point, surface: Surface) -> list[int]:
    """The cells to bring the gap to, in turn, once the pointer has left the cell it was in."""
    board, size = surface.board, size_of(surface.board)
    points = (start, *path(start, end, surface.pitch / _STEPS_A_CELL))
    visited = [cell for cell, _ in groupby(map(surface.cell_at, points))]
    gap, cells = board.index(GAP), []
    for last, cell in zip((None, *visited), visited, strict=False) if len(visited) > 1 else ():
        (gap_row, gap_column), (row, column) = place(board, gap), place(board, cell)
        if row != gap_row and column != gap_column:
            if last != gap:
                continue  # The pointer has not picked the gap up yet.
            cells.append(gap_row * size + column)  # It cut a corner.
        if cell != gap:
            cells.append(gap := cell)
    return cells


class Hover(NamedTuple):
    point: Point | None = None
    """Where the mouse last was, while it is over the board."""
    armed: bool = False
    resting: Point | None = None
    """Where and when it stopped, after going to the gap."""


def hovered(hover: Hover, contact: Contact, surface: Surface) -> tuple[Hover, list[int]]:
    """The mouse at its next place, and the cells that it has led the gap to."""
    point, hover = contact.point, rested(hover, contact.point.ms)
    if contact.target.area is not Area.BOARD:  # A quick solver overshoots the edge, and comes back.
        return Hover(armed=hover.armed and not contact.is_passing), []
    if contact.is_passing or surface.style is not Style.TRACE:
        return Hover(point), []
    if hover.armed:
        return Hover(point, armed=True), traced(hover.point, point, surface) if hover.point else []
    if hover.resting and travel(hover.resting, point) < _REST_PX:
        return hover._replace(point=point), []
    was_there = hover.point and is_on_gap(hover.point, surface) and not hover.resting
    return Hover(point, resting=point if is_on_gap(point, surface) and not was_there else None), []


def rested(hover: Hover, ms: float) -> Hover:
    has_rested = hover.resting and ms >= hover.resting.ms + REST_MS
    return Hover(hover.point, armed=True) if has_rested else hover


def is_on_gap(point: Point, surface: Surface) -> bool:
    return surface.board[surface.cell_at(point)] == GAP
