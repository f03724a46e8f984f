"""Speed mode's input: the gap follows the pointer, cell by cell."""

from itertools import groupby

from tessel.core.input.contacts import Point, Surface, path
from tessel.core.puzzle.board import GAP, place, size_of

_STEPS_A_CELL = 4


def traced(start: Point, end: Point, surface: Surface) -> list[int]:
    """The cells to bring the gap to, in turn, once the pointer has left the cell it was in."""
    board, size = surface.board, size_of(surface.board)
    points = (start, *path(start, end, surface.pitch / _STEPS_A_CELL))
    visited = [cell for cell, _ in groupby(map(surface.cell_at, points))]
    gap, cells = board.index(GAP), []
    for last, cell in zip((None, *visited), visited, strict=False) if len(visited) > 1 else ():
        (gap_row, gap_column), (row, column) = place(board, gap), place(board, cell)
        if row != gap_row and column != gap_column:
            if last != gap:
                continue  # The pointer has not picked the gap up yet.
            cells.append(gap_row * size + column)  # It cut a corner.
        if cell != gap:
            cells.append(gap := cell)
    return cells
