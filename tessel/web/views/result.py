"""Draws the result card."""

from tessel.core.puzzle.runs import Solution
from tessel.core.session.state import Card, Finished, Session
from tessel.core.text import result_card, screen
from tessel.core.text.figures import clock, unbroken
from tessel.web.following import Follower
from tessel.web.platform.dom import find
from tessel.web.views.panels import show_figure


def view() -> Follower:
    card = find(".result")
    tag, heading, par, remark = map(card.find, (".tag", "h2", ".par", ".remark"))
    moves, time, best = map(card.find, (".moves b", ".time b", ".best b"))
    best_label, watch = card.find(".best span"), card.button("watch")

    def render(session: Session) -> None:
        result = session.mode
        is_up = isinstance(result, Finished) and result.card is Card.UP
        card.toggle_class("show", is_up)
        card.flag("inert", not is_up)
        # A card on its way down keeps the words it had.
        if isinstance(result, Finished) and is_up:
            tag.text(result_card.tag(result))
            tag.toggle_class("new-best", result.new_best)
            heading.text(result_card.heading(result))
            show_figure(moves, str(result.game.moves))
            show_figure(time, clock(result.game.seconds))
            show_figure(best, screen.best_figure(session))
            best_label.text(screen.best_label(session))
            card.toggle_class("daily", result.game.deal.day is not None)
            card.find(".next").text(result_card.next_daily(session))
            par.text(unbroken(result_card.par_line(result)))
            remark.text(unbroken(result_card.remarks(session, result)))
            target = result.game.deal.target
            card.button("review").flag("hidden", not result.solve.log)
            card.button("watch-friend").flag("hidden", not (target and target.race))
            watch.flag("disabled", not isinstance(result.par, Solution))

    return render
