"""A puzzle of the journey: its figures, and its buttons. The rest is any exercise's."""

from tessel.core.extras.journey.course import Idea
from tessel.core.extras.session.journey import offers_own_game, travelling
from tessel.core.extras.text import journey as words
from tessel.core.session.offers import can_undo
from tessel.core.session.state import Session
from tessel.web.following import Follower
from tessel.web.platform.dom import find


def view() -> Follower:
    app, card, controls = find(".app"), find(".exercise"), find(".journey-controls")
    hint = controls.button("hint")

    def render(session: Session) -> None:
        found = travelling(session)
        app.toggle_class("travelling", found is not None)
        app.toggle_class("numberless", bool(found and found[1].puzzle.idea is Idea.NO_NUMBERS))
        card.find(".own-game").flag("hidden", not offers_own_game(session))
        if not found:
            return
        mode, (puzzle, shows_hint) = found
        count = words.stars_on_screen(session, mode, puzzle)
        card.find(".made").text(str(mode.shown.moves))
        card.find(".goal").text(str(puzzle.goal))
        card.find("[role=img]").attribute("data-stars", str(count))
        card.find("[role=img]").attribute("aria-label", words.star_count(count))
        card.toggle_class("met", mode.met)
        controls.button("undo").flag("disabled", not can_undo(mode.shown))
        hint.flag("disabled", mode.met)
        hint.pressed(shows_hint and not mode.met)
        hint.find("small").text(words.hint_cost(mode))
        hint.attribute("aria-description", words.hint_cost(mode))
        controls.button("move-on").toggle_class("primary", mode.met)

    return render
