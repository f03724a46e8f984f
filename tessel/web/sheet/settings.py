"""Settings: each switch is named for the setting that it holds."""

from tessel.core.intents import Choose
from tessel.core.session import Session
from tessel.web.dom import Js, Node
from tessel.web.loop import Loop


class SettingsSection:
    def __init__(self, sheet: Node, loop: Loop) -> None:
        def on_change(event: Js) -> None:
            loop.dispatch(Choose(event.target.name, event.target.checked))

        self._switches = sheet.find_all("[role=switch]")
        sheet.find(".settings").on("change", on_change)

    def render(self, session: Session, opening: bool) -> None:
        for switch in self._switches:
            switch.element.checked = bool(getattr(session.settings, switch.element.name))
