"""Reads the stored solves for Records and for Export, and deletes one.

The tally of all but the newest solves is cached, so a long list is not read again at every visit.
"""

from collections.abc import Iterable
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
from tessel.web.effects.slot import Slot
from tessel.web.following import Follower, Work, on_request, while_wanted
from tessel.web.ports import Database, KeyValueStore, Loop, StoreError

_ROWS_A_READ = 1000
# The newest solves stay out of the cache, because they are the ones that are likely to be deleted,
# or to be written again with a better par.
_UNCACHED_ROWS = 30


class SolveList:
    def __init__(self, database: Database, storage: KeyValueStore, loop: Loop) -> None:
        self._database, self._loop = database, loop
        self._cache = Slot(storage, "tessel.tally", TALLY)
        Slot(storage, "tessel.tally.earlier", TALLY).save(None)  # Left by an earlier release.

    def effects(self) -> list[Follower]:
        return [while_wanted(solves_wanted, self._list), on_request(self._begin)]

    async def every_solve(self) -> list[Solve]:
        """The oldest first, including those that have not reached the database yet."""
        unfiled, tally = self._loop.session.unfiled, await self.tally()
        filed = _parsed((await self._database.rows("solves")).values())
        return [as_counted(solve, tally) for solve in _oldest_first([*filed, *unfiled])]

    async def tally(self) -> Tally:
        unfiled, cached = self._loop.session.unfiled, await self._updated_cache()
        rows = await self._database.rows("solves", cached.last_key)
        return self._counted(cached, _oldest_first([*_parsed(rows.values()), *unfiled]))

    async def _list(self, wanted: tuple[int, int]) -> None:
        shown, unfiled = wanted[0], self._loop.session.unfiled
        try:
            tally = await self.tally()
            # One more than is shown tells the page whether to offer older ones.
            filed = _parsed(await self._database.newest("solves", shown + 1))
        except StoreError:
            self._loop.dispatch(SolvesLoading(failed=True))
            return
        newest = _oldest_first([*filed, *unfiled])[::-1][: shown + 1]
        counted = tuple(as_counted(solve, tally) for solve in newest)
        self._loop.dispatch(Listing(tally, counted, shown))

    async def _updated_cache(self) -> Tally:
        """It is saved after each read, so closing Records halfway loses no work."""
        total, tally = await self._database.count("solves"), self._cache.load() or Tally()
        if total - await self._database.count("solves", tally.last_key) != tally.rows:
            tally = Tally()  # Rows have been added or removed among those that it had counted.
        while (left := total - _UNCACHED_ROWS - tally.rows) > 0:
            if left > _ROWS_A_READ:
                self._loop.dispatch(SolvesLoading(tally.rows / total))
            rows = await self._database.rows("solves", tally.last_key, min(left, _ROWS_A_READ))
            if not rows:  # Another tab has deleted them meanwhile.
                break
            tally = self._counted(tally, _parsed(rows.values()))
            tally = tally._replace(rows=tally.rows + len(rows), last_key=max(rows))
            self._cache.save(tally)
        return tally

    def _counted(self, tally: Tally, solves: list[Solve]) -> Tally:
        """Adds the solves to the tally, and marks their boards as known."""
        boards = (solve.deal.board for solve in solves)
        self._loop.dispatch(BoardsKnown(with_boards(self._loop.session.known, boards)))
        return tallied(tally, solves)

    def _begin(self, request: Request, session: Session) -> Work | None:
        solve = listed_solve(session, request.key) if isinstance(request, DeleteSolve) else None
        return self._delete(solve) if solve else None

    async def _delete(self, solve: Solve) -> None:
        try:
            await self._database.delete("solves", solve.key)
        except StoreError:
            self._loop.dispatch(notice(Topic.SOLVE_NOT_DELETED))
            return
        if (cached := self._cache.load()) and solve.key <= cached.last_key:
            self._cache.save(None)
        self._loop.dispatch(SolveDeleted(solve))


def _parsed(texts: Iterable[str]) -> list[Solve]:
    """A row that is damaged, or from a newer Tessel, is skipped and left in the database."""
    solves = []
    for text in texts:
        with suppress(RefusalError):
            solves.append(SOLVE.read(text))
    return solves


def _oldest_first(solves: Iterable[Solve]) -> list[Solve]:
    """Of two copies of one solve, the later one is kept."""
    return [solve for _, solve in sorted({solve.key: solve for solve in solves}.items())]
