"""Cells and their neighbours on an empty board."""

from collections.abc import Iterator

from tessel.core.board import STEPS


def entrances(size: int, gap: int) -> Iterator[tuple[int, str]]:
    """Each cell whose tile can enter the gap, and the direction that the tile would go."""
    row, column = divmod(gap, size)
    for direction, (columns, rows) in STEPS.items():
        if 0 <= row - rows < size and 0 <= column - columns < size:
            yield gap - rows * size - columns, direction


def distance_home(size: int, tile: int, cell: int) -> int:
    home = tile - 1
    return abs(home // size - cell // size) + abs(home % size - cell % size)


def reflected(size: int, cell: int) -> int:
    """The cell's image in the diagonal that runs through the gap's home."""
    row, column = divmod(cell, size)
    return column * size + row
