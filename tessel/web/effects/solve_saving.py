"""Moves each solve into the database. Until then it waits in the session, and is saved with that.

A solve is a row of its own, so no tab can lose another's, and their number costs the game nothing.
"""

import asyncio
from contextlib import suppress

from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.session.intents import ChangeSetting, SolvesFiled
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Install, Session
from tessel.core.stored.solve import SOLVE
from tessel.web.following import Follower, spawn, when_changed, while_wanted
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
    """Asks at each visit with a record to lose, and after each daily.

    Browsers refuse at first, and agree once the game is installed or much used.
    """

    def occasion(session: Session) -> tuple[int, Install] | None:
        has_a_record = session.records.pictures or session.records.seconds
        return (len(session.records.days), session.install) if has_a_record else None

    def ask(session: Session) -> None:
        if occasion(session):
            spawn(database.ask_to_persist(again=session.settings.asked_to_persist))
            dispatch(ChangeSetting("asked_to_persist", True))

    return when_changed(occasion, ask)
