"""The card above the board: progress, a friend's progress, Redo, and the offer beneath it."""

from tessel.core.puzzle.board import count_home
from tessel.core.puzzle.game import Game
from tessel.core.session.queries.board import rivals_tiles_home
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


def rival() -> Follower:
    """A friend's solve shows only as a count of tiles at home, so it gives no move away."""
    badge = find(".rival")

    def render(session: Session) -> None:
        home, tiles = rivals_tiles_home(session), len(session.board) - 1
        badge.flag("hidden", home is None)
        if home is not None:
            badge.variable("--share", round(home / tiles, 3))
            badge.find("b").text(str(home))
            badge.attribute("aria-label", screen.rival_label(home, tiles))

    return when_changed(lambda session: (rivals_tiles_home(session), session.game.id), render)


def offers() -> Follower:
    line, redo = find(".offer"), find(".prog .redo")

    def render(session: Session) -> None:
        offered = offer(session)
        line.flag("hidden", offered is None)
        line.text(unbroken(screen.offer_line(session)))
        line.attribute("data-command", "return-to" if isinstance(offered, Game) else "daily")
        line.attribute("value", offered.id if isinstance(offered, Game) else "")
        redo.flag("hidden", not can_redo(session))

    return render
