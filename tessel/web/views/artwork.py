"""Draws the picture into `#pic`, which every tile is a window on."""

from tessel.core.pictures.catalogue import PHOTO, SIDE
from tessel.core.session.state import Drawing, Session
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import find


def view() -> Follower:
    group = find("#pic")

    def render(session: Session) -> None:
        if session.drawing:
            group.markup(_shapes(session.drawing))

    return when_changed(lambda session: session.drawing, render)


def _shapes(drawing: Drawing) -> str:
    picture, source = drawing
    if picture == PHOTO:
        return f'<image href="{source}" width="{SIDE}" height="{SIDE}"/>'
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
