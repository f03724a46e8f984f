"""Every finger on the page. Each is judged by itself, so two fingers are two moves or presses.

It goes by pointer events, because browsers withhold `click` after a drift, a fling or a second
finger.
"""

from collections.abc import Mapping, Sequence
from math import inf
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from tessel.core.input import gestures
from tessel.core.input.contacts import (
    TREMOR_PX,
    Area,
    Change,
    Contact,
    Device,
    Lean,
    Point,
    Role,
    Surface,
    heading,
    travel,
)
from tessel.core.input.gestures import Touch
from tessel.core.input.tracing import Hover, hovered, is_on_gap
from tessel.core.session.intents import Push, Tap
from tessel.core.session.kinds import Style

_CLICK_DELAY_MS = 700  # Far longer than any browser takes to follow a lift with its click.
_LONGEST_QUICK_TAP_MS = 300
_DOUBLE_TAP_MS = 350
_DOUBLE_TAP_PX = 32  # Less than the way from one button's middle to the next.


class Press(NamedTuple):
    button: object


Action: TypeAlias = Tap | Push | Press


class Hand(NamedTuple):
    touches: Mapping[int, Touch] = MappingProxyType({})
    """The fingers that are down, in the order that they landed."""
    acted_ms: float = -inf
    """When a finger last moved a tile or pressed a button."""
    handled_ms: float = -inf
    """When the last finger lifted, unless it was left to the browser."""
    overlapping: bool = False
    """The newest finger landed while another was down."""
    last_tap: Touch | None = None
    hover: Hover = Hover()

    def accounts_for_click(self, ms: float) -> bool:
        """Whether a click is only the browser's report of a touch that has been handled."""
        return ms - self.handled_ms < _CLICK_DELAY_MS


def handle_pointer(hand: Hand, contact: Contact, surface: Surface) -> tuple[Hand, Sequence[Action]]:
    """The hand after one pointer event, and what the player has just asked for."""
    if contact.change is Change.DOWN:
        return _landed(hand, contact, surface), []
    if contact.change is Change.HOVER:
        hover, cells = hovered(hand.hover, contact, surface)
        return hand._replace(hover=hover), [*map(Tap, cells)]
    touches = dict(hand.touches)
    if contact.finger not in touches:
        return hand, []
    if contact.change is Change.MOVE:
        touch, moves = gestures.travelled(touches[contact.finger], contact.point, surface)
        touches[contact.finger] = touch
        acted_ms = contact.point.ms if moves else hand.acted_ms
        return hand._replace(touches=touches, acted_ms=acted_ms), moves
    touch = touches.pop(contact.finger)
    hand = hand._replace(touches=touches)
    if contact.change is Change.CANCEL:
        return hand, []
    return _lifted(hand, touch, contact.point, surface)


def lean(hand: Hand, surface: Surface) -> Lean:
    """What follows the newest finger that is pulling at a tile."""
    for touch in reversed([*hand.touches.values()]):
        if leaning := gestures.lean(touch, surface):
            return leaning
    return Lean()


def claims_movement(hand: Hand, surface: Surface) -> bool:
    """Whether the browser must be kept from taking the fingers for a scroll or a pinch."""
    touches = [*hand.touches.values()]
    if any(touch.landing.target.area is Area.BOARD for touch in touches):
        return True
    if len(touches) != 1 or surface.zoomed:
        return False
    touch, target = touches[0], touches[0].landing.target
    can_scroll = target.scrolls and heading(touch.start, touch.point) in "UD"
    # A still finger is left alone: Safari sends no click once a movement has been claimed.
    is_ours = target.area is Area.CARD or _is_finger_on_button(touch)
    return is_ours and touch.farthest >= TREMOR_PX and not can_scroll


def _landed(hand: Hand, contact: Contact, surface: Surface) -> Hand:
    if hand.touches and surface.zoomed:  # A pinch, so that the player can zoom out again.
        return hand._replace(touches={})
    touches = {**hand.touches, contact.finger: gestures.landed(contact, surface)}
    hover = Hover(armed=hand.hover.armed and contact.device is not Device.FINGER)
    return hand._replace(touches=touches, overlapping=bool(hand.touches), hover=hover)


def _lifted(
    hand: Hand, was: Touch, point: Point, surface: Surface
) -> tuple[Hand, Sequence[Action]]:
    touch, moves = gestures.travelled(was, point, surface)
    hand = hand._replace(handled_ms=point.ms)
    if _arms_the_mouse(touch, surface):
        hand = hand._replace(hover=Hover(point, armed=True))
    if touch.is_tap:
        if _was_resting(hand, touch):
            return hand, []
        if hand.last_tap and _is_second_half(hand.last_tap, touch):
            return hand._replace(last_tap=None), []  # A third quick tap counts again.
        hand = hand._replace(last_tap=touch)
    if _is_left_to_browser(hand, was):  # `was`, since a made-up pointer lifts anywhere.
        return hand._replace(handled_ms=-inf), []
    actions: Sequence[Action] = moves or gestures.moves_on_lifting(touch, surface)
    if touch.is_tap and _is_finger_on_button(touch):
        actions = [Press(touch.landing.target.element)]
    return hand._replace(acted_ms=point.ms if actions else hand.acted_ms), actions


def _was_resting(hand: Hand, touch: Touch) -> bool:
    """It stayed down too long for a tap in quick play, while another finger did the playing."""
    held_ms = touch.point.ms - touch.start.ms
    return hand.acted_ms > touch.start.ms and held_ms > _LONGEST_QUICK_TAP_MS


def _is_left_to_browser(hand: Hand, touch: Touch) -> bool:
    """Whether the browser's click, if it sends one, is to say what this touch meant."""
    target = touch.landing.target
    # A screen reader's pointer has no true place, and a tap on a list may only be to stop it.
    is_doubtful = touch.landing.device is Device.SIZELESS or target.scrolls
    if is_doubtful and touch.farthest < TREMOR_PX and not hand.overlapping:
        return True
    is_for_board = target.area is Area.BOARD or (target.area is Area.CARD and not touch.is_tap)
    return not (is_for_board or _is_finger_on_button(touch))


def _is_finger_on_button(touch: Touch) -> bool:
    is_button = touch.landing.target.role in (Role.BUTTON, Role.STEPPER)
    return is_button and touch.landing.device is not Device.MOUSE


def _arms_the_mouse(touch: Touch, surface: Surface) -> bool:
    """A mouse that reports no pressure is taken for a sizeless pointer, so those count too."""
    is_a_click = (
        touch.is_tap and touch.landing.device is not Device.FINGER and touch.can_move(surface)
    )
    return is_a_click and surface.style is Style.TRACE and is_on_gap(touch.point, surface)


def _is_second_half(first: Touch, second: Touch) -> bool:
    """Whether the tap `second` only repeats the tap `first`, and so should be ignored."""
    is_same_target = first.landing.target == second.landing.target and first.deal == second.deal
    return (
        0 <= second.start.ms - first.point.ms <= _DOUBLE_TAP_MS
        and travel(first.start, second.start) <= _DOUBLE_TAP_PX
        and not (is_same_target and _takes_quick_taps(second))
    )


def _takes_quick_taps(tap: Touch) -> bool:
    """Tiles in play and steppers do, and so does text, where a double tap selects a word."""
    if tap.landing.target.area is Area.BOARD:
        return tap.deal is not None
    return tap.landing.target.role in (Role.STEPPER, Role.NONE)
