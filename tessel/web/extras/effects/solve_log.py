"""The log of solves in the database: its one reader and writer.

A solve is a row of its own, so no tab can lose another's. Beside them are the log's head and a
checkpoint. A write changes all three together, and only if no other tab has written meanwhile.
"""

from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from tessel.core.extras.stored.checkpoint import read_checkpoint, write_checkpoint
from tessel.core.puzzle.deal import Chance
from tessel.core.records.bests import Records
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.records.summary import as_counted, summarised
from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.records import HEAD, Head
from tessel.core.stored.solve import SOLVE
from tessel.web.extras.ports import Database, Table
from tessel.web.extras.slices import in_slices
from tessel.web.ports import StoreError

# The newest solves stay out of the checkpoint, since they are the ones that are likely to be
# listed, deleted, or written again with a better par.
_NEWEST, _MOST_NEWEST = 32, 40
_ROWS_A_PAGE = 1000

_checkpoint = lru_cache(maxsize=1)(read_checkpoint)


class SolveLog:
    def __init__(self, database: Database, chance: Chance) -> None:
        self._database, self._chance = database, chance
        self.just_imported: Mapping[str, Solve] = {}
        """By key. The next read has no need to check these again."""

    async def read(self, on_progress: Callable[[float], None]) -> tuple[Head, Ledger]:
        """The checkpoint is moved up as it goes, so stopping loses no work."""
        marks, total, newest = await self._database.rows(Table.HEAD), 0, list[Solve]()
        earlier = _checkpoint(marks.get("checkpoint", ""))
        async for rows in self.pages(earlier.last_key):
            solves = await self.parsed(rows)
            # An earlier release left out a key's leading zeros, which put the year 2000 last.
            if misfiled := {key: one for key, one in solves.items() if key != one.key}:
                await self.write(dict.fromkeys(misfiled) | rows_of(misfiled.values()))
                return await self.read(on_progress)
            newest += solves.values()
            if len(newest) > _MOST_NEWEST:
                earlier, newest = summarised(newest[:-_NEWEST], earlier), newest[-_NEWEST:]
                saved = {"checkpoint": write_checkpoint(earlier)}
                with suppress(StoreError):  # A full database can still be counted.
                    if not await self._database.write({Table.HEAD: saved}, Table.HEAD, marks):
                        return await self.read(on_progress)
                    marks |= saved
            if len(rows) == _ROWS_A_PAGE:
                total = total or len(await self.keys()) or 1
                on_progress(earlier.solves / total)
        self.just_imported, head = {}, _head(marks)
        return head, Ledger(head.records, earlier, tuple(newest))

    async def write(
        self, rows: Mapping[str, str | None], remainder: Callable[[Records], Records] | None = None
    ) -> None:
        """None deletes a row. `remainder` gives the new remainder from the one that is stored."""
        while True:
            head = _head(marks := await self._database.rows(Table.HEAD))
            head = head._replace(
                records=remainder(head.records) if remainder else head.records,
                log_id=head.log_id or f"{int(self._chance() * 16**10):x}",
                revision=head.revision + 1,
            )
            counted = _checkpoint(marks.get("checkpoint", "")).last_key
            stale = {} if counted and all(key > counted for key in rows) else {"checkpoint": None}
            changes = {Table.SOLVES: rows, Table.HEAD: stale | {"head": HEAD.write(head)}}
            if await self._database.write(changes, Table.HEAD, marks):
                return

    async def keys(self) -> list[str]:
        return await self._database.keys(Table.SOLVES)

    async def get(self, keys: Iterable[str], ledger: Ledger) -> list[Solve]:
        """The solves with these keys, as they count. Only those not at hand are read."""
        wanted = set(keys)
        rows = await self._database.get(Table.SOLVES, wanted - ledger.recent.keys())
        found = await self.parsed(rows) | ledger.recent
        return [as_counted(found[key], ledger.summary) for key in sorted(wanted & {*found})]

    async def pages(self, after: str = "") -> AsyncIterator[dict[str, str]]:
        """The rows after this key."""
        rows = await self._database.rows(Table.SOLVES, after, _ROWS_A_PAGE)
        yield rows
        while len(rows) == _ROWS_A_PAGE:
            yield (rows := await self._database.rows(Table.SOLVES, max(rows), _ROWS_A_PAGE))

    async def parsed(self, rows: Mapping[str, str]) -> dict[str, Solve]:
        parse = _solve if len(rows) == _ROWS_A_PAGE else _recent_solve
        solves = await in_slices(self.just_imported.get(key) or parse(rows[key]) for key in rows)
        return {key: solve for key, solve in zip(rows, solves, strict=True) if solve}


def rows_of(solves: Iterable[Solve]) -> dict[str, str]:
    return {solve.key: SOLVE.write(solve) for solve in solves}


def _head(marks: Mapping[str, str]) -> Head:
    """One that is damaged begins again. One from a newer Tessel is neither read nor overwritten."""
    try:
        return HEAD.read(marks.get("head", ""))
    except RefusalError as refusal:
        if refusal.cause is Cause.NEWER_VERSION:
            raise StoreError from refusal
        return Head()


def _solve(text: str) -> Solve | None:
    """A row that is damaged, or from a newer Tessel, is skipped and left in the database."""
    with suppress(RefusalError):
        return SOLVE.read(text)
    return None


_recent_solve = lru_cache(maxsize=500)(_solve)  # These are read again and again.
