"""Keys become intents."""

from tessel.core.input.keys import ARROWS, KeyPress, key_intent
from tessel.core.session.state import Reviewing
from tessel.web.platform.dom import Js, closest, document, listen
from tessel.web.ports import Loop


def listen_to_keys(loop: Loop) -> None:
    def on_key(event: Js) -> None:
        key = event.key
        # The sheet's controls take their own keys, and so does a review's slider.
        if loop.session.sheet or (
            key in ARROWS and isinstance(loop.session.mode, Reviewing) and closest(event, "input")
        ):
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
        if intent := key_intent(press, loop.session):
            event.preventDefault()
            loop.dispatch(intent, event.timeStamp)

    listen(document, "keydown", on_key)
