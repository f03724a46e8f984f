"""Every solve, one row each in the database.

No tab rewrites another's rows, so none can lose another's solves. Nothing is read until Records
asks, so the number of solves costs the game nothing.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from tessel.core.formats.stored_solve import SOLVE
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError
from tessel.core.session.derived import result_of
from tessel.core.session.intents import SavingChanged
from tessel.core.session.state import Session, Unsaved
from tessel.web.following import spawn, when_changed
from tessel.web.ports import Database, Dispatch, StoreError

_ROWS_A_SLICE = 100


class SolveStore:
    def __init__(self, database: Database, dispatch: Dispatch) -> None:
        self._database, self._dispatch = database, dispatch
        self._unsaved: dict[str, Solve] = {}
        self._writing = asyncio.Lock()
        # A solve is written at once, and again as its par comes in.
        self.follow = when_changed(_solve_of, self._keep)

    async def add(self, solves: Iterable[Solve]) -> None:
        """Store all of them, or raise StoreError and store none."""
        if rows := {solve.key: SOLVE.write(solve) for solve in solves}:
            await self._database.put("solves", rows)
            spawn(self._database.ask_to_persist())

    async def solves(self) -> tuple[Solve, ...]:
        """Oldest first, with those that could not be stored. An unreadable row is left alone."""
        solves, texts = dict(self._unsaved), []
        with suppress(StoreError):
            texts = await self._database.texts("solves")
        for count, text in enumerate(texts, start=1):
            with suppress(RefusalError):
                solve = SOLVE.read(text)
                solves.setdefault(solve.key, solve)
            if count % _ROWS_A_SLICE == 0:
                await asyncio.sleep(0)
        return tuple(sorted(solves.values(), key=lambda solve: solve.at))

    def _keep(self, session: Session) -> None:
        if solve := _solve_of(session):
            self._unsaved[solve.key] = solve
            spawn(self._flush())

    async def _flush(self) -> None:
        async with self._writing:
            batch = dict(self._unsaved)
            with suppress(StoreError):
                await self.add(batch.values())
                self._unsaved = dict(self._unsaved.items() - batch.items())
                batch.clear()
        self._dispatch(SavingChanged(Unsaved.SOLVES, saved=not batch))


def _solve_of(session: Session) -> Solve | None:
    result = result_of(session)
    return result and result.solve
