"""The quiet line above the board, and Redo. Each shows only when it has something to offer."""

from tessel.core.puzzle.game import Game
from tessel.core.session.offers import can_redo, suggestion
from tessel.core.session.state import Session
from tessel.core.text import screen
from tessel.core.text.figures import unbroken
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import find


def view() -> Follower:
    band, redo = find(".band"), find(".prog .redo")

    def render(session: Session) -> None:
        suggested = suggestion(session)
        band.flag("hidden", suggested is None)
        band.text(unbroken(screen.suggestion_line(session)))
        band.attribute("data-command", "return-to" if isinstance(suggested, Game) else "daily")
        band.attribute("value", suggested.id if isinstance(suggested, Game) else "")
        redo.flag("hidden", not can_redo(session))

    def offers(session: Session) -> object:
        return suggestion(session), can_redo(session), session.records, session.daily_results

    return when_changed(offers, render)
