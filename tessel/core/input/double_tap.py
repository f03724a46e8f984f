"""The second half of a double tap does nothing, except on what is made to be tapped quickly."""

from tessel.core.input.contacts import Area, Role, travel
from tessel.core.input.gestures import Touch

_PAUSE_MS = 350
_REACH_PX = 32  # Less than the way from one button's middle to the next.


def is_second_half(first: Touch, second: Touch) -> bool:
    """Whether the tap `second` only repeats the tap `first`, and so should be ignored."""
    is_same_target = first.landing.target == second.landing.target and first.deal == second.deal
    return (
        0 <= second.start.ms - first.point.ms <= _PAUSE_MS
        and travel(first.start, second.start) <= _REACH_PX
        and not (is_same_target and _takes_quick_taps(second))
    )


def _takes_quick_taps(tap: Touch) -> bool:
    """Tiles in play and steppers do, and so does text, where a double tap selects a word."""
    if tap.landing.target.area is Area.BOARD:
        return tap.deal is not None
    return tap.landing.target.role in (Role.STEPPER, Role.NONE)
