"""Draws the result card."""

from tessel.core.session.state import Card, Finished, Route, Session
from tessel.core.text import result_card, screen
from tessel.core.text.figures import clock, unbroken
from tessel.web.following import Follower
from tessel.web.platform.dom import find
from tessel.web.views.panels import show_figure


def view() -> Follower:
    card = find(".result")
    tag, heading, par, aside = map(card.find, (".tag", "h2", ".par", ".aside"))
    moves, time, best = card.find_all(".figures b")
    best_label, watch = card.find(".best span"), card.find('[data-command="watch"]')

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
            aside.text(unbroken(result_card.aside(session, result)))
            target = result.game.deal.target
            card.find('[data-command="review"]').flag("hidden", not result.solve.log)
            card.find('[data-command="watch-friend"]').flag("hidden", not (target and target.race))
            watch.flag("disabled", not isinstance(result.par, Route))

    return render
