"""Iterative-deepening A* (Korf, 1985), which rules out each length in turn."""

from itertools import count

from tessel.core.puzzle.board import GAP, Board, size_of
from tessel.core.puzzle.geometry import distance_home
from tessel.core.puzzle.runs import Solution
from tessel.solver import Stepwise
from tessel.solver.forecast import NOWHERE, Forecaster

_NODES_A_STEP = 400
_RECENT_POSITIONS = 4096


def is_direct(board: Board, moves: str) -> bool:
    """Whether each move of a solution takes its tile nearer home: a proof that needs no tables."""
    size = size_of(board)
    distances = (distance_home(size, tile, cell) for cell, tile in enumerate(board) if tile != GAP)
    return len(moves) == sum(distances)


class Proof:
    """A search for the shortest solution. It can be stopped, and continued later."""

    def __init__(
        self, forecaster: Forecaster, board: Board, floor: int = 0, ruled_out: int = NOWHERE
    ) -> None:
        """`floor` and `ruled_out` spare the search some work, if the caller knows them.

        No solution is shorter than `floor`, which must be odd or even as the solutions are. No
        shorter solution starts by moving the tile in the cell `ruled_out`.
        """
        self._forecaster = forecaster
        self._start = forecaster.start(board, ruled_out)
        forecast, mirror, *_ = self._start
        self._floor = max(floor, forecast, mirror)  # No solution is shorter.
        self._stack = [self._start]
        self._recent: dict[bytes, int] = {}

    def challenge(self, moves: str, steps: int | None) -> Stepwise[Solution]:
        """Prove these moves shortest or find the ones that are, unless the steps run out.

        Knowing a solution spares the search its last round, which is by far its longest.
        """
        for _ in count() if steps is None else range(steps):
            if self._floor >= len(moves):
                break
            if (shorter := self._step()) is not None:
                moves = shorter
            yield
        return Solution(moves, self._floor >= len(moves))

    def _step(self) -> str | None:
        extend, floor, stack, recent = (
            self._forecaster.extend,
            self._floor,
            self._stack,
            self._recent,
        )
        # Most repeats are near each other, so a small memory catches them.
        if len(recent) > _RECENT_POSITIONS:
            recent.clear()
        for _ in range(_NODES_A_STEP):
            if not stack:
                self._floor += 2  # All of a board's solutions are odd, or all are even.
                stack.append(self._start)
                recent.clear()
                break
            node = stack.pop()
            forecast, tiles, moves = node[0], node[2], node[3]
            if tiles in recent and recent[tiles] <= forecast:
                continue
            if forecast == len(moves):
                return moves
            recent[tiles] = forecast
            extend(node, floor, stack)
        return None
