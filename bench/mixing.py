"""How well each kind of deal is mixed. Run with `python -m bench.mixing`.

Mixing is the tiles' mean distance from home, as a share of that on a uniformly random board. The
other sizes' shuffles are as long as it takes to mix as 220 and 24 moves mix the 4×4.

Speed deals are held to more: they are compared with uniformly random boards by three measures.
"""

import time
from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tessel.core.puzzle.board import GAP, SIZES, size_of
from tessel.core.puzzle.deal import SHUFFLE_MOVES, Kind, random_deal
from tessel.core.puzzle.geometry import distance_home

DEALS = 4000


class Departures(NamedTuple):
    """From uniformly random boards, in standard deviations. Chance alone rarely reaches 3."""

    gap_cell: float
    tile_cells: float
    mean_distance: float


def boards_dealt(size, kind, count=DEALS):
    chance = Random(1).random
    return [random_deal(size, kind, chance).board for _ in range(count)]


def distance(board):
    size = size_of(board)
    return sum(distance_home(size, tile, cell) for cell, tile in enumerate(board) if tile != GAP)


def distance_at_random(size):
    cells = range(size * size)
    return sum(fmean(distance_home(size, tile, cell) for cell in cells) for tile in cells[1:])


def mixing(boards):
    return fmean(map(distance, boards)) / distance_at_random(size_of(boards[0]))


def departures(boards):
    size = size_of(boards[0])
    cells, expected = range(size * size), len(boards) / size**2
    seen = Counter(placing for board in boards for placing in enumerate(board))

    def chi_squared(tile):
        return sum((seen[cell, tile] - expected) ** 2 / expected for cell in cells)

    def standardised(statistic, freedom):
        return (statistic - freedom) / sqrt(2 * freedom)

    free_cells = len(cells) - 1
    # No two tiles share a cell, so their counts are not independent and their sum is scaled down.
    all_tiles = sum(map(chi_squared, cells)) * free_cells / len(cells)
    distances = list(map(distance, boards))
    return Departures(
        standardised(chi_squared(GAP), free_cells),
        standardised(all_tiles, free_cells**2),
        (fmean(distances) - distance_at_random(size)) * sqrt(len(boards)) / stdev(distances),
    )


if __name__ == "__main__":
    for size in SIZES:
        for kind, moves in SHUFFLE_MOVES[size].items():
            print(f"{size}×{size} {kind}: {moves} moves mix {mixing(boards_dealt(size, kind)):.1%}")
        began = time.process_time()
        boards = boards_dealt(size, Kind.SPEED)
        ms = (time.process_time() - began) * 1000 / DEALS
        found = (f"{name} {value:+.1f}" for name, value in departures(boards)._asdict().items())
        print(f"{size}×{size} speed: {ms:.1f} ms a deal; {', '.join(found)}")
