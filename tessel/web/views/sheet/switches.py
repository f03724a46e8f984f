"""Settings: each switch and each list is named for the setting that it shows."""

from tessel.core.session.state import Session
from tessel.web.following import Follower, when_changed
from tessel.web.platform import feedback
from tessel.web.platform.dom import Node


def view(sheet: Node) -> Follower:
    sheet.find(".haptics").flag("hidden", not feedback.can_vibrate())

    def render(session: Session) -> None:
        for switch in sheet.find_all("[role=switch]"):
            switch.element.checked = bool(getattr(session.settings, switch.element.name))
        for choice in sheet.find_all("select"):
            choice.element.value = getattr(session.settings, choice.element.name)
        sheet.find(".speed-options").flag("hidden", not session.settings.speed)

    return when_changed(lambda session: session.settings, render)
