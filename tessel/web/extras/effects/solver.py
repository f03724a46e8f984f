"""Runs the solver for hints, par and reviews, in slices short enough to fit between frames."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import TypeVar

from tessel.core.extras.session.intents import HintFound, ParFound, ReviewFound, SolverUnavailable
from tessel.core.extras.session.work import SearchWanted, search_wanted
from tessel.core.extras.teaching.analysis import Review
from tessel.solver.hints import HintsAndPar
from tessel.solver.review import review
from tessel.solver.tables import TablesError
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import Dispatch, DownloadError, Downloads, Page

T = TypeVar("T")

SLICE_SECONDS = 0.006
# Time spent searching. A search that has no answer yet goes on until it has its first.
HINT_SECONDS = 0.3
PAR_SECONDS = 10
REVIEW_SECONDS = 300
_RETRY_SECONDS = (2, 4, 8, 15, 30, 60, 120)


def searches(downloads: Downloads, page: Page, dispatch: Dispatch) -> Follower:
    return while_wanted(search_wanted, _Searches(downloads, page, dispatch).answer)


class _Searches:
    def __init__(self, downloads: Downloads, page: Page, dispatch: Dispatch) -> None:
        self._downloads, self._page, self._dispatch = downloads, page, dispatch
        self._solver = HintsAndPar()

    async def answer(self, question: SearchWanted) -> None:
        """Tries again if the tables do not download. A failed hint is cancelled before that."""
        for pause in _RETRY_SECONDS:
            try:
                await self._search(question)
                return
            except DownloadError:
                self._dispatch(SolverUnavailable(question.board))
                await asyncio.sleep(pause)

    async def _search(self, question: SearchWanted) -> None:
        await self._downloads.load("tables")
        board, played = question.board, question.played
        try:
            if played is None:
                # Only the last answer is shown, so that the ring never jumps from tile to tile.
                found = [one async for one in self._sliced(self._solver.hint(board), HINT_SECONDS)]
                self._dispatch(HintFound(board, found[-1]))
            elif question.is_review:
                await self._review(review(board, played))
            else:
                async for solution in self._sliced(self._solver.par(board, played), PAR_SECONDS):
                    self._dispatch(ParFound(board, solution))
        except TablesError as error:
            self._downloads.forget("tables")
            raise DownloadError from error

    async def _review(self, search: Iterator[Review | None]) -> None:
        async for found in self._sliced(search, REVIEW_SECONDS):
            self._dispatch(ReviewFound(found))
        self._dispatch(ReviewFound(found._replace(done=True)))

    async def _sliced(self, search: Iterator[T | None], budget: float) -> AsyncIterator[T]:
        now = asyncio.get_running_loop().time
        await self._give_way()
        spent, answered, began = 0.0, False, now()
        for answer in search:
            if answer:
                answered = True
                yield answer
            if (elapsed := now() - began) >= SLICE_SECONDS:
                spent += elapsed
                if answered and spent >= budget:
                    return
                await self._give_way()
                began = now()

    async def _give_way(self) -> None:
        await asyncio.sleep(0)
        await self._page.shown()
