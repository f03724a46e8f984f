"""Draws the result card."""

from tessel.core.session.places import is_a_try
from tessel.core.session.state import Card, Finished, Session
from tessel.core.text import result_card, screen
from tessel.core.text.figures import clock, unbroken
from tessel.web.following import Follower
from tessel.web.platform.dom import find
from tessel.web.views.panels import show_figure


def view() -> Follower:
    card = find(".result")
    tag, heading, verdict = map(card.find, (".tag", "h2", ".verdict"))
    moves, time, best = map(card.find, (".moves b", ".time b", ".best b"))
    best_label = card.find(".best span")

    def render(session: Session) -> None:
        result = session.mode
        is_up = isinstance(result, Finished) and result.card is Card.UP
        card.toggle_class("show", is_up)
        card.flag("inert", not is_up)
        # A card on its way down keeps the words it had.
        if isinstance(result, Finished) and is_up:
            tag.text(result_card.tag(result))
            tag.toggle_class("new-best", result.new_best)
            heading.text(words := result_card.heading(result))
            heading.variable("--letters", len(words))
            show_figure(moves, str(result.game.moves))
            show_figure(time, clock(result.game.seconds))
            show_figure(best, screen.best_figure(session))
            best_label.text(screen.best_label(session))
            card.toggle_class("daily", result.game.deal.day is not None)
            verdict.text(unbroken(result_card.verdict(session, result)))
            card.button("leave").flag("hidden", not is_a_try(session))
            card.button("shuffle").flag("hidden", is_a_try(session))

    return render
