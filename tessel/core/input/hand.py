"""Every finger on the page. Two fingers are two moves or presses, in the order that they landed.

It goes by pointer events, because browsers withhold `click` after a drift, a fling or a second
finger.
"""

from collections.abc import Mapping, Sequence
from math import inf
from operator import itemgetter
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
from tessel.core.input.tracing import REST_MS, Hover, hovered, is_on_gap, rested
from tessel.core.session.intents import Push, Tap
from tessel.core.session.kinds import Style

_CLICK_DELAY_MS = 700  # Far longer than any browser takes to follow a lift with its click.
_RESTING_MS = 500  # A finger that has been down this long keeps no other waiting.
_DOUBLE_TAP_MS = 350
_DOUBLE_TAP_PX = 32  # Less than the way from one button's middle to the next.


class Press(NamedTuple):
    button: object


Action: TypeAlias = Tap | Push | Press


class Hand(NamedTuple):
    touches: Mapping[int, Touch] = MappingProxyType({})
    """The fingers that are down, in the order that they landed."""
    landings: int = 0
    waiting: tuple[tuple[int, Action], ...] = ()
    """What lifted fingers asked for, with their turns, while an earlier finger is still down."""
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
    """The hand after one pointer event, and what is to be done now."""
    moves: list[Tap] = []
    match contact.change, hand.touches.get(contact.finger):
        case Change.DOWN, _:
            hand = _landed(hand, contact, surface)
        case Change.HOVER, _:
            hover, cells = hovered(hand.hover, contact, surface)
            hand, moves = hand._replace(hover=hover), [*map(Tap, cells)]
        case Change.STILL, _:
            hand = hand._replace(hover=rested(hand.hover, contact.point.ms))
        case Change.MOVE, Touch() as was:
            touch, moves = gestures.travelled(was, contact.point, surface)
            hand = hand._replace(touches={**hand.touches, contact.finger: touch})
            hand = _passing_over(hand, touch.turn) if moves else hand
        case Change.UP, Touch() as was:
            hand, asked = _lifted(_without(hand, was), was, contact.point, surface)
            hand = hand._replace(waiting=(*hand.waiting, *((was.turn, one) for one in asked)))
        case Change.CANCEL, Touch() as was:
            hand = _without(hand, was)
        case Change.UP, None:  # It was let go of, and its click must do nothing either.
            hand = hand._replace(handled_ms=contact.point.ms)
    if not hand.waiting:
        return hand, moves
    hand, due = _in_turn(hand, contact.point.ms)
    return hand, [*moves, *due]


def still_until(hand: Hand) -> float | None:
    """When the hand has to be told of `Change.STILL`, if nothing has been reported by then."""
    if hand.waiting:
        turn, _ = hand.waiting[0]
        earlier = (one for one in hand.touches.values() if _takes_a_turn(one) and one.turn < turn)
        return max((touch.start.ms for touch in earlier), default=0) + _RESTING_MS
    return hand.hover.resting and hand.hover.resting.ms + REST_MS


def let_go(hand: Hand) -> Hand:
    """The board has changed under it. Its fingers there do nothing, and a mouse is disarmed."""
    elsewhere = {
        finger: touch
        for finger, touch in hand.touches.items()
        if touch.landing.target.area is not Area.BOARD
    }
    presses = tuple(one for one in hand.waiting if isinstance(one[1], Press))
    return hand._replace(touches=elsewhere, waiting=presses, hover=Hover(hand.hover.point))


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
    hover = Hover(contact.point, hand.hover.armed)
    return hand._replace(
        touches={**hand.touches, contact.finger: gestures.landed(contact, surface, hand.landings)},
        landings=hand.landings + 1,
        overlapping=bool(hand.touches),
        hover=Hover() if contact.device is Device.FINGER else hover,
    )


def _without(hand: Hand, gone: Touch) -> Hand:
    return hand._replace(touches={at: one for at, one in hand.touches.items() if one is not gone})


def _lifted(
    hand: Hand, was: Touch, point: Point, surface: Surface
) -> tuple[Hand, Sequence[Action]]:
    touch, moves = gestures.travelled(was, point, surface)
    hand = hand._replace(handled_ms=point.ms)
    if touch.landing.device is not Device.FINGER:  # A sizeless pointer may be a mouse.
        hand = hand._replace(hover=Hover(point, _is_armed_after(hand.hover.armed, touch, surface)))
    if touch.is_tap:
        if touch.is_passed_over and _is_resting(touch, point.ms):
            return hand, []
        if hand.last_tap and _is_second_half(hand.last_tap, touch):
            return hand._replace(last_tap=None), []  # A third quick tap counts again.
        hand = hand._replace(last_tap=touch)
    if _is_left_to_browser(hand, was):  # `was`, since a made-up pointer lifts anywhere.
        return hand._replace(handled_ms=-inf), []
    if touch.is_tap and _is_finger_on_button(touch):
        return hand, [Press(touch.landing.target.element)]
    return hand, moves or gestures.moves_on_lifting(touch, surface)


def _in_turn(hand: Hand, ms: float) -> tuple[Hand, list[Action]]:
    """What has been waiting, up to the first finger that is still making up its mind."""
    deciding = (
        touch.turn
        for touch in hand.touches.values()
        if _takes_a_turn(touch) and not _is_resting(touch, ms)
    )
    first, queue = min(deciding, default=inf), sorted(hand.waiting, key=itemgetter(0))
    due = [one for one in queue if one[0] < first]
    hand = _passing_over(hand, due[-1][0]) if due else hand
    return hand._replace(waiting=tuple(queue[len(due) :])), [action for _, action in due]


def _passing_over(hand: Hand, turn: int) -> Hand:
    touches = {
        finger: touch._replace(is_passed_over=True) if touch.turn < turn else touch
        for finger, touch in hand.touches.items()
    }
    return hand._replace(touches=touches)


def _takes_a_turn(touch: Touch) -> bool:
    can_act = touch.landing.target.area is Area.BOARD or _is_finger_on_button(touch)
    return can_act and not (touch.has_moved_tiles or touch.is_passed_over)


def _is_resting(touch: Touch, ms: float) -> bool:
    return ms >= touch.start.ms + _RESTING_MS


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


def _is_armed_after(was_armed: bool, click: Touch, surface: Surface) -> bool:
    """A click on the gap arms a mouse, and any click disarms one."""
    if was_armed:
        return not click.is_tap
    is_tracing = surface.style is Style.TRACE and click.can_move(surface)
    return is_tracing and click.is_tap and is_on_gap(click.point, surface)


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
