"""Reads the speed session's solves, a few in each task, and keeps them for the next time."""

import asyncio
from contextlib import suppress

from tessel.core.puzzle.deal import Kind
from tessel.core.records.ranking import averaged_ms
from tessel.core.records.solve import Solve
from tessel.core.records.speed_times import Times
from tessel.core.records.splits import mean_splits, splits
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import CopyAverage, Request
from tessel.core.session.queries.speed import current_times, keys_to_compare
from tessel.core.session.queries.work import times_wanted
from tessel.core.session.state import Session
from tessel.core.stored.solve import SOLVE
from tessel.core.teaching.stages import Part
from tessel.core.text.speed_times import average_as_text
from tessel.web.effects.share import copy
from tessel.web.following import Follower, Work, on_request, while_wanted
from tessel.web.ports import Database, Loop, Sharing, StoreError

MOST_READ = 2000
_ROWS_A_READ = 20


class SpeedTimes:
    def __init__(self, database: Database, sharing: Sharing, loop: Loop) -> None:
        self._database, self._sharing, self._loop = database, sharing, loop
        self._start: tuple[int, str] | None = None
        """When the session began, and the key after which its rows are."""
        self._rows: dict[str, tuple[Solve, int] | None] = {}
        """In order of their keys. None is a row that does not count in a speed session."""
        self._splits: dict[str, dict[Part, int]] = {}

    def effects(self) -> list[Follower]:
        return [while_wanted(times_wanted, self._read), on_request(self._begin)]

    async def _read(self, wanted: tuple[int, int, int]) -> None:
        size, began, _ = wanted
        unfiled = {solve.key: _timed(solve) for solve in self._loop.session.unfiled}
        try:
            await self._catch_up(began)
        except StoreError:
            return
        rows = {
            key: row
            for key, row in sorted((self._rows | unfiled).items())
            if row and len(row[0].deal.board) == size**2 and row[0].at >= began
        }
        solves = tuple(solve for solve, _ in rows.values())
        times = Times(size, began, solves, tuple(ms for _, ms in rows.values()))
        earlier = keys_to_compare(self._loop.session, rows)
        unsplit = [key for key in earlier if key not in self._splits]
        if len(unsplit) > 1:  # The list need not wait for them.
            self._loop.dispatch(times)
        for key in unsplit:
            await asyncio.sleep(0)
            self._splits[key] = splits(rows[key][0])
        means = mean_splits(self._splits[key] for key in earlier)
        self._loop.dispatch(times._replace(mean_splits=means))

    async def _catch_up(self, began: int) -> None:
        database = self._database
        if not self._start or self._start[0] != began:
            after = max(str(began), await database.key_before_newest("solves", MOST_READ))
            self._start, self._rows = (began, after), {}
        after = self._start[1]
        last = next(reversed(self._rows), after)
        if await database.count("solves", after) - await database.count("solves", last) != len(
            self._rows
        ):
            self._rows, last = {}, after  # Some have been deleted, or imported among them.
        while rows := await database.rows("solves", last, _ROWS_A_READ):
            self._rows |= {key: _parsed(text) for key, text in rows.items()}
            last = max(rows)

    def _begin(self, request: Request, session: Session) -> Work | None:
        if not (isinstance(request, CopyAverage) and (times := current_times(session))):
            return None
        return copy(
            average_as_text(times, request.of), "average", self._sharing, self._loop.dispatch
        )


def _parsed(text: str) -> tuple[Solve, int] | None:
    with suppress(RefusalError):
        return _timed(SOLVE.read(text))
    return None


def _timed(solve: Solve) -> tuple[Solve, int] | None:
    ms = averaged_ms(solve) if solve.deal.kind is Kind.SPEED else None
    return None if ms is None else (solve, ms)
