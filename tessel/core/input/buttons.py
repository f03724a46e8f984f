"""What buttons mean. Each names its intent in `data-command`, with a `value` if it needs one."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from tessel.core.session.intents import ChoosePicture, Command, Intent, ReturnTo, ShowPage
from tessel.core.session.showing import shown_notice
from tessel.core.session.state import Session

Buttons: TypeAlias = Mapping[str, Callable[[str], Intent]]
"""For each button that has a value, the intent that it makes of it."""

BUTTONS: Buttons = {
    "choose-picture": lambda value: ChoosePicture(int(value)),
    "show-page": ShowPage,
    "return-to": ReturnTo,
}
STEPPERS = ("undo", "redo", "push", "turn-month")
"""The commands for which each of several quick presses counts."""


def button_intent(command: str, value: str, session: Session, buttons: Buttons) -> Intent | None:
    if command == "answer":
        return (notice := shown_notice(session)) and notice.answer
    return buttons[command](value) if command in buttons else Command(command)
