"""Stops the second half of a double tap before any listener of any layer can act on it."""

from tessel.core.input.contacts import Point
from tessel.core.input.double_tap import Press, is_stray
from tessel.web.platform.dom import Js, closest, listen, window

_CONTROLS = "button:not(.t), a, label, dialog, .peek, .panel, .board"


class StrayTapGuard:
    def __init__(self) -> None:
        self._down: dict[int, tuple[Js, Point]] = {}
        self._last: Press | None = None
        self._before_last: Press | None = None
        self._stray = False
        listen(window, "pointerdown", self._on_down, capture=True)
        listen(window, "pointerup", self._on_up, capture=True)
        listen(window, "pointercancel", self._on_cancel, capture=True)
        for event in ("mousedown", "click"):  # A finger's mousedown comes after it has lifted.
            listen(window, event, self._swallow, capture=True)

    def _on_down(self, event: Js) -> None:
        self._stray = False
        self._down[event.pointerId] = (closest(event, _CONTROLS), _point(event))

    def _on_cancel(self, event: Js) -> None:
        self._down.pop(event.pointerId, None)

    def _on_up(self, event: Js) -> None:
        if (down := self._down.pop(event.pointerId, None)) is None:
            return
        press = Press(*down, _point(event))
        self._stray = self._last is not None and is_stray(self._last, press)
        self._before_last, self._last = self._last, press
        if self._stray:
            event.preventDefault()

    def _swallow(self, event: Js) -> None:
        if event.detail and (self._stray or self._has_strayed_since(event)):
            self._stray = event.type != "click"
            event.preventDefault()
            event.stopPropagation()

    def _has_strayed_since(self, event: Js) -> bool:
        """A click is aimed afresh, and a layer that was downloading may have opened meanwhile."""
        first, second = self._before_last, self._last
        aimed = second and second._replace(target=closest(event, _CONTROLS))
        return bool(first and aimed and is_stray(first, aimed))


def _point(event: Js) -> Point:
    return Point(event.clientX, event.clientY, event.timeStamp)
