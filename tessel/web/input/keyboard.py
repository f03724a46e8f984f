"""Keys become intents."""

from tessel.core.input.keys import ARROWS, KeyPress, key_intent
from tessel.core.session.intents import Command, Push, kind_of
from tessel.core.session.state import Controls
from tessel.web.app import App
from tessel.web.platform.assistive import reveal_board
from tessel.web.platform.dom import Js, closest, document, listen, window

_COMPOSING = 229


def listen_to_keys(app: App) -> None:
    # Measuring the page would slow every key, so it is left to windows that are too small for it.
    may_scroll = window.matchMedia("(height < 50em), (width < 20em)")

    def on_key(event: Js) -> None:
        key, session = event.key, app.session
        # Safari ends a composition before the key that ends it, and marks that key with this code.
        if event.isComposing or event.keyCode == _COMPOSING:
            return
        if key in ARROWS and session.is_covered and closest(event, "input"):
            return  # A review's slider steps by itself.
        # A pointer never leaves focus on a button, so this one was chosen by keyboard.
        on_a_button = key == " " and bool(closest(event, "[data-command]"))
        press = KeyPress(
            key,
            event.code,
            event.ctrlKey or event.metaKey,
            event.altKey,
            event.repeat,
            event.shiftKey,
            on_a_button,
        )
        if key == " " and not (session.sheet or press.is_for_its_button):
            event.preventDefault()  # Even a held Space must not scroll the page.
        if intent := key_intent(press, session):
            event.preventDefault()
            moves_a_tile = kind_of(intent) in (Push, Command.UNDO, Command.REDO)
            if moves_a_tile and session.status.controls is not Controls.KEYS:
                app.dispatch(Controls.KEYS)
            app.dispatch(intent, event.timeStamp)
            if app.session.board != session.board and may_scroll.matches:
                reveal_board(app.session.board)

    listen(document, "keydown", on_key)
