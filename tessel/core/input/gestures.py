"""The gesture machine. Every touch ends as exactly one of a tap, a swipe or a cancellation.

It goes by pointer events, because browsers withhold `click` after a drift, a fling or a second
finger. Each finger is judged by itself when it lifts, unless it turns out to be half of a pinch.
"""

from collections.abc import Mapping
from math import dist
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.input import drag
from tessel.core.input.contacts import (
    SWIPE_PX,
    Change,
    Contact,
    Lean,
    Point,
    Style,
    Surface,
    heading,
    travel,
)
from tessel.core.input.tracing import traced
from tessel.core.puzzle.board import movable
from tessel.core.session.intents import Push, Tap

_TREMOR_PX = 6
_CLICK_DELAY_MS = 700  # Far longer than any browser takes to follow a lift with its click.
_SPEED_WINDOW_MS = 60
# Thumbs that overlap in quick play are not together for as long as the fingers of a pinch.
_PINCH_MS = 60
_ANCHORED_PINCH_MS = 200


class Touch(NamedTuple):
    start: Point
    trail: tuple[Point, ...]
    """Its latest places, the newest last."""
    joined: Point
    """Where it was when the newest finger landed."""
    grip: drag.Grip
    cancelled: bool = False
    has_pushed: bool = False

    @property
    def point(self) -> Point:
        return self.trail[-1]


class Hand(NamedTuple):
    """Every finger that is down."""

    touches: Mapping[int, Touch] = MappingProxyType({})
    lifted_ms: float = -_CLICK_DELAY_MS
    hovered: Point | None = None

    def accounts_for_click(self, ms: float) -> bool:
        """Whether a click is only the browser's report of a touch that has been handled."""
        return ms - self.lifted_ms < _CLICK_DELAY_MS


def feel(hand: Hand, contact: Contact, surface: Surface) -> tuple[Hand, list[Tap | Push]]:
    """The hand after one pointer event, and what the player has just asked for."""
    change, finger, point, _ = contact
    if change is Change.DOWN:
        return _landed(hand, contact, surface), []
    if change is Change.HOVER:
        return _hovered(hand, contact, surface)
    if finger not in hand.touches:
        return hand, []
    others = {other: touch for other, touch in hand.touches.items() if other != finger}
    if change is Change.CANCEL:
        return Hand(others, hand.lifted_ms), []

    was = hand.touches[finger]
    recent = [seen for seen in was.trail if point.ms - seen.ms <= _SPEED_WINDOW_MS]
    touch = Touch(was.start, (*(recent or [was.point]), point), *was[2:])
    for other, partner in others.items():
        if _is_pinch(touch, partner):
            touch, others[other] = touch._replace(cancelled=True), partner._replace(cancelled=True)

    intents: list[Tap | Push] = []
    if surface.style is not Style.SWIPE and not (
        touch.cancelled or _may_become_pinch(touch, others)
    ):
        if surface.style is Style.DRAG:
            grip, cells = drag.stroke(touch.grip, was.point, point, surface)
        else:
            grip, cells = touch.grip, traced(was.point, point, surface)
        touch = touch._replace(grip=grip, has_pushed=touch.has_pushed or bool(cells))
        intents += map(Tap, cells)
    if change is Change.MOVE:
        return Hand({**others, finger: touch}, hand.lifted_ms), intents
    return Hand(others, point.ms), intents or _on_lifting(touch, surface)


def lean(hand: Hand, surface: Surface) -> Lean:
    """What follows the finger that moved last."""
    held = [touch for touch in hand.touches.values() if not touch.cancelled]
    if not held or surface.style is Style.TRACE:
        return Lean()
    touch = held[-1]
    distance = travel(touch.start, touch.point)
    if distance < _TREMOR_PX and not touch.has_pushed:
        return Lean()
    if surface.style is Style.DRAG:
        return drag.lean(touch.grip, touch.point, surface)
    board, direction = surface.board, heading(touch.start, touch.point)
    line = movable(board, direction)
    return Lean((board[line[0]],), direction, min(distance, surface.pitch)) if line else Lean()


def _landed(hand: Hand, contact: Contact, surface: Surface) -> Hand:
    point = contact.point
    touches = {
        finger: touch._replace(joined=touch.point._replace(ms=point.ms))
        for finger, touch in hand.touches.items()
    }
    grip = drag.Grip(surface.cell_at(point), point)
    # A finger beside the board moves nothing, but it can be half of a pinch.
    touches[contact.finger] = Touch(point, (point,), point, grip, cancelled=not contact.on_board)
    return Hand(touches, hand.lifted_ms)


def _on_lifting(touch: Touch, surface: Surface) -> list[Tap | Push]:
    if touch.cancelled:
        return []
    is_short = travel(touch.start, touch.point) < SWIPE_PX or surface.style is Style.TRACE
    if is_short and not touch.has_pushed:
        return [Tap(surface.cell_at(touch.start))]
    if surface.style is Style.SWIPE:
        return [] if touch.has_pushed else [Push(heading(touch.start, touch.point))]
    is_dragging = surface.style is Style.DRAG
    flicked = is_dragging and drag.is_flick(touch.grip, touch.trail[0], touch.point, surface)
    return [Tap(touch.grip.cell)] if flicked else []


def _hovered(hand: Hand, contact: Contact, surface: Surface) -> tuple[Hand, list[Tap | Push]]:
    point = contact.point if contact.on_board else None
    is_tracing = surface.style is Style.TRACE
    cells = traced(hand.hovered, point, surface) if is_tracing and hand.hovered and point else []
    return hand._replace(hovered=point), [*map(Tap, cells)]


def _is_pinch(one: Touch, other: Touch) -> bool:
    spread = dist(one.point[:2], other.point[:2]) - dist(one.joined[:2], other.joined[:2])
    if abs(spread) < SWIPE_PX:
        return False
    together_ms = one.point.ms - one.joined.ms
    if all(travel(touch.joined, touch.point) >= _TREMOR_PX for touch in (one, other)):
        return together_ms >= _PINCH_MS
    # One finger is still. If it was down long before the other, it is only resting there.
    return _landed_together(one, other) and together_ms >= _ANCHORED_PINCH_MS


def _may_become_pinch(touch: Touch, others: Mapping[int, Touch]) -> bool:
    return any(_landed_together(touch, other) for other in others.values())


def _landed_together(one: Touch, other: Touch) -> bool:
    return abs(one.start.ms - other.start.ms) < _ANCHORED_PINCH_MS
