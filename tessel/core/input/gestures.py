"""One finger, from landing to lifting: what it moves, and what follows it meanwhile."""

from typing import NamedTuple

from tessel.core.input import drag
from tessel.core.input.contacts import (
    SWIPE_PX,
    TREMOR_PX,
    Area,
    Contact,
    Lean,
    Point,
    Surface,
    heading,
    travel,
)
from tessel.core.input.tracing import traced
from tessel.core.puzzle.board import Board, movable
from tessel.core.session.intents import Push, Tap
from tessel.core.session.kinds import Style

_SPEED_WINDOW_MS = 60


class Touch(NamedTuple):
    landing: Contact
    deal: Board | None
    """The deal that was in play when it landed."""
    trail: tuple[Point, ...]
    """Its latest places, the newest last."""
    grip: drag.Grip
    turn: int
    """How many fingers landed before it."""
    farthest: float = 0
    has_moved_tiles: bool = False
    is_passed_over: bool = False
    """A finger that landed after it has acted first."""

    @property
    def start(self) -> Point:
        return self.landing.point

    @property
    def point(self) -> Point:
        return self.trail[-1]

    @property
    def is_tap(self) -> bool:
        return self.farthest < SWIPE_PX

    def can_move(self, surface: Surface) -> bool:
        """Not if Peek, a pause, a solve or a new deal has changed what it landed on."""
        return self.landing.target.area is not Area.PAGE and self.deal == surface.deal_in_play


def landed(contact: Contact, surface: Surface, turn: int) -> Touch:
    grip = drag.Grip(surface.cell_at(contact.point), contact.point)
    return Touch(contact, surface.deal_in_play, (contact.point,), grip, turn)


def travelled(touch: Touch, point: Point, surface: Surface) -> tuple[Touch, list[Tap]]:
    """The touch at its next place, and the runs that it dragged or traced on the way."""
    trail, grip, farthest = touch.trail, touch.grip, max(touch.farthest, travel(touch.start, point))
    cells: list[int] = []
    if surface.style is not Style.SWIPE and farthest >= SWIPE_PX and touch.can_move(surface):
        # It counted as a tap until now, so the path from where it landed has not been played yet.
        since = touch.start if touch.is_tap else trail[-1]
        if surface.style is Style.DRAG:
            grip, cells = drag.stroke(grip, since, point, surface)
        else:
            cells = traced(since, point, surface)
    recent = [seen for seen in trail if point.ms - seen.ms <= _SPEED_WINDOW_MS] or trail[-1:]
    touch = touch._replace(
        trail=(*recent, point),
        grip=grip,
        farthest=farthest,
        has_moved_tiles=touch.has_moved_tiles or bool(cells),
    )
    return touch, [*map(Tap, cells)]


def moves_on_lifting(touch: Touch, surface: Surface) -> list[Tap | Push]:
    if not touch.can_move(surface):
        return []
    if touch.is_tap:
        return [Tap(touch.grip.cell)]
    was_brought_back = travel(touch.start, touch.point) < SWIPE_PX and not touch.has_moved_tiles
    if was_brought_back or surface.style is Style.TRACE:
        return []
    if surface.style is Style.SWIPE:
        return [Push(heading(touch.start, touch.point))]
    goes = drag.goes_on_release(touch.grip, touch.trail[0], touch.point, surface)
    return [Tap(touch.grip.cell)] if goes else []


def lean(touch: Touch, surface: Surface) -> Lean | None:
    """The tiles that follow this finger, if it is pulling at any."""
    if touch.farthest < TREMOR_PX or not (touch.deal and touch.can_move(surface)):
        return None
    if surface.style is Style.DRAG:
        return drag.lean(touch.grip, touch.point, surface)
    board, direction = surface.board, heading(touch.start, touch.point)
    line = movable(board, direction) if surface.style is Style.SWIPE else ()
    distance = min(travel(touch.start, touch.point), surface.pitch)
    return Lean((board[line[0]],), direction, distance) if line else None
