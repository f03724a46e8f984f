"""What a review finds with the solver's help: the distance from home, and the detours.

`moves` is always one letter a move, and position n is the board after n of them.
"""

from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from tessel.core.puzzle.board import Board
from tessel.core.puzzle.runs import replay

DETOURS_SHOWN = 3
_LONGEST_LULL = 2  # Up to this many right moves between two wrong ones do not end a detour.


class Detour(NamedTuple):
    """A stretch of play whose first and last moves each made the way home longer."""

    start: int
    """The index of its first move, and so the position to try again from."""
    length: int
    cost: int
    """The moves that it added to the solve."""


class Review(NamedTuple):
    routes: tuple[str, ...]
    """The best known way home from each position. From `exact_from` on, each is the shortest."""
    exact_from: int
    detours: tuple[Detour, ...]
    """The costliest, first. One that starts before `exact_from` is an estimate."""
    done: bool
    """Whether the search has ended, with everything proved or not."""

    @property
    def distances(self) -> tuple[int, ...]:
        return tuple(map(len, self.routes))

    @property
    def exact(self) -> bool:
        return self.exact_from == 0

    @property
    def over_par(self) -> int:
        """Until the review is exact, it is at least this many moves."""
        return len(self.routes) - 1 - len(self.routes[0])


def costliest_detours(routes: Sequence[str]) -> tuple[Detour, ...]:
    """`routes` has the best known way home from each position."""
    stretches: list[list[int]] = []
    for move in range(len(routes) - 1):
        if len(routes[move + 1]) > len(routes[move]):
            if not stretches or move - stretches[-1][-1] > _LONGEST_LULL + 1:
                stretches.append([])
            stretches[-1].append(move)
    # A move away from home costs two: itself, and one to make up for it.
    return tuple(
        Detour(away[0], away[-1] - away[0] + 1, 2 * len(away))
        for away in nlargest(DETOURS_SHOWN, stretches, key=len)
    )


def board_after(deal: Board, moves: str, count: int) -> Board:
    return replay(deal, moves[:count])[0]
