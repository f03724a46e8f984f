"""The card above the board: progress, Redo, and the offer beneath it."""

from tessel.core.puzzle.board import count_home
from tessel.core.puzzle.daily import daily_picture_path
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.game import Game
from tessel.core.session.intents import Command
from tessel.core.session.queries.offers import can_redo, offer
from tessel.core.session.state import Session
from tessel.core.text import screen
from tessel.core.text.figures import unbroken
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, create, find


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


def offers(base: str) -> Follower:
    app = find(".app")
    line, redos = app.find(".offer"), app.find_all(".redo")

    def render(session: Session) -> None:
        offered = offer(session)
        line.flag("hidden", offered is None)
        app.toggle_class("offering", offered is not None)
        line.find("span").text(unbroken(screen.offer_line(session)))
        line.find("small").text(unbroken(screen.offer_detail(session)))
        line.toggle_class("today", isinstance(offered, Day))
        match offered:
            case Game():
                line.attribute("data-command", "return-to")
                line.attribute("value", offered.id)
            case Day():
                line.attribute("data-command", "daily")
                line.find("img").attribute("src", base + daily_picture_path(offered))
            case Command():
                line.attribute("data-command", offered)
        for redo in redos:
            redo.flag("hidden", not can_redo(session))

    return render
