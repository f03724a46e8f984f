"""Import: the whole file is checked before any of it is stored."""

import asyncio

from tessel.core.records.dailies import latest_results
from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.records.tally import Tally, reconciled, tallied
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Import, RecordsImported, Request
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import check_export_size, read_export
from tessel.core.stored.solve import SOLVE
from tessel.web.effects.sheet.solve_list import SolveList
from tessel.web.following import Work
from tessel.web.ports import Database, FileError, Files, Loop, StoreError

_ROWS_A_WRITE = 400  # If storage fills up, the writes that came before are kept.


class Importer:
    def __init__(self, database: Database, solves: SolveList, files: Files, loop: Loop) -> None:
        self._database, self._solves, self._files, self._loop = database, solves, files, loop
        self._one_at_a_time = asyncio.Lock()

    def begin(self, request: Request, _: Session) -> Work | None:
        return self._import(request.file) if isinstance(request, Import) else None

    async def _import(self, file: object) -> None:
        async with self._one_at_a_time:
            self._loop.dispatch(notice(Topic.IMPORTING))
            try:
                check_export_size(self._files.size(file))
                records, solves = read_export(await self._files.read(file))
                new = await self._not_yet_stored(solves)
            except RefusalError as refusal:
                outcome = notice(Topic.IMPORT_REFUSED, reason=refusal)
            except FileError:
                outcome = notice(Topic.IMPORT_UNREADABLE)
            except StoreError:
                outcome = notice(Topic.IMPORT_UNSTORED)
            else:
                records = reconciled(records, tallied(Tally(), solves))
                dailies = latest_results((), tuple(solves))
                outcome = await self._store(RecordsImported(records, dailies), new)
        self._loop.dispatch(outcome)

    async def _not_yet_stored(self, solves: list[Solve]) -> list[Solve]:
        """A stored solve is never replaced, so importing twice changes nothing."""
        stored = set(await self._database.keys("solves"))
        new = [solve for solve in solves if solve.key not in stored]
        if new and len(stored) + len(new) > MOST_SOLVES:
            raise RefusalError(Cause.TOO_MANY_SOLVES, limit=MOST_SOLVES)
        return new

    async def _store(self, imported: RecordsImported, solves: list[Solve]) -> Notice:
        stored, before = 0, self._loop.session.records
        try:
            while batch := solves[stored : stored + _ROWS_A_WRITE]:
                await self._database.put("solves", {one.key: SOLVE.write(one) for one in batch})
                stored += len(batch)
            await self._solves.tally()  # Counting the solves also marks their boards as known.
        except StoreError:
            if not stored:
                return notice(Topic.IMPORT_UNSTORED)
        self._loop.dispatch(imported)
        if stored < len(solves):
            return notice(Topic.IMPORTED_IN_PART, count=stored, total=len(solves))
        if stored:
            return notice(Topic.IMPORTED, count=stored)
        unchanged = self._loop.session.records == before
        return notice(Topic.NOTHING_NEW if unchanged else Topic.IMPORTED_BESTS)
