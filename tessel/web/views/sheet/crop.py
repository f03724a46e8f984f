"""The photo being cropped, which takes the place of the sheet's sections."""

from tessel.core.session.state import Cropping, Session
from tessel.web.following import Follower, on_each_step
from tessel.web.platform import images
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    canvas, slider = sheet.find(".crop canvas"), sheet.find(".crop input")

    def render(before: Session | None, session: Session) -> None:
        was, cropping = _cropping(before), _cropping(session)
        sheet.toggle_class("cropping", cropping is not None)
        if cropping and cropping is not was:
            images.draw(cropping.image, cropping.crop, canvas.element)
            slider.element.value = cropping.crop.zoom
        if cropping and not was:
            canvas.focus()
        elif was and not cropping:
            sheet.find(".choose-photo").element.focus()

    return on_each_step(render)


def _cropping(session: Session | None) -> Cropping | None:
    return session.sheet.cropping if session and session.sheet else None
