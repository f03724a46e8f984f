"""What `import tessel` offers. Everything else in the package is free to change."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import index
from typing import Literal

from tessel.core.extras.notation.boards import board_of, read_board
from tessel.core.extras.notation.gap_home import GapHome
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.puzzle.runs import write_moves
from tessel.core.refusal import RefusalError
from tessel.solver.search import QUICK, search, thorough

__all__ = ["BoardError", "solve"]


class BoardError(ValueError):
    """A board that cannot be solved. The message names the cause."""


@dataclass(frozen=True)
class Answer:
    moves: str
    """The directions that the tiles go, such as `R3D`. Empty for a solved board."""
    length: int
    """How many moves that is, counting every tile moved."""
    shortest: bool
    """Whether it is proved that no solution is shorter."""


def solve(
    board: str | Sequence[int],
    *,
    quick: bool = False,
    goal: Literal["gap-last", "gap-first"] = "gap-last",
) -> Answer:
    """Solve a board, given as text or as its tiles row by row with 0 for the gap.

    The answer is the shortest, unless `quick` limits the effort or the board is well shuffled and
    larger than 4×4. The goal has the tiles in order, and the gap after them or, as in most papers,
    before them. Raises BoardError, which names the cause, if the board is malformed or unsolvable.

    >>> solve("1 2 3/4 5 6/0 7 8")
    Answer(moves='L2', length=2, shortest=True)
    """
    gap_home = _gap_home_named(goal)
    try:
        if isinstance(board, str):
            given = read_board(board, gap_home)
        else:
            given = board_of(list(map(index, board)), gap_home)
    except RefusalError as refusal:
        raise BoardError(refusal_text(refusal)) from None
    tiles = gap_home.turned(given)
    *_, best = filter(None, search(tiles, QUICK if quick else thorough(tiles)))
    return Answer(write_moves(gap_home.turned_moves(best.moves)), len(best.moves), best.shortest)


def _gap_home_named(name: str) -> GapHome:
    names = [gap_home.value for gap_home in GapHome]
    if name not in names:
        raise ValueError(f"goal must be one of {names}, not {name!r}")
    return GapHome(name)
