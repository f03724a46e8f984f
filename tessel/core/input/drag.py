"""The Drag setting: a finger pushes the run that it is on, as it would on a wooden puzzle."""

from typing import NamedTuple

from tessel.core.input.contacts import Lean, Point, Surface, along, path, shifted
from tessel.core.puzzle.board import GAP, movable, run_from, slide

_FLICK_PX_PER_MS = 0.3
_STEPS_A_CELL = 8


class Grip(NamedTuple):
    """A finger's hold on the tile in a cell."""

    cell: int
    rest: Point
    """Where the finger would be if the tile sat square in its cell."""


def stroke(grip: Grip, start: Point, end: Point, surface: Surface) -> tuple[Grip, list[int]]:
    """The grip after the finger has travelled, and the cell of each run that it pushed in.

    A run that is still held has not moved until it is all the way in, so it can be brought back.
    """
    cells = []
    for point in path(start, end, surface.pitch / _STEPS_A_CELL):
        run = run_from(surface.board, grip.cell)
        push = along(run.direction, grip.rest, point) if run else 0
        # The tile travels with the finger, so only the rest of the way can take the finger off it.
        on_tile = shifted(point, run.direction, -push) if run and push > 0 else point
        is_held = surface.cell_at(on_tile) == grip.cell
        if run and push >= (surface.pitch if is_held else surface.pitch / 2):
            cells.append(grip.cell)
            line = (surface.board.index(GAP), *movable(surface.board, run.direction))
            grip = Grip(line[run.length - 1], shifted(grip.rest, run.direction, surface.pitch))
            surface = surface._replace(board=slide(surface.board, run))
        elif not is_held:
            grip = Grip(surface.cell_at(point), point)
        elif push < 0:
            grip = Grip(grip.cell, point)
    return grip, cells


def goes_on_release(grip: Grip, earlier: Point, end: Point, surface: Surface) -> bool:
    """Whether the finger left its run past halfway, or while flicking it towards the gap."""
    run = run_from(surface.board, grip.cell)
    if run is None:
        return False
    push = along(run.direction, grip.rest, end)
    is_flick = along(run.direction, earlier, end) > _FLICK_PX_PER_MS * (end.ms - earlier.ms)
    return push >= surface.pitch / 2 or (push > 0 and is_flick)


def lean(grip: Grip, point: Point, surface: Surface) -> Lean:
    board = surface.board
    run = run_from(board, grip.cell)
    if run is None:
        return Lean()
    tiles = tuple(board[cell] for cell in movable(board, run.direction)[: run.length])
    return Lean(tiles, run.direction, max(0, along(run.direction, grip.rest, point)))
