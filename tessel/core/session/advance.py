"""The one function that advances a session. It hands each intent to the reducer for it."""

from tessel.core.session import (
    dealing,
    finished,
    other_tabs,
    picture_keeping,
    playing,
    record_keeping,
    surroundings,
    watching,
)
from tessel.core.session import sheet as more
from tessel.core.session.intents import Intent, Push, Tap, Tick
from tessel.core.session.state import Finished, Playing, Session, Watching, World

# These apply in any mode. Each gives None for an intent that is not its own.
_IN_ANY_MODE = (
    dealing.advance,
    more.advance,
    picture_keeping.advance,
    record_keeping.advance,
    other_tabs.advance,
    surroundings.advance,
)


def advance(session: Session, intent: Intent, world: World) -> Session:
    """The next session, or the very same one if the intent does not apply."""
    if not isinstance(intent, Tick | Tap | Push):  # Nearly every intent is one of these.
        for reducer in _IN_ANY_MODE:
            if advanced := reducer(session, intent, world):
                return advanced
    match mode := session.mode:
        case Playing():
            return playing.advance(session, mode, intent, world)
        case Finished():
            return finished.advance(session, mode, intent)
        case Watching():
            return watching.advance(session, mode, intent)
