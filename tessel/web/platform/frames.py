"""The requestAnimationFrame loop."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy


class AnimationFrames:
    def __init__(self) -> None:
        self._proxy = create_proxy(self._frame)
        self._report: Callable[[float], None] | None = None
        self._request, self._last = 0, 0.0

    def start(self, on_frame: Callable[[float], None]) -> None:
        self._report, self._last = on_frame, window.performance.now()
        self._request = window.requestAnimationFrame(self._proxy)

    def stop(self) -> None:
        # Left pending, the frame would start a second loop after a quick resume.
        window.cancelAnimationFrame(self._request)
        self._report = None

    def _frame(self, now: float) -> None:
        if self._report:
            self._request = window.requestAnimationFrame(self._proxy)
            elapsed, self._last = now - self._last, now
            self._report(elapsed)
