"""The photo being cropped."""

from tessel.core.extras.session.sheet import Cropping, sheet_of
from tessel.core.session.state import Session
from tessel.web.extras.platform import images
from tessel.web.following import Follower, on_each_step
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    canvas, slider = sheet.find(".crop canvas"), sheet.find(".crop input")

    def render(before: Session | None, session: Session) -> None:
        was, cropping = _cropping(before), _cropping(session)
        if cropping and cropping is not was:
            images.draw(cropping.image, cropping.crop, canvas.element)
            slider.element.value = cropping.crop.zoom
        if cropping and not was:
            canvas.focus()

    return on_each_step(render)


def _cropping(session: Session | None) -> Cropping | None:
    return sheet.cropping if session and (sheet := sheet_of(session)) else None
