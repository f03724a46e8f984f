"""Draws the picture: into `#pic`, which every tile is a window on, and whole as the reward."""

import re

from tessel.core.pictures.catalogue import PHOTO, SIDE
from tessel.core.session.queries.layers import is_picture_whole
from tessel.core.session.state import Drawing, Session
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import find


def view() -> Follower:
    group, whole = find("#pic"), find(".whole")

    def render(session: Session) -> None:
        shapes = _shapes(session.drawing) if session.drawing else ""
        group.markup(shapes)
        # A copy of its own, since Safari does not animate what it shows through <use>.
        whole.markup(_with_own_ids(shapes) if is_picture_whole(session) else "")
        whole.toggle_class("alive", is_picture_whole(session))

    return when_changed(lambda session: (session.drawing, is_picture_whole(session)), render)


def _shapes(drawing: Drawing) -> str:
    source = drawing.source
    if drawing.picture == PHOTO:
        return f'<image href="{source}" width="{SIDE}" height="{SIDE}"/>'
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]


def _with_own_ids(shapes: str) -> str:
    """When one of two gradients with the same id is removed, Safari stops painting the other."""
    return re.sub(r'\bid="|href="#|url\(#', r"\g<0>whole-", shapes)
