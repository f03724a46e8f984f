"""What the app offers to the parts that it wires together."""

from typing import Protocol

from tessel.core.intents import Intent
from tessel.core.session import Session


class Loop(Protocol):
    session: Session

    def dispatch(self, intent: Intent) -> None: ...
