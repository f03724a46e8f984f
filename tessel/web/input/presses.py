"""Clicks become intents, whether from a finger, a mouse, a key or assistive technology."""

import asyncio

from tessel.core.input.buttons import button_intent
from tessel.core.session.intents import Tap
from tessel.web.app import App
from tessel.web.following import again
from tessel.web.platform.dom import Js, closest, document, find, listen, window

_PATIENCE_SECONDS = 0.08
_DEAD = "[inert] *, body:has(dialog[open]) .app *"


class DuePress:
    """Holds a finger's press of a button until the browser's own click, if one is coming.

    Safari shares, copies and opens a file picker most surely inside that click. A finger that
    drifted or overlapped another gets none, and is not kept waiting for long.
    """

    def __init__(self) -> None:
        self._button: Js | None = None
        self._lifted_ms = 0.0
        self.stamp: float | None = None
        """While a press is being delivered, when its finger lifted."""
        self._board = find(".board")
        self._timeout: asyncio.Handle | None = None

    def hold(self, button: Js, lifted_ms: float) -> None:
        self._button, self._lifted_ms = button, lifted_ms
        self._timeout = again(self._timeout, _PATIENCE_SECONDS, self.deliver)

    def deliver(self) -> None:
        button, self._button = self._button, None
        # click() spares a disabled button, but not one that has gone inert or out of sight.
        if button and button.getClientRects().length and not button.matches(_DEAD):
            self._board.focus()  # Otherwise Space, meant to pause, could press a button.
            self.stamp = self._lifted_ms
            button.click()
            self.stamp = None


def listen_to_presses(app: App, due_press: DuePress) -> None:
    board, page = find(".board"), find("body")

    def withhold_focus(event: Js) -> None:
        if closest(event, ".app [data-command]"):
            event.preventDefault()

    def press(event: Js) -> None:
        if button := closest(event, "[data-command]"):
            if event.detail:
                # Otherwise Space, meant to pause, would press the last button again.
                board.focus()
            name, value = button.dataset.command, button.value
            if intent := button_intent(name, value, app.session, app.core.buttons):
                app.dispatch(intent, due_press.stamp or event.timeStamp)
        elif tile := closest(event, ".t:not(.last)"):
            app.dispatch(Tap(app.session.board.index(int(tile.dataset.tile))), event.timeStamp)
        elif closest(event, ".peek, .whole"):
            app.dispatch(Tap(0))

    listen(document, "mousedown", withhold_focus)
    listen(document, "click", press)

    # The focus ring is for the keyboard, so the page notes which was used last.
    page.toggle_class("pointing", window.matchMedia("(hover: none)").matches)
    listen(window, "pointerdown", lambda _: page.toggle_class("pointing", True))
    # Tabbing in from the browser's own controls sends the page only the key's release.
    for event in ("keydown", "keyup"):
        listen(window, event, lambda _: page.toggle_class("pointing", False))
