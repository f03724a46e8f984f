"""The requestAnimationFrame loop. It asks for frames only while the game is running."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

from tessel.core.intents import Intent, Tick


class Clock:
    def __init__(self, dispatch: Callable[[Intent], None]) -> None:
        self._dispatch = dispatch
        self._on_frame = create_proxy(self._frame)
        self._request: int | None = None
        self._last = 0.0

    def run(self, running: bool) -> None:
        if running and self._request is None:
            self._last = window.performance.now()
            self._request = window.requestAnimationFrame(self._on_frame)
        elif not running and self._request is not None:
            # Left pending, the frame would start a second loop after a quick resume.
            window.cancelAnimationFrame(self._request)
            self._request = None

    def _frame(self, now: float) -> None:
        self._request = window.requestAnimationFrame(self._on_frame)
        elapsed, self._last = now - self._last, now
        self._dispatch(Tick(elapsed))
