"""Reads the stored solves for Records, and deletes one.

The tally of all but the newest is kept, so each solve is read once and not at every visit. So is
one from a batch or two earlier, so that deleting a listed solve does not mean reading them all.
"""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

from tessel.core.records.known_boards import with_boards
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Listing, Tally, as_counted, tallied
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import BoardsKnown, DeleteSolve, Request, SolveDeleted
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.offers import listed_solve
from tessel.core.session.queries.work import solves_wanted
from tessel.core.session.state import Session, SolvesLoading
from tessel.core.stored.solve import SOLVE
from tessel.core.stored.tally import TALLY
from tessel.web.effects.sheet.slices import in_slices
from tessel.web.effects.slot import Slot
from tessel.web.following import Follower, Work, on_request, while_wanted
from tessel.web.ports import Database, KeyValueStore, Loop, StoreError

ROWS_A_BATCH = 400
_ROWS_A_CHECKPOINT = 10_000
_UNSETTLED_ROWS = 3  # The newest may yet be written again, with a better par.


class SolveList:
    def __init__(self, database: Database, storage: KeyValueStore, loop: Loop) -> None:
        self._database, self._loop = database, loop
        self._tally = Slot(storage, "tessel.tally", TALLY)
        self._earlier_tally = Slot(storage, "tessel.tally.earlier", TALLY)

    def effects(self) -> list[Follower]:
        return [while_wanted(solves_wanted, self._list), on_request(self._begin)]

    def forget_tally(self, from_key: str = "") -> None:
        for slot in (self._tally, self._earlier_tally):
            if (tally := slot.load()) and from_key <= tally.last_key:
                slot.save(None)

    async def batches(self) -> AsyncIterator[list[Solve]]:
        """Every solve, the oldest first, and then those that are not filed yet."""
        unfiled = {solve.key: solve for solve in self._loop.session.unfiled}
        tally, after = await self._whole_tally(), ""
        while rows := await self._database.rows("solves", after, ROWS_A_BATCH):
            after, solves = max(rows), await _parsed(rows.values())
            yield [as_counted(unfiled.pop(solve.key, solve), tally) for solve in solves]
        yield [as_counted(solve, tally) for solve in unfiled.values()]

    async def _list(self, wanted: tuple[int, int]) -> None:
        shown, unfiled = wanted[0], self._loop.session.unfiled
        try:
            tally = await self._whole_tally()
            filed = await _parsed(await self._database.newest("solves", shown + 1))
        except StoreError:
            self._loop.dispatch(SolvesLoading(failed=True))
            return
        newest = _in_order([*filed, *unfiled])[::-1][: shown + 1]
        self._loop.dispatch(Listing(tally, tuple(as_counted(solve, tally) for solve in newest)))

    async def _whole_tally(self) -> Tally:
        unfiled, tally = self._loop.session.unfiled, await self.settled_tally()
        texts = await self._database.rows("solves", tally.last_key, ROWS_A_BATCH)
        unsettled = _in_order([*await _parsed(texts.values()), *unfiled])
        self._note_boards(unsettled)
        return tallied(tally, unsettled)

    async def settled_tally(self) -> Tally:
        total = await self._database.count("solves")
        tally = await self._kept_tally(total)
        known, checkpoint = self._loop.session.known, tally.rows
        while (left := total - _UNSETTLED_ROWS - tally.rows) > 0:
            if left > ROWS_A_BATCH:
                self._loop.dispatch(SolvesLoading(tally.rows / total))
            rows = await self._database.rows("solves", tally.last_key, min(left, ROWS_A_BATCH))
            if not rows:
                break
            solves = await _parsed(rows.values())
            known = with_boards(known, (solve.deal.board for solve in solves))
            tally = tallied(tally, solves)._replace(rows=tally.rows + len(rows), last_key=max(rows))
            is_earlier = ROWS_A_BATCH <= left - len(rows) < 2 * ROWS_A_BATCH
            if is_earlier or left <= ROWS_A_BATCH or tally.rows - checkpoint >= _ROWS_A_CHECKPOINT:
                self._loop.dispatch(BoardsKnown(known))
                (self._earlier_tally if is_earlier else self._tally).save(tally)
                known, checkpoint = self._loop.session.known, tally.rows
        return tally

    async def _kept_tally(self, total: int) -> Tally:
        kept = [tally for slot in (self._tally, self._earlier_tally) if (tally := slot.load())]
        for tally in sorted(kept, key=lambda tally: -tally.rows):
            # Otherwise rows have come or gone among those that it had counted.
            if total - await self._database.count("solves", tally.last_key) == tally.rows:
                return tally
        return Tally()

    def _note_boards(self, solves: Iterable[Solve]) -> None:
        boards = (solve.deal.board for solve in solves)
        self._loop.dispatch(BoardsKnown(with_boards(self._loop.session.known, boards)))

    def _begin(self, request: Request, session: Session) -> Work | None:
        solve = listed_solve(session, request.key) if isinstance(request, DeleteSolve) else None
        return self._delete(solve) if solve else None

    async def _delete(self, solve: Solve) -> None:
        try:
            await self._database.delete("solves", solve.key)
        except StoreError:
            self._loop.dispatch(notice(Topic.SOLVE_NOT_DELETED))
            return
        self.forget_tally(solve.key)
        self._loop.dispatch(SolveDeleted(solve))


async def _parsed(texts: Iterable[str]) -> list[Solve]:
    """A row that is damaged, or from a newer Tessel, is passed over and left alone."""
    solves = []
    async for text in in_slices(texts):
        with suppress(RefusalError):
            solves.append(SOLVE.read(text))
    return solves


def _in_order(solves: Iterable[Solve]) -> list[Solve]:
    return [solve for _, solve in sorted({solve.key: solve for solve in solves}.items())]
