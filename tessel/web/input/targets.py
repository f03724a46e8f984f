"""Describes what a pointer event is on, and what made it, in the core's terms."""

from tessel.core.input.buttons import STEPPERS
from tessel.core.input.contacts import Area, Device, Role, Target
from tessel.web.platform.dom import Js, closest, document, window

_CONTROLS_AND_LAYERS = "button, a, label, textarea, dialog, .panel"


def is_on_board(event: Js) -> bool:
    """On the board, and not on a panel that covers it."""
    return bool(closest(event, ".board")) and not closest(event, ".panel")


def target_of(event: Js) -> Target:
    if is_on_board(event):
        return Target(Area.BOARD)
    area = Area.CARD if closest(event, ".result") else Area.PAGE
    element = closest(event, _CONTROLS_AND_LAYERS)
    return Target(area, _role_of(element), element, _can_scroll(event))


def device_of(event: Js) -> Device:
    # VoiceOver's pointer is under a pixel wide. TalkBack's is a mouse that does not press.
    if event.width < 1 or (event.width == 1 and not event.pressure):
        return Device.SIZELESS
    return Device.MOUSE if event.pointerType == "mouse" else Device.FINGER


def _role_of(element: Js | None) -> Role:
    if element and element.matches("button:enabled"):
        return Role.STEPPER if element.getAttribute("data-command") in STEPPERS else Role.BUTTON
    return Role.BUILT_IN if element and element.matches("a, label") else Role.NONE


def _can_scroll(event: Js) -> bool:
    root = document.documentElement
    return any(
        getattr(element, "scrollHeight", 0) > getattr(element, "clientHeight", 0)
        and (element == root or window.getComputedStyle(element).overflowY == "auto")
        for element in event.composedPath()
    )
