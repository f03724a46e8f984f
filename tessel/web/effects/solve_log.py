"""The log of solves in the database: its one reader and writer.

A solve is a row of its own, so no tab can lose another's. Beside them are the log's head and a
checkpoint. A write changes all three together, and only if no other tab has written meanwhile.
"""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from types import MappingProxyType
from typing import TypeVar

from tessel.core.puzzle.deal import Chance
from tessel.core.records.bests import Records
from tessel.core.records.ledger import Filed
from tessel.core.records.solve import Solve, is_of_size
from tessel.core.records.summary import summarised
from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from tessel.core.stored.records import HEAD, Head
from tessel.core.stored.solve import SOLVE
from tessel.web.following import in_slices
from tessel.web.ports import Database, StoreError, Table

T = TypeVar("T")

# The newest solves stay out of the checkpoint, since they are the ones that are likely to be
# deleted, or to be written again with a better par.
_NEWEST, _MOST_NEWEST = 30, 40
_ROWS_A_READ, _ROWS_A_PAGE = 1000, 120
_SOLVES_A_FOLD = 200
_AFTER_EVERY_KEY = ":"

_checkpoint = lru_cache(maxsize=1)(read_checkpoint)


class SolveLog:
    def __init__(self, database: Database, chance: Chance) -> None:
        self._database, self._chance = database, chance
        self.rows = 0
        """How many it had when it was last read."""
        self.just_imported: Mapping[str, Solve] = {}
        """By key. The next read has no need to check these again."""

    async def read(self, on_progress: Callable[[float], None]) -> tuple[str, Filed]:
        """Its id and what it holds. The checkpoint is moved up, so stopping loses no work."""
        marks, total = await self._database.rows(Table.HEAD), 0
        earlier = _checkpoint(marks.get("checkpoint", ""))
        while True:
            rows = await self._database.rows(Table.SOLVES, earlier.through, _ROWS_A_READ + _NEWEST)
            solves = await _parsed(rows, self.just_imported)
            # An earlier release left out a key's leading zeros, which put the year 2000 last.
            if misfiled := {key: one.key for key, one in solves.items() if key != one.key}:
                moved = {right: rows[key] for key, right in misfiled.items()}
                await self.write(dict.fromkeys(misfiled) | moved)
                return await self.read(on_progress)
            if len(rows) <= _MOST_NEWEST:
                break
            if len(rows) > _ROWS_A_READ:
                total = total or await self._database.count(Table.SOLVES)
                on_progress(earlier.rows / max(total, earlier.rows + 1))
            earlier = await _moved_up(earlier, [*rows][:-_NEWEST], solves)
            saved = {"checkpoint": write_checkpoint(earlier)}
            with suppress(StoreError):  # A full database can still be counted.
                if not await self._database.write({Table.HEAD: saved}, Table.HEAD, marks):
                    return await self.read(on_progress)
                marks = dict(sorted((marks | saved).items()))
        head, self.rows = _head(marks), earlier.rows + len(rows)
        self.just_imported = {}
        return head.id, Filed(head.remainder, earlier.summary, tuple(solves.values()))

    async def write(
        self,
        rows: Mapping[str, str | None],
        remainder: Callable[[Records], Records] = lambda same: same,
    ) -> None:
        """None deletes a row. `remainder` gives the new remainder from the one that is stored."""
        while True:
            head = _head(marks := await self._database.rows(Table.HEAD))
            head = head._replace(
                id=head.id or f"{int(self._chance() * 16**10):x}",
                revision=head.revision + 1,
                remainder=remainder(head.remainder),
            )
            changed: dict[str, str | None] = {"head": HEAD.write(head)}
            through = _checkpoint(marks.get("checkpoint", "")).through
            if not through or any(key <= through for key in rows):
                changed["checkpoint"] = None
            changes = {Table.SOLVES: rows, Table.HEAD: changed}
            if await self._database.write(changes, Table.HEAD, marks):
                return

    async def keys(self) -> list[str]:
        return await self._database.keys(Table.SOLVES)

    async def every_solve(self, written_as: Callable[[Solve, str], T]) -> dict[str, T]:
        """Each by its key, from the solve and its row. A long list of solves would be large."""
        every: dict[str, T] = {}
        rows = await self._database.rows(Table.SOLVES, "", _ROWS_A_READ)
        while rows:
            coming = self._database.rows(Table.SOLVES, max(rows), _ROWS_A_READ)
            later, solves = await asyncio.gather(coming, _parsed(rows))
            every |= {key: written_as(solve, rows[key]) for key, solve in solves.items()}
            rows = later
        return every

    async def newest(
        self,
        count: int,
        fits: Callable[[Solve], bool] = lambda _: True,
        size: int | None = None,
        through: str = _AFTER_EVERY_KEY,
    ) -> list[Solve]:
        """At least this many that fit, if there are so many. A `size` spares reading the others."""
        found: list[Solve] = []
        before, page = f"{through}\0", _ROWS_A_PAGE if size else count
        while len(found) < count:
            if not (rows := await self._database.rows_before(Table.SOLVES, before, page)):
                break
            wanted = {key: text for key, text in rows.items() if not size or is_of_size(key, size)}
            found += filter(fits, (await _parsed(wanted)).values())
            before = min(rows)
        return found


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


async def _moved_up(earlier: Checkpoint, keys: list[str], solves: dict[str, Solve]) -> Checkpoint:
    summary = earlier.summary
    for at in range(0, len(keys), _SOLVES_A_FOLD):
        await asyncio.sleep(0)
        batch = keys[at : at + _SOLVES_A_FOLD]
        summary = summarised((solves[key] for key in batch if key in solves), summary)
    return Checkpoint(summary, earlier.rows + len(keys), keys[-1])


async def _parsed(
    rows: Mapping[str, str], at_hand: Mapping[str, Solve] = MappingProxyType({})
) -> dict[str, Solve]:
    parse = _recent_solve if len(rows) <= _ROWS_A_PAGE else _solve
    solves = await in_slices(at_hand.get(key) or parse(text) for key, text in rows.items())
    return {key: solve for key, solve in zip(rows, solves, strict=True) if solve}


def _solve(text: str) -> Solve | None:
    """A row that is damaged, or from a newer Tessel, is skipped and left in the database."""
    try:
        return SOLVE.read(text)
    except RefusalError:
        return None


_recent_solve = lru_cache(maxsize=4 * _ROWS_A_PAGE)(_solve)  # These are read again and again.
