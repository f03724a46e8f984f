"""Finds the shuffle lengths that mix other sizes as 220 and 24 moves mix the 4×4.

Mixing is the tiles' mean distance from home, as a share of that on a uniformly random board.
Run with `python -m bench.mixing`.
"""

from random import Random
from statistics import fmean

from tessel.core.puzzle.board import GAP, SIZES
from tessel.core.puzzle.deal import SHUFFLE_MOVES, shuffled

DEALS = 4000


def distance(size, cell, home):
    return abs(cell // size - home // size) + abs(cell % size - home % size)


def mixing(size, moves, deals=DEALS):
    cells, chance = range(size * size), Random(1).random
    at_random = sum(fmean(distance(size, cell, home) for cell in cells) for home in cells[:-1])
    boards = (shuffled(size, moves, chance) for _ in range(deals))
    dealt = fmean(
        sum(distance(size, cell, tile - 1) for cell, tile in enumerate(board) if tile != GAP)
        for board in boards
    )
    return dealt / at_random


if __name__ == "__main__":
    for size in SIZES:
        for kind, moves in SHUFFLE_MOVES[size].items():
            print(f"{size}×{size} {kind}: {moves:>3} moves mix {mixing(size, moves):.1%}")
