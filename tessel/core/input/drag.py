"""The Drag setting: a finger pushes the run that it is on, as it would on a wooden puzzle."""

from typing import NamedTuple

from tessel.core.input.contacts import Lean, Point, Surface, along, path, shifted
from tessel.core.puzzle.board import GAP, movable, run_from, slide

_HALFWAY = 0.5
# A tile that has just gone needs a longer pull to come back, or a tremor would count as moves.
_WAY_BACK = 0.7
_FLICK_PX_PER_MS = 0.3
_STEPS_A_CELL = 8


class Grip(NamedTuple):
    """A finger's hold on the tile in a cell."""

    cell: int
    rest: Point
    """Where the finger would be if the tile sat square in its cell."""
    pushed: bool = False
    """It was this finger that brought the tile here."""


def stroke(grip: Grip, start: Point, end: Point, surface: Surface) -> tuple[Grip, list[int]]:
    """The grip after the finger has travelled, and the cell of each run that it pushed in."""
    cells = []
    for point in path(start, end, surface.pitch / _STEPS_A_CELL):
        run = run_from(surface.board, grip.cell)
        push = along(run.direction, grip.rest, point) if run else 0
        if run and push >= surface.pitch * (_WAY_BACK if grip.pushed else _HALFWAY):
            cells.append(grip.cell)
            line = (surface.board.index(GAP), *movable(surface.board, run.direction))
            entered = line[run.length - 1]
            grip = Grip(entered, shifted(grip.rest, run.direction, surface.pitch), pushed=True)
            surface = surface._replace(board=slide(surface.board, run))
            continue
        # The tile travels with the finger, so only the rest of the way can take the finger off it.
        on_tile = shifted(point, run.direction, -push) if run and push > 0 else point
        if surface.cell_at(on_tile) != grip.cell:
            grip = Grip(surface.cell_at(point), point)
        elif push < 0:
            grip = Grip(grip.cell, point)
    return grip, cells


def is_flick(grip: Grip, earlier: Point, end: Point, surface: Surface) -> bool:
    """Whether the finger left while it was throwing its run towards the gap."""
    run = run_from(surface.board, grip.cell)
    if run is None or along(run.direction, grip.rest, end) <= 0:
        return False
    return along(run.direction, earlier, end) > _FLICK_PX_PER_MS * (end.ms - earlier.ms)


def lean(grip: Grip, point: Point, surface: Surface) -> Lean:
    board = surface.board
    run = run_from(board, grip.cell)
    if run is None:
        return Lean()
    tiles = tuple(board[cell] for cell in movable(board, run.direction)[: run.length])
    return Lean(tiles, run.direction, max(0, along(run.direction, grip.rest, point)))
