"""Keeps the session's ledger in step with the log: it files the outbox, and reads what changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from tessel.core.extras.session.intents import ChangeSetting, LogRead
from tessel.core.extras.session.news import News
from tessel.core.extras.session.solves import has_something_to_lose
from tessel.core.records.bests import improved, possible, unexplained
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.records.summary import summarised
from tessel.core.session.intents import notice
from tessel.core.session.state import Session, SolvesLoading
from tessel.web.app import App
from tessel.web.effects.session_store import SessionStore
from tessel.web.extras.effects.solve_log import SolveLog, rows_of
from tessel.web.extras.ports import Database
from tessel.web.following import Follower, spawn, when_changed
from tessel.web.ports import Dispatch, StoreError

_RETRY_SECONDS = 60


class Bookkeeper:
    def __init__(self, database: Database, store: SessionStore, app: App) -> None:
        self.log = SolveLog(database, store.world.chance)
        self._cache, self._app = store.records, app
        self._is_due, self._one_at_a_time = asyncio.Event(), asyncio.Lock()
        # Opening the Menu looks again, in case the browser has cleared or unblocked the database.
        self.follow = when_changed(
            lambda session: (session.ledger.outbox, session.sheet is None),
            lambda _: self._is_due.set(),
        )
        database.on_change(self._is_due.set)
        spawn(self._keep_in_step())

    @asynccontextmanager
    async def holding(self) -> AsyncIterator[SolveLog]:
        """The log, once nothing else is at work on it. Afterwards it is read again."""
        async with self._one_at_a_time:
            try:
                yield self.log
            finally:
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
                    await self._file(self._app.session.ledger)
                retry = None
            except StoreError:
                retry = _RETRY_SECONDS

    async def _file(self, ledger: Ledger) -> None:
        if not (outbox := ledger.outbox):
            return
        has_new = not {one.key for one in outbox} <= {one.key for one in ledger.newest}
        if has_new and ledger.summary.solves > MOST_SOLVES:
            await self.log.write({}, lambda was: improved(was, summarised(outbox).records))
            self._app.dispatch(notice(News.LIST_FULL, limit=MOST_SOLVES))
        else:
            await self.log.write(rows_of(outbox))
        await self._read(outbox)

    async def _read(self, written: tuple[Solve, ...] = ()) -> None:
        dispatch, cached = self._app.dispatch, self._cache.load()
        try:
            head, log = await self.log.read(lambda share: dispatch(SolvesLoading(share)))
        except StoreError:
            dispatch(SolvesLoading(failed=True))
            raise
        if cached and not (head.log_id and cached.log_id == head.log_id):
            # It describes another log: an earlier release's, or one that the browser has cleared.
            # An earlier release could import a best that was impossible.
            had = cached.records if cached.log_id else possible(cached.records)
            missing = unexplained(had, self._app.session.ledger.with_log(log, ()).summary.records)
            dispatch(LogRead(log._replace(remainder=improved(log.remainder, missing))))
            await self.log.write({}, lambda remainder: improved(remainder, missing))
            if cached.last_order:
                dispatch(notice(News.LIST_LOST))
            head, log = await self.log.read(lambda _: None)
        dispatch(LogRead(log, written))
        is_cached = cached and (cached.log_id, cached.revision) == (head.log_id, head.revision)
        if head.log_id and not is_cached:
            self._cache.save(head._replace(records=log.records, last_order=log.summary.last_order))
            if not self._cache.saving:  # No cache is better than a stale one.
                self._cache.save(None)


def ask_to_persist(database: Database, dispatch: Dispatch) -> Follower:
    """Asks at each visit with a record to lose, and after each daily.

    Browsers refuse at first, and agree once the game is installed or much used.
    """

    def occasion(session: Session) -> object:
        return has_something_to_lose(session) and (
            len(session.records.streak_days),
            session.status.install,
        )

    def ask(session: Session) -> None:
        if occasion(session):
            spawn(database.ask_to_persist(again=session.experience.asked_to_persist))
            dispatch(ChangeSetting("asked_to_persist", True))

    return when_changed(occasion, ask)
