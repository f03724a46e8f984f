"""Runs the solver for hints and par, in slices short enough to fit between frames."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from importlib import import_module
from time import perf_counter
from typing import TYPE_CHECKING

from pyscript import document

from tessel.core.board import Board
from tessel.core.game import Game, Phase
from tessel.core.intents import Found, Intent
from tessel.core.session import Session
from tessel.web import bundles
from tessel.web.dom import listen
from tessel.web.tasks import spawn

if TYPE_CHECKING:
    from tessel.solver.coach import Coach
    from tessel.solver.solution import Solution

SLICE_SECONDS = 0.006
# Time spent searching. A search that has no answer yet goes on until it has its first.
HINT_SECONDS = 0.3
PAR_SECONDS = 10

# Each needs little but those before it, so that no one import holds up a frame.
_IMPORT_ORDER = ("solution", "geometry", "patterns", "guide", "staged", "search", "coach")


class Coaching:
    def __init__(self, dispatch: Callable[[Intent], None]) -> None:
        self._dispatch = dispatch
        self._coach: Coach | None = None
        self._search: asyncio.Task[None] | None = None
        self._shown = asyncio.Event()
        listen(document, "visibilitychange", lambda _: self._shown.set())

    def follow(self, before: Session, after: Session) -> None:
        """Search only while the session is waiting for the answer."""
        solved, was_solved = (now.game.phase is Phase.SOLVED for now in (after, before))
        if (solved, after.hint_wanted) == (was_solved, before.hint_wanted):
            return
        if self._search:
            self._search.cancel()
        if solved:
            self._search = spawn(self._answer(after.game.deal.board, self._par, after.game))
        elif after.hint_wanted:
            self._search = spawn(self._answer(after.game.board, self._hint, after.game))

    async def _answer(
        self,
        board: Board,
        search: Callable[["Coach", Game], Coroutine[object, None, None]],
        game: Game,
    ) -> None:
        try:
            await bundles.load("solver")
        except bundles.DownloadError:
            self._dispatch(Found(board, None))
            return
        for module in _IMPORT_ORDER:
            await asyncio.sleep(0)
            import_module(f"tessel.solver.{module}")
        from tessel.solver.coach import Coach
        from tessel.solver.tables import TablesError

        self._coach = self._coach or Coach()
        await asyncio.sleep(0)
        try:
            await search(self._coach, game)
        except TablesError:
            bundles.forget("solver")
            self._dispatch(Found(board, None))

    async def _hint(self, coach: "Coach", game: Game) -> None:
        # Only the last answer is shown, so that the ring never jumps from tile to tile.
        answers = [answer async for answer in self._sliced(coach.hint(game.board), HINT_SECONDS)]
        self._dispatch(Found(game.board, *answers[-1]))

    async def _par(self, coach: "Coach", game: Game) -> None:
        async for answer in self._sliced(coach.par(game.deal.board, game.history), PAR_SECONDS):
            self._dispatch(Found(game.deal.board, *answer))

    async def _sliced(
        self, search: "Iterator[Solution | None]", budget: float
    ) -> "AsyncIterator[Solution]":
        spent, answered, began = 0.0, False, perf_counter()
        for answer in search:
            if answer:
                answered = True
                yield answer
            if (elapsed := perf_counter() - began) >= SLICE_SECONDS:
                spent += elapsed
                if answered and spent >= budget:
                    return
                await self._give_way()
                began = perf_counter()

    async def _give_way(self) -> None:
        await asyncio.sleep(0)
        while document.hidden:
            self._shown.clear()
            await self._shown.wait()
