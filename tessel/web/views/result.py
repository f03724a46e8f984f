"""Draws the result card."""

from tessel.core.puzzle.daily import daily_picture_path
from tessel.core.session.offers import card_offers_today, is_new_best
from tessel.core.session.state import Card, Finished, Session
from tessel.core.text import screen
from tessel.core.text.figures import clock
from tessel.web.following import Follower
from tessel.web.platform.dom import find
from tessel.web.views.panels import show_figure


def view(base: str) -> Follower:
    card = find(".result")
    tag, heading = card.find(".tag"), card.find("h2")
    moves, time, best = map(card.find, (".moves b", ".time b", ".best b"))
    best_label, today = card.find(".best span"), card.button("daily")

    def render(session: Session) -> None:
        result = session.mode
        is_up = isinstance(result, Finished) and result.card is Card.UP
        card.toggle_class("show", is_up)
        card.flag("inert", not is_up)
        # A card on its way down keeps the words it had.
        if isinstance(result, Finished) and is_up:
            tag.text(screen.result_tag(session, result))
            tag.toggle_class("new-best", is_new_best(session, result))
            heading.text(words := screen.result_heading(result))
            heading.variable("--letters", len(words))
            show_figure(moves, str(result.game.moves))
            show_figure(time, clock(result.game.seconds))
            show_figure(best, screen.best_figure(session))
            best_label.text(screen.best_label(session))
            card.toggle_class("daily", result.game.deal.day is not None)
            offers_today = card_offers_today(session, result)
            today.flag("hidden", not offers_today)
            if offers_today:
                today.find("img").attribute("src", base + daily_picture_path(session.now.day))

    return render
