"""Settings: each switch is named for the setting that it shows."""

from tessel.core.session.state import Session
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    def render(session: Session) -> None:
        for switch in sheet.find_all("[role=switch]"):
            switch.element.checked = bool(getattr(session.settings, switch.element.name))

    return when_changed(lambda session: session.settings, render)
