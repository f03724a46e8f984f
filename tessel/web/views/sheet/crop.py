"""The photo being cropped."""

from tessel.core.session.state import Cropping, Session
from tessel.web.following import Follower, on_each_step
from tessel.web.platform import images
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
    return session.sheet.cropping if session and session.sheet else None
