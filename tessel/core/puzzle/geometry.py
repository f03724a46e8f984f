"""Cells and directions on an empty board."""

from collections.abc import Mapping
from functools import cache

# A direction is the way the tile moves, as (columns, rows). The gap goes the other way.
# Daily deals depend on this order.
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


@cache
def lines(size: int, gap: int) -> Mapping[str, tuple[int, ...]]:
    """For each direction, the cells whose tiles could slide that way, the nearest first."""
    row, column = divmod(gap, size)

    def behind(columns: int, rows: int) -> tuple[int, ...]:
        places = ((row - rows * far, column - columns * far) for far in range(1, size))
        return tuple(y * size + x for y, x in places if 0 <= y < size and 0 <= x < size)

    return {direction: behind(*step) for direction, step in STEPS.items()}


@cache
def entrances(size: int, gap: int) -> tuple[tuple[int, str], ...]:
    """Each cell whose tile can enter the gap, and the direction that the tile would go."""
    return tuple((line[0], direction) for direction, line in lines(size, gap).items() if line)


def distance_home(size: int, tile: int, cell: int) -> int:
    home = tile - 1
    return abs(home // size - cell // size) + abs(home % size - cell % size)


def reflected(size: int, cell: int) -> int:
    """The cell's image in the diagonal that runs through the gap's home."""
    row, column = divmod(cell, size)
    return column * size + row
