"""A mouse in speed mode. The gap follows it with no button held, but only once it is armed.

It is armed by resting on the gap or by clicking it, so merely crossing the board starts nothing.
"""

from typing import NamedTuple

from tessel.core.input.contacts import Area, Contact, Point, Style, Surface, travel
from tessel.core.input.tracing import traced
from tessel.core.puzzle.board import GAP, Board

REST_MS = 250
_REST_PX = 10


class Hover(NamedTuple):
    point: Point | None = None
    """Where the mouse last was, while it is over the board."""
    armed: bool = False
    resting: tuple[Point, Board] | None = None
    """Where and when it stopped on the gap, and the board at that time."""


def hovered(hover: Hover, contact: Contact, surface: Surface) -> tuple[Hover, list[int]]:
    """The mouse at its next place, and the cells that it has led the gap to."""
    point = contact.point
    if contact.is_passing:
        return Hover(), []
    if contact.target.area is not Area.BOARD:  # A quick solver overshoots the edge, and comes back.
        return Hover(armed=hover.armed), []
    if surface.style is not Style.TRACE:  # The next deal's gap may come under it.
        return Hover(point), []
    if hover.resting:
        stop, board = hover.resting
        if board == surface.board and point.ms - stop.ms >= REST_MS:
            hover = hover._replace(armed=True)
        elif board == surface.board and travel(stop, point) < _REST_PX:
            return hover._replace(point=point), []
    if hover.armed:
        return Hover(point, armed=True), traced(hover.point, point, surface) if hover.point else []
    return Hover(point, resting=(point, surface.board) if is_on_gap(point, surface) else None), []


def is_on_gap(point: Point, surface: Surface) -> bool:
    return surface.board[surface.cell_at(point)] == GAP
