"""The story of a solve: how long each tile took to settle in its home."""

from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from tessel.core.puzzle.board import Board, movable, slide
from tessel.core.puzzle.log import steps

PACE_SECONDS = (5, 15)


class Pace(StrEnum):
    QUICK = "quick"
    STEADY = "steady"
    SLOW = "slow"


@lru_cache(maxsize=1)
def paces(deal: Board, log: str) -> tuple[Pace, ...]:
    """For each tile from 1 up: the time from the tile that settled before it to its last move."""
    board, last_moved = deal, dict.fromkeys(range(1, len(deal)), 0)
    for run, ms in steps(log):
        for cell in movable(board, run.direction)[: run.length]:
            last_moved[board[cell]] = ms
        board = slide(board, run)
    in_order = [(0, 0), *sorted((ms, tile) for tile, ms in last_moved.items())]
    seconds = {tile: (ms - since) / 1000 for (since, _), (ms, tile) in pairwise(in_order)}
    return tuple(list(Pace)[bisect_right(PACE_SECONDS, seconds[tile])] for tile in last_moved)
