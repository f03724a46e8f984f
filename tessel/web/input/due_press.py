"""Holds a finger's press of a button until the browser's own click, if one is coming.

Safari shares, copies and opens a file picker most surely inside that click. A finger that drifted
or overlapped another gets none, and is not kept waiting for long.
"""

from tessel.web.platform.dom import Js, Timer, find

_PATIENCE_MS = 80
_DEAD = "[inert] *, body:has(dialog[open]) .app *"


class DuePress:
    def __init__(self) -> None:
        self._button: Js | None = None
        self._lifted_ms = 0.0
        self.stamp: float | None = None
        """While a press is being delivered, when its finger lifted."""
        self._board = find(".board")
        self._timeout = Timer(_PATIENCE_MS, self.deliver)

    def hold(self, button: Js, lifted_ms: float) -> None:
        self._button, self._lifted_ms = button, lifted_ms
        self._timeout.set()

    def deliver(self) -> None:
        button, self._button = self._button, None
        # click() spares a disabled button, but not one that has gone inert or out of sight.
        if button and button.getClientRects().length and not button.matches(_DEAD):
            self._board.focus()  # Otherwise Space, meant to pause, could press a button.
            self.stamp = self._lifted_ms
            button.click()
            self.stamp = None
