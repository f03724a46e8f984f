"""Draws the result card."""

from tessel.core.pictures import picture_path
from tessel.core.puzzle.daily import daily_picture
from tessel.core.session.offers import card_buttons, next_picture, shows_new_best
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
    best_label, steps, quiet = map(card.find, (".best span", ".actions", ".quiet"))

    rows = [
        {one.element.dataset.command: one for one in row.find_all("button")}
        for row in (steps, quiet)
    ]

    def show_buttons(session: Session, result: Finished) -> None:
        commands, picture = card_buttons(session, result), next_picture(session)
        for row, shown in zip(rows, commands, strict=True):
            for command, button in row.items():
                button.flag("hidden", command not in shown)
            row["choose-picture"].attribute("value", str(picture))
        steps.button("move-on").text(screen.next_step_label(session, result.game.deal))
        pictures = {"choose-picture": picture, "daily": daily_picture(session.now.day)}
        if (step := commands[0][-1]) in pictures:
            steps.button(step).find("img").attribute("src", base + picture_path(pictures[step]))

    def render(session: Session) -> None:
        result = session.mode
        is_up = isinstance(result, Finished) and result.card is Card.UP
        card.toggle_class("show", is_up)
        card.flag("inert", not is_up)
        # A card on its way down keeps the words it had.
        if isinstance(result, Finished) and is_up:
            tag.text(screen.result_tag(session, result))
            tag.toggle_class("new-best", shows_new_best(session, result))
            heading.text(words := screen.result_heading(result))
            heading.variable("--letters", len(words))
            show_figure(moves, str(result.game.moves))
            show_figure(time, clock(result.game.seconds))
            show_figure(best, screen.best_figure(session))
            best_label.text(screen.best_label(session))
            card.toggle_class("daily", result.game.deal.day is not None)
            show_buttons(session, result)

    return render
