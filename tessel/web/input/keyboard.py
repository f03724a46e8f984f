"""Keys become intents."""

from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.session.derived import is_sheet_shown, is_studying
from tessel.core.session.intents import Timed
from tessel.web.platform.dom import Js, closest, document, listen
from tessel.web.ports import Loop

# Outside the sheet the only field is a slider, which has no use for these two keys.
_FIELDS, _NEVER_A_FIELDS = ("INPUT", "TEXTAREA", "SELECT"), (" ", "Escape")


def listen_to_keys(loop: Loop) -> None:
    def on_key(event: Js) -> None:
        key = event.key
        if is_sheet_shown(loop.session) or (
            event.target.nodeName in _FIELDS and key not in _NEVER_A_FIELDS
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
        speed = loop.session.game.is_speed and not is_studying(loop.session)
        if intent := key_intent(press, loop.session.settings, speed):
            event.preventDefault()
            loop.dispatch(Timed(intent, event.timeStamp) if speed else intent)

    listen(document, "keydown", on_key)
