"""Keys become intents."""

from tessel.core.input.keys import ARROWS, KeyPress, key_intent
from tessel.core.session.derived import is_sheet_shown, is_studying
from tessel.core.session.intents import Timed
from tessel.web.platform.dom import Js, closest, document, listen
from tessel.web.ports import Loop


def listen_to_keys(loop: Loop) -> None:
    def on_key(event: Js) -> None:
        key, session = event.key, loop.session
        if is_sheet_shown(session):
            return
        # Outside the sheet the only field is a review's slider, which steps by itself.
        if key in ARROWS and is_studying(session) and closest(event, "input"):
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
        speed = session.shown.is_speed and not is_studying(session)
        if intent := key_intent(press, session.settings, speed):
            event.preventDefault()
            loop.dispatch(Timed(intent, event.timeStamp) if speed else intent)

    listen(document, "keydown", on_key)
