"""What the extras add around the board: the way back, speed mode's look, and a result's meaning."""

from tessel.core.extras.records.settling import Pace
from tessel.core.extras.session.speed_times import is_speeding
from tessel.core.extras.text import daily
from tessel.core.extras.text.screen import back_label
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.deal import Kind
from tessel.core.session.showing import is_card_up
from tessel.core.session.state import Controls, Session
from tessel.core.text.figures import unbroken
from tessel.web.following import Follower
from tessel.web.platform.dom import find


def views() -> list[Follower]:
    return [_way_back(), _speed_look(), _meaning()]


def _way_back() -> Follower:
    back = find("header").button("leave")

    def render(session: Session) -> None:
        back.flag("hidden", not session.behind)
        back.attribute("aria-label", back_label(session))

    return render


def _speed_look() -> Follower:
    app = find(".app")

    def render(session: Session) -> None:
        app.toggle_class("speed", session.shown.deal.kind is Kind.SPEED)
        app.toggle_class("speeding", is_speeding(session))
        app.toggle_class("armed", session.status.controls is Controls.ARMED_MOUSE)
        app.attribute("data-tiles", session.settings.speed_tiles)

    return render


def _meaning() -> Follower:
    """A card on its way down keeps the words that it had."""
    card = find(".result")
    grid, key = card.find(".story"), card.find(".key")
    squares = grid.find_all("i")
    for pace in Pace:
        key.find(f"[data-pace={pace}] + span").text(daily.pace_label(pace))

    def render(session: Session) -> None:
        if not (session.result and is_card_up(session)):
            return
        card.find(".verdict").text(unbroken(verdict(session, session.result)))
        tiles = daily.story(session.result.solve)
        grid.flag("hidden", not tiles)
        key.flag("hidden", not tiles)
        grid.attribute("aria-label", daily.story_in_words(tiles))
        for square, pace in zip(squares, tiles, strict=False):
            square.attribute("data-pace", pace)

    return render
