"""The settings that change how the whole page looks."""

from tessel.core.session.state import Session
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import find

# When the dark styles and the dark theme colour apply. The page's head has the same table.
_DARK_WHEN = {"light": "not all", "dark": "all", "system": "(prefers-color-scheme: dark)"}


def view() -> Follower:
    app, dark = find(".app"), find("head").find_all("[data-dark]")

    def render(session: Session) -> None:
        for element in dark:
            element.attribute("media", _DARK_WHEN[session.settings.theme])
        app.toggle_class("large-numbers", session.settings.large_numbers)
        app.attribute("data-tiles", session.settings.speed_tiles)
        app.attribute("data-picture", str(session.game.picture))

    return when_changed(lambda session: (session.settings, session.game.picture), render)
