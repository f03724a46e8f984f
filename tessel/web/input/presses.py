"""Button presses become intents. A button names its own in `data-command`."""

from pyscript import document

from tessel.core.intents import Command
from tessel.web.dom import Js, closest, find, listen
from tessel.web.loop import Loop


def listen_to_presses(loop: Loop) -> None:
    board = find(".board")

    def withhold_focus(event: Js) -> None:
        if closest(event, "[data-command]"):
            event.preventDefault()

    def press(event: Js) -> None:
        if button := closest(event, "[data-command]"):
            if event.detail:
                # Otherwise Space, meant to pause, would press the last button again.
                board.focus()
            loop.dispatch(Command(button.dataset.command))

    listen(document, "mousedown", withhold_focus)
    listen(document, "click", press)
