"""Keeps the friends' results and the gifts: two short lists, which every tab may add to."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tessel.core.extras.records.table import Line
from tessel.core.extras.session.intents import GiftsRead, Received, TableRead
from tessel.core.extras.session.receiving import received
from tessel.core.extras.stored.gifts import GIFTS
from tessel.core.extras.stored.table import TABLE
from tessel.core.session.intents import Intent
from tessel.core.session.state import Session
from tessel.web.effects.slot import Slot
from tessel.web.following import on_each_step
from tessel.web.ports import KeyValueStore

T = TypeVar("T")


class SharedList(Generic[T]):
    def __init__(
        self,
        slot: Slot[tuple[T, ...]],
        select: Callable[[Session], tuple[T, ...]],
        as_read: Callable[[tuple[T, ...]], Intent],
    ) -> None:
        self._slot, self._select, self._as_read = slot, select, as_read
        self.follow = on_each_step(self._keep)

    def read(self) -> list[Intent]:
        """Nothing, if the session has items that storage had no room for."""
        stored = self._slot.load() or ()
        return [self._as_read(stored)] if self._slot.saving else []

    def _keep(self, before: Session | None, session: Session) -> None:
        """Each tab puts in and takes out only what it has changed."""
        was, now = self._select(before) if before else (), self._select(session)
        if now != was and now != (stored := self._slot.load() or ()):
            theirs = [one for one in stored if one not in was and one not in now]
            self._slot.save((*theirs, *now) or None)


def shared_lists(storage: KeyValueStore) -> tuple[SharedList[Line], SharedList[Received]]:
    return (
        SharedList(Slot(storage, "tessel.friends", TABLE), lambda one: one.loaded.table, TableRead),
        SharedList(Slot(storage, "tessel.gifts", GIFTS), received, GiftsRead),
    )
