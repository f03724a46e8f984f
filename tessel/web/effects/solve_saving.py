"""Keeps the session's ledger in step with the log: it files the outbox, and reads what changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from tessel.core.records.bests import improved, unexplained
from tessel.core.records.ledger import Filed, Ledger
from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.records.summary import summarised
from tessel.core.session.intents import ChangeSetting, LogRead
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Install, Session, SolvesLoading
from tessel.core.stored.records import Cached
from tessel.web.effects.session_store import SessionStore
from tessel.web.effects.solve_log import SolveLog, rows_of
from tessel.web.following import Follower, spawn, when_changed
from tessel.web.ports import Database, Dispatch, Loop, StoreError

_RETRY_SECONDS = 60


class Bookkeeper:
    def __init__(self, database: Database, store: SessionStore, loop: Loop) -> None:
        self.log = SolveLog(database, store.world.chance)
        self._database, self._cache, self._loop = database, store.records, loop
        self._is_due, self._one_at_a_time = asyncio.Event(), asyncio.Lock()
        # Opening the Menu looks again, in case the browser has cleared or unblocked the database.
        self.follow = when_changed(
            lambda session: (session.ledger.outbox, session.sheet is None),
            lambda _: self._is_due.set(),
        )
        database.on_change(self._is_due.set)
        spawn(self._keep_in_step())

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[SolveLog]:
        """The log, to write to. Afterwards every tab reads it again."""
        async with self._one_at_a_time:
            try:
                yield self.log
            finally:
                self._database.announce()
                with suppress(StoreError):
                    await self._read()

    async def _keep_in_step(self) -> None:
        retry = None
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), retry)
            self._is_due.clear()
            try:
                async with self._one_at_a_time:
                    await self._read()
                    await self._file(self._loop.session.ledger)
                retry = None
            except StoreError:
                retry = _RETRY_SECONDS

    async def _file(self, ledger: Ledger) -> None:
        if not (outbox := ledger.outbox):
            return
        listed = {solve.key for solve in ledger.filed.newest}
        new = [solve for solve in outbox if solve.key not in listed]
        if new and self.log.rows + len(new) > MOST_SOLVES:
            await self.log.write({}, lambda was: improved(was, summarised(outbox).records))
            self._loop.dispatch(notice(Topic.LIST_FULL, limit=MOST_SOLVES))
        else:
            await self.log.write(rows_of(outbox))
        self._database.announce()
        await self._read(outbox)

    async def _read(self, written: tuple[Solve, ...] = ()) -> None:
        cached = self._cache.load()
        log_id, filed = await self._read_the_log()
        if cached and not (log_id and cached.log_id == log_id):
            await self._keep_what_is_missing(cached, filed)
            log_id, filed = await self._read_the_log()
        self._loop.dispatch(LogRead(filed, written))
        if log_id:
            ledger = Ledger(filed)
            self._cache.save(Cached(ledger.records, log_id, ledger.summary.last_order))
            if not self._cache.saving:  # No cache is better than a stale one.
                self._cache.save(None)

    async def _read_the_log(self) -> tuple[str, Filed]:
        try:
            return await self.log.read(lambda share: self._loop.dispatch(SolvesLoading(share)))
        except StoreError:
            self._loop.dispatch(SolvesLoading(failed=True))
            raise

    async def _keep_what_is_missing(self, cached: Cached, filed: Filed) -> None:
        """The cache describes another log: an earlier release's, or one that has been cleared."""
        ledger = self._loop.session.ledger._replace(filed=filed)
        missing = unexplained(cached.records, ledger.summary.records)
        try:
            await self.log.write({}, lambda was: improved(was, missing))
        except StoreError:
            remainder = improved(filed.remainder, missing)
            self._loop.dispatch(LogRead(filed._replace(remainder=remainder)))
            raise
        self._database.announce()
        if cached.last_order:
            self._loop.dispatch(notice(Topic.LIST_LOST))


def ask_to_persist(database: Database, dispatch: Dispatch) -> Follower:
    """Asks at each visit with a record to lose, and after each daily.

    Browsers refuse at first, and agree once the game is installed or much used.
    """

    def occasion(session: Session) -> tuple[int, Install] | None:
        return None if session.ledger.is_empty else (len(session.records.days), session.install)

    def ask(session: Session) -> None:
        if occasion(session):
            spawn(database.ask_to_persist(again=session.settings.asked_to_persist))
            dispatch(ChangeSetting("asked_to_persist", True))

    return when_changed(occasion, ask)
