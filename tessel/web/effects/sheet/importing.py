"""Import: the whole file is checked before any of it is stored."""

import asyncio
from itertools import islice

from tessel.core.records.bests import Records
from tessel.core.records.solve import MOST_SOLVES
from tessel.core.records.tally import Tally, reconciled, tallied
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Import, RecordsImported, Request
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.state import Session
from tessel.core.stored.export import ExportReader
from tessel.core.stored.solve import SOLVE
from tessel.web.effects.sheet.slices import in_slices
from tessel.web.effects.sheet.solve_list import SolveList
from tessel.web.following import Work
from tessel.web.ports import Database, FileError, Files, Loop, StoreError

_BYTES_A_PIECE = 65_536
_KEYS_A_BATCH = 5000
_ROWS_A_WRITE = 100  # A transaction's writes cannot be spread over tasks.


class Importer:
    def __init__(self, database: Database, solves: SolveList, files: Files, loop: Loop) -> None:
        self._database, self._solves, self._files, self._loop = database, solves, files, loop
        self._one_at_a_time = asyncio.Lock()

    def begin(self, request: Request, _: Session) -> Work | None:
        return self._import(request.file) if isinstance(request, Import) else None

    async def _import(self, file: object) -> None:
        async with self._one_at_a_time:
            try:
                records, rows = await self._read(file)
                await self._drop_those_held(rows)
            except RefusalError as refusal:
                outcome = notice(Topic.IMPORT_REFUSED, reason=refusal)
            except FileError:
                outcome = notice(Topic.IMPORT_UNREADABLE)
            except StoreError:
                outcome = notice(Topic.IMPORT_UNSTORED)
            else:
                outcome = await self._store(records, rows)
        self._loop.dispatch(outcome)

    async def _read(self, file: object) -> tuple[Records, dict[str, str]]:
        reader, tally, size = ExportReader(), Tally(), self._files.size(file)
        rows: dict[str, str] = {}
        for start in [*range(0, size, _BYTES_A_PIECE), size]:
            self._show(Topic.CHECKING, start / (size or 1))
            piece, solves = await self._files.read(file, start, start + _BYTES_A_PIECE), []
            async for solve in in_slices(reader.feed(piece)):
                if (key := solve.key) not in rows:
                    rows[key] = SOLVE.write(solve)
                    solves.append(solve)
            tally = tallied(tally, solves)
        return reconciled(reader.records(), tally), rows

    async def _drop_those_held(self, rows: dict[str, str]) -> None:
        """Ours are never replaced, so importing twice changes nothing."""
        held, after = 0, ""
        while keys := await self._database.keys("solves", after, _KEYS_A_BATCH):
            held, after = held + len(keys), keys[-1]
            for key in keys:
                rows.pop(key, None)
        if rows and held + len(rows) > MOST_SOLVES:
            raise RefusalError(Cause.TOO_MANY_SOLVES, limit=MOST_SOLVES)

    async def _store(self, records: Records, rows: dict[str, str]) -> Notice:
        stored, left, before = 0, iter(rows.items()), self._loop.session.records
        try:
            while batch := dict(islice(left, _ROWS_A_WRITE)):
                await self._database.put("solves", batch)
                stored += len(batch)
                self._show(Topic.IMPORTING, stored / len(rows))
            if stored:
                self._solves.forget_tally()
                await self._solves.settled_tally()  # Which also notes their boards as known.
        except StoreError:
            if not stored:
                return notice(Topic.IMPORT_UNSTORED)
        self._loop.dispatch(RecordsImported(records))
        if stored < len(rows):
            return notice(Topic.IMPORTED_IN_PART, count=stored, total=len(rows))
        if stored:
            return notice(Topic.IMPORTED, count=stored)
        unchanged = self._loop.session.records == before
        return notice(Topic.NOTHING_NEW if unchanged else Topic.IMPORTED_BESTS)

    def _show(self, topic: Topic, share: float) -> None:
        # In tenths, since a screen reader speaks every change.
        progress = notice(topic, percent=int(share * 10) * 10)
        if progress != self._loop.session.notice:
            self._loop.dispatch(progress)
