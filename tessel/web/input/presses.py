"""Clicks become intents, whether from a finger, a mouse, a key or assistive technology."""

from tessel.core.input.buttons import button_intent
from tessel.core.session.intents import Seek, Tap
from tessel.web.input.due_press import DuePress
from tessel.web.platform.dom import Js, closest, document, find, listen, window
from tessel.web.ports import Loop


def listen_to_presses(loop: Loop, due_press: DuePress) -> None:
    board, page = find(".board"), find("body")

    def withhold_focus(event: Js) -> None:
        if closest(event, ".app [data-command]"):
            event.preventDefault()

    def press(event: Js) -> None:
        if button := closest(event, "[data-command]"):
            if event.detail:
                # Otherwise Space, meant to pause, would press the last button again.
                board.focus()
            if intent := button_intent(button.dataset.command, button.value, loop.session):
                loop.dispatch(intent, due_press.stamp or event.timeStamp)
        elif tile := closest(event, ".t:not(.last)"):
            loop.dispatch(Tap(loop.session.board.index(int(tile.dataset.tile))), event.timeStamp)
        elif closest(event, ".peek, .whole"):
            loop.dispatch(Tap(0))

    listen(document, "mousedown", withhold_focus)
    listen(document, "click", press)
    find(".scrubber").on("input", lambda event: loop.dispatch(Seek(int(event.target.value))))

    # The focus ring is for the keyboard, so the page notes which was used last.
    page.toggle_class("pointing", window.matchMedia("(hover: none)").matches)
    listen(window, "pointerdown", lambda _: page.toggle_class("pointing", True))
    # Tabbing in from the browser's own controls sends the page only the key's release.
    for event in ("keydown", "keyup"):
        listen(window, event, lambda _: page.toggle_class("pointing", False))
