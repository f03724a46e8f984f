"""The second half of a double tap is meant for whatever the first half pressed."""

from typing import NamedTuple

from tessel.core.input.contacts import SWIPE_PX, Point, travel

_PAUSE_MS = 350
_REACH_PX = 32  # Less than the way from one button's middle to the next.


class Press(NamedTuple):
    target: object
    """The control under the finger. The tiles are all one control."""
    down: Point
    up: Point

    @property
    def is_tap(self) -> bool:
        return travel(self.down, self.up) < SWIPE_PX


def is_stray(first: Press, second: Press) -> bool:
    """Whether `second` repeats `first`, but on something that has since come under the finger."""
    return (
        first.is_tap
        and second.is_tap
        and 0 <= second.down.ms - first.up.ms <= _PAUSE_MS
        and travel(first.down, second.down) <= _REACH_PX
        and first.target != second.target
    )
