"""Draws the picture, the card above the board that shows its progress, and the offer."""

import re

from tessel.core.pictures import PHOTO, SIDE
from tessel.core.puzzle.board import count_home
from tessel.core.puzzle.daily import daily_picture_path
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.game import Game
from tessel.core.session.intents import Command
from tessel.core.session.offers import offer, seems_lost, usual_kind
from tessel.core.session.showing import is_card_lowered, is_picture_whole
from tessel.core.session.state import Drawing, Session
from tessel.core.text import screen
from tessel.core.text.figures import unbroken
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Js, Node, closest, create, document, find, listen


def views(base: str) -> list[Follower]:
    # A browser shows an icon of its own for an image that has failed.
    for outcome in ("error", "load"):
        listen(document, outcome, _note_missing_image, capture=True)
    return [_artwork(), _offers(base)]


def _note_missing_image(event: Js) -> None:
    if image := closest(event, "img"):
        image.classList.toggle("missing", event.type == "error")


def progress() -> Follower:
    count, bar = find(".prog .count"), find(".prog .bar")
    segments: list[Node] = []

    def render(session: Session) -> None:
        board, home = session.board, count_home(session.board)
        count.text(screen.progress(board))
        if len(segments) != len(board) - 1:
            segments[:] = [create("i") for _ in board[1:]]
            bar.children(segments)
        for at, segment in enumerate(segments):
            segment.toggle_class("on", at < home)

    return when_changed(lambda session: (count_home(session.board), len(session.board)), render)


def _offers(base: str) -> Follower:
    app = find(".app")
    line = app.find(".offer")

    def render(session: Session) -> None:
        offered = offer(session)
        line.flag("hidden", offered is None)
        app.toggle_class("offering", offered is not None)
        line.find("span").text(unbroken(screen.offer_line(session)))
        line.find("small").text(unbroken(screen.offer_detail(session)))
        line.toggle_class("today", isinstance(offered, Day))
        line.toggle_class("help", seems_lost(session))
        app.button("decline-help").flag("hidden", not seems_lost(session))
        match offered:
            case Game():
                line.attribute("data-command", "return-to")
                line.attribute("value", offered.id)
            case Day():
                line.attribute("data-command", usual_kind(session))
                line.find("img").attribute("src", base + daily_picture_path(offered))
            case Command():
                line.attribute("data-command", offered)

    return render


def _artwork() -> Follower:
    """Into `#pic`, which every tile is a window on, and whole as the reward."""
    group, whole = find("#pic"), find(".whole")

    def render(session: Session) -> None:
        shapes = _shapes(drawing) if (drawing := session.loaded.drawing) else ""
        group.markup(shapes)
        # A copy of its own, since Safari does not animate what it shows through <use>.
        whole.markup(_with_own_ids(shapes) if is_picture_whole(session) else "")
        # Its moment may have passed under the card, so it has another as the card goes down.
        if is_card_lowered(session) and not whole.element.getAnimations(subtree=True).length:
            whole.toggle_class("alive", False)
            whole.element.getBoundingClientRect()
        for name in ("show", "alive"):
            whole.toggle_class(name, is_picture_whole(session))

    def shown(session: Session) -> object:
        return session.loaded.drawing, is_picture_whole(session), is_card_lowered(session)

    return when_changed(shown, render)


def _shapes(drawing: Drawing) -> str:
    source = drawing.source
    if drawing.picture == PHOTO:
        return f'<image href="{source}" width="{SIDE}" height="{SIDE}"/>'
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]


def _with_own_ids(shapes: str) -> str:
    """When one of two gradients with the same id is removed, Safari stops painting the other."""
    return re.sub(r'\bid="|href="#|url\(#', r"\g<0>whole-", shapes)
