"""Keeps the friends' results, which every tab may add to."""

from collections.abc import Callable

from tessel.core.extras.session.intents import TableRead
from tessel.core.extras.stored.table import TABLE
from tessel.core.session.state import Session
from tessel.web.effects.slot import Slot
from tessel.web.following import Follower, on_each_step
from tessel.web.ports import Dispatch, KeyValueStore


def kept_table(storage: KeyValueStore, dispatch: Dispatch) -> tuple[Callable[[], None], Follower]:
    """What reads it afresh, and the effect that keeps it."""
    slot = Slot(storage, "tessel.friends", TABLE)

    def read() -> None:
        stored = slot.load()
        if slot.saving:  # Otherwise the session has lines that storage had no room for.
            dispatch(TableRead(stored or ()))

    def keep(before: Session | None, session: Session) -> None:
        """Each tab puts in and takes out only what it has changed."""
        was, table = before.loaded.table if before else (), session.loaded.table
        if table != was and table != (stored := slot.load() or ()):
            theirs = [line for line in stored if line not in was and line not in table]
            slot.save((*theirs, *table) or None)

    return read, on_each_step(keep)
