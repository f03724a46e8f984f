"""Moves each solve into the database. Until then it waits in the session, and is saved with that.

A solve is a row of its own, so no tab can lose another's, and their number costs the game nothing.
"""

import asyncio
from contextlib import suppress

from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.session.intents import ChangeSetting, SolvesFiled
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.solve import SOLVE
from tessel.web.following import Follower, while_true, while_wanted
from tessel.web.ports import Database, Dispatch, StoreError

_RETRY_SECONDS = 60


def file_solves(database: Database, dispatch: Dispatch) -> Follower:
    async def file(solves: tuple[Solve, ...]) -> None:
        while True:
            with suppress(StoreError):
                rows = {solve.key: SOLVE.write(solve) for solve in solves}
                if await database.count("solves") + len(rows) > MOST_SOLVES:
                    dispatch(notice(Topic.LIST_FULL, limit=MOST_SOLVES))
                else:
                    await database.put("solves", rows)
                dispatch(SolvesFiled(solves))
                return
            await asyncio.sleep(_RETRY_SECONDS)

    return while_wanted(lambda session: session.unfiled or None, file)


def ask_to_persist(database: Database, dispatch: Dispatch) -> Follower:
    """Asks once, when there is first a record to lose, since Firefox shows a prompt each time."""

    def is_due(session: Session) -> bool:
        has_a_record = bool(session.records.pictures or session.records.seconds)
        return has_a_record and not session.settings.asked_to_persist

    async def ask() -> None:
        database.ask_to_persist()
        dispatch(ChangeSetting("asked_to_persist", True))

    return while_true(is_due, ask)
