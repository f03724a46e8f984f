"""A puzzle with no clock: its figures, and its buttons. The rest is any exercise's."""

from tessel.core.extras.journey.course import Idea
from tessel.core.extras.session import mini, unclocked
from tessel.core.extras.session.journey import offers_own_game, travelling
from tessel.core.extras.session.modes import Wrapped
from tessel.core.extras.text import unclocked as words
from tessel.core.extras.text.journey import star_count
from tessel.core.session.offers import can_undo
from tessel.core.session.state import Session
from tessel.web.following import Follower
from tessel.web.platform.dom import find


def view() -> Follower:
    app, card, controls = find(".app"), find(".exercise"), find(".unclocked-controls")
    hint, stars = controls.button("hint"), card.find("[role=img]")
    buttons = {one.element.dataset.command: one for one in controls.find_all("button")}

    def render(session: Session) -> None:
        mode, found = unclocked.on_screen(session), travelling(session)
        shown = session.mode if isinstance(session.mode, Wrapped) else mode
        app.toggle_class("unclocked", shown is not None)
        app.toggle_class("travelling", found is not None)
        app.toggle_class("numberless", bool(found and found[1].puzzle.idea is Idea.NO_NUMBERS))
        card.find(".own-game").flag("hidden", not offers_own_game(session))
        card.find(".to-table").flag("hidden", not (mode and mode.met and mini.on_screen(session)))
        commands = unclocked.buttons(shown) if shown else ()
        for command, button in buttons.items():
            button.flag("hidden", command not in commands)
        if not mode:
            return
        count = words.stars_on_screen(session, mode)
        card.find(".made").text(str(mode.shown.moves))
        card.find(".goal").text(str(mode.goal))
        stars.attribute("data-stars", str(count))
        stars.attribute("aria-label", star_count(count))
        card.toggle_class("met", mode.met)
        controls.button("undo").flag("disabled", not can_undo(mode.shown))
        hint.flag("disabled", mode.met)
        hint.pressed(mode.shows_hint and not mode.met)
        hint.find("small").text(words.hint_cost(mode))
        hint.attribute("aria-description", words.hint_cost(mode))
        controls.button("move-on").find("span").text(words.move_on_label(session, mode))
        controls.button("move-on").toggle_class("primary", mode.met and found is not None)

    return render
