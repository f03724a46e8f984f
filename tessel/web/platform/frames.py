"""The requestAnimationFrame loop."""

from collections.abc import Callable
from itertools import pairwise

from pyscript import window
from pyscript.ffi import create_proxy


class AnimationFrames:
    """It runs sixty times a second, so most frames do no more than note their time."""

    def __init__(self) -> None:
        # Bound once: looking it up, and handing it the callback, would be half of a frame's cost.
        self._ask = window.requestAnimationFrame.bind(window, create_proxy(self._frame))
        self._wake: Callable[[], float] = lambda: 0
        self._stamps: list[float] = []
        self._request, self._wake_at = 0, 0.0

    def start(self, wake: Callable[[], float]) -> None:
        self._wake, self._wake_at, self._stamps = wake, 0, [window.performance.now()]
        self._request = self._ask()

    def stop(self) -> None:
        # Left pending, the frame would start a second loop after a quick resume.
        window.cancelAnimationFrame(self._request)

    def take(self) -> list[float]:
        stamps, self._stamps = self._stamps, self._stamps[-1:]
        return [after - before for before, after in pairwise(stamps)]

    def _frame(self, now: float) -> None:
        self._request = self._ask()
        self._stamps.append(now)
        if now >= self._wake_at:
            self._wake_at = now + self._wake()
