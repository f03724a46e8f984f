"""Hints and par for a game in progress."""

from collections.abc import Iterator
from itertools import islice

from tessel.core.puzzle.board import Board, Run, is_solved, slide
from tessel.core.puzzle.runs import Solution, read_runs
from tessel.solver import Stepwise
from tessel.solver.routes import Routes
from tessel.solver.search import GLANCE, improve, thorough
from tessel.solver.staged import first_route


class HintsAndPar:
    """Its searches yield None while they work, and a Solution whenever they have a better one.

    They end when they have proved it or can do no more, and may be abandoned at any yield.
    """

    def __init__(self) -> None:
        self._routes = Routes()

    def hint(self, board: Board) -> Iterator[Solution | None]:
        # Two fresh searches may choose different routes, so without a memory hints could circle.
        known = self._routes.recall(board)
        if known is None:
            ways_back = yield from self._routes.rejoin(board)
            moves = min([*ways_back, (yield from first_route(board))], key=len)
            yield from self._remembering(board, improve(board, moves, thorough(board)))
        elif known.shortest:
            yield known
        else:
            yield from self._remembering(board, improve(board, known.moves, GLANCE))

    def par(self, deal: Board, played: str) -> Iterator[Solution | None]:
        """`played` is the player's own solution, as a game history. Par is never longer."""
        known = self._routes.recall(deal)
        if known and known.shortest:
            yield known
            return
        moves = known.moves if known else (yield from first_route(deal))
        # The player's solution matters only if it is shorter, so only its start needs reading.
        own = "".join(run.direction * run.length for run in islice(read_runs(played), len(moves)))
        yield None
        if len(own) < len(moves) and (yield from _solves(deal, own)):
            moves = own
        yield from self._remembering(deal, improve(deal, moves, thorough(deal)))

    def _remembering(
        self, board: Board, search: Iterator[Solution | None]
    ) -> Iterator[Solution | None]:
        for solution in search:
            if solution and solution != self._routes.recall(board):
                yield from self._routes.remember(board, solution)
            yield solution


def _solves(board: Board, moves: str) -> Stepwise[bool]:
    for direction in moves:
        board = slide(board, Run(direction))
        yield
    return is_solved(board)
