"""Taps, swipes and button presses become intents."""

from collections.abc import Callable
from typing import NamedTuple

from pyscript import document, window

from tessel.core.controls import swipe_intent
from tessel.core.intents import Command, Intent, Tap
from tessel.web.board_view import BoardView
from tessel.web.dom import Js, closest, listen

# The click that ends a swipe comes at once, if it comes at all.
_SWIPE_CLICK_MS = 100


class _Touch(NamedTuple):
    pointer: int
    x: float
    y: float


class Pointer:
    def __init__(self, board: BoardView, dispatch: Callable[[Intent], None]) -> None:
        self._board = board
        self._dispatch = dispatch
        self._touch: _Touch | None = None
        self._swiped_at: float | None = None
        # The pointer is not captured, since that would take clicks away from the tiles.
        listen(board.frame.element, "pointerdown", self._down)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", self._release)
        listen(board.frame.element, "touchmove", self._drag, passive=False)
        listen(board.frame.element, "click", self._tap)
        listen(board.frame.element, "contextmenu", self._hold)
        listen(document, "mousedown", self._withhold_focus)
        listen(document, "click", self._press)
        # iOS applies :active only on a page that listens for touches.
        listen(document, "touchstart", lambda _: None, passive=True)

    def _down(self, event: Js) -> None:
        self._swiped_at = None
        if event.button == 0 and (self._touch is None or event.isPrimary):
            self._touch = _Touch(event.pointerId, event.clientX, event.clientY)

    def _release(self, event: Js) -> _Touch | None:
        touch = self._touch
        if touch is None or touch.pointer != event.pointerId:
            return None
        self._touch = None
        return touch

    def _drag(self, event: Js) -> None:
        # Unless a swipe is claimed, Chrome spends the next tap on stopping its unseen fling.
        touch, finger = self._touch, event.changedTouches.item(0)
        if (
            touch
            and event.cancelable
            and swipe_intent(finger.clientX - touch.x, finger.clientY - touch.y)
        ):
            event.preventDefault()

    def _up(self, event: Js) -> None:
        touch = self._release(event)
        if touch and (push := swipe_intent(event.clientX - touch.x, event.clientY - touch.y)):
            self._swiped_at = event.timeStamp
            self._dispatch(push)

    def _tap(self, event: Js) -> None:
        swiped_at, self._swiped_at = self._swiped_at, None
        if event.detail and swiped_at and event.timeStamp - swiped_at < _SWIPE_CLICK_MS:
            return
        if closest(event, ".peek"):
            self._dispatch(Command.RESUME)
        elif closest(event, ".cells") and (cell := self._board.cell_clicked(event)) is not None:
            self._dispatch(Tap(cell))

    def _hold(self, event: Js) -> None:
        if self._touch:
            event.preventDefault()

    def _withhold_focus(self, event: Js) -> None:
        if closest(event, "[data-command]"):
            event.preventDefault()

    def _press(self, event: Js) -> None:
        if button := closest(event, "[data-command]"):
            if event.detail:
                # Otherwise Space, meant to pause, would press the last button again.
                self._board.frame.focus()
            self._dispatch(Command(button.dataset.command))
