"""Keys become intents."""

from collections.abc import Callable

from pyscript import document

from tessel.core.controls import KeyPress, key_intent
from tessel.core.intents import Intent
from tessel.web.dom import Js, closest, listen

_TEXT_FIELDS = ("INPUT", "TEXTAREA", "SELECT")


def listen_to_keys(dispatch: Callable[[Intent], None]) -> None:
    def on_key(event: Js) -> None:
        key = event.key
        if event.target.nodeName in _TEXT_FIELDS:
            return
        if key == " ":
            # A pointer never leaves focus on a button, so this one was chosen by keyboard.
            if closest(event, "button:not(.t)") and not event.repeat:
                return
            event.preventDefault()  # Even a held Space must not scroll the page.
        press = KeyPress(
            key,
            event.code,
            event.ctrlKey or event.metaKey,
            event.altKey,
            event.repeat,
            event.shiftKey,
        )
        if intent := key_intent(press):
            event.preventDefault()
            dispatch(intent)

    listen(document, "keydown", on_key)
