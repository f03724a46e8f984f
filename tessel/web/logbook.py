"""Every solve, one row each in IndexedDB.

No tab rewrites another's rows, so none can lose another's solves. Nothing is read until Records
asks, so the number of solves costs the game nothing.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from tessel.core import documents, saves
from tessel.core.session import Session
from tessel.core.solves import Solve
from tessel.core.vault import StoreError
from tessel.web import database
from tessel.web.calendar import now_ms
from tessel.web.tasks import spawn

_ROWS_A_SLICE = 100


class Logbook:
    def __init__(self, on_saved_or_not: Callable[[], None]) -> None:
        self.saving = True
        self._on_saved_or_not = on_saved_or_not
        self._solved_at = 0
        self._unsaved: dict[str, Solve] = {}
        self._parsed: dict[str, Solve] = {}
        self._writing = asyncio.Lock()

    def follow(self, before: Session, after: Session) -> None:
        """Write a solve at once, and again as its par comes in."""
        if after.solve is None or after.solve == before.solve:
            return
        if before.solve is None:
            self._solved_at = now_ms()
            spawn(_ask_to_persist())
        solve = after.solve._replace(at=self._solved_at)
        self._unsaved[solve.key] = solve
        spawn(self._flush())

    async def add(self, solves: Iterable[Solve]) -> None:
        """Store all of them, or raise StoreError and store none."""
        await _put(solves)
        spawn(_ask_to_persist())

    async def solves(self) -> list[Solve]:
        """Oldest first, with those that could not be stored. An unreadable row is left alone."""
        unsaved, texts = dict(self._unsaved), []
        with suppress(StoreError):
            texts = await database.texts("solves")
        for count, text in enumerate(set(texts) - self._parsed.keys(), start=1):
            with suppress(ValueError):
                self._parsed[text] = saves.read_solve(documents.read(text))
            if count % _ROWS_A_SLICE == 0:
                await asyncio.sleep(0)
        stored = {solve.key: solve for solve in filter(None, map(self._parsed.get, texts))}
        return sorted((stored | unsaved).values(), key=lambda solve: solve.at)

    async def _flush(self) -> None:
        async with self._writing:
            batch = dict(self._unsaved)
            try:
                await _put(batch.values())
            except StoreError:
                self.saving = False
            else:
                self.saving = True
                self._unsaved = dict(self._unsaved.items() - batch.items())
        self._on_saved_or_not()


async def _put(solves: Iterable[Solve]) -> None:
    if rows := {solve.key: documents.write(saves.write_solve(solve)) for solve in solves}:
        await database.put("solves", rows)


async def _ask_to_persist() -> None:
    # Otherwise Safari may clear a site after a week away. Plain HTTP has no such request.
    with suppress(AttributeError, JsException):
        await window.navigator.storage.persist()
