"""Deals fresh boards that each pose one skill."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

from tessel.core.extras.teaching.method import Aim, by_rows, goals
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.board import GAP, Board, Run, is_solvable, movable, slide, solved
from tessel.core.puzzle.deal import DEFAULT_SIZE, Chance
from tessel.core.puzzle.geometry import OPPOSITE, distance_home

T = TypeVar("T")

_SIZE = DEFAULT_SIZE
_ORDER = by_rows(_SIZE)
_ROWS = _ORDER[: _SIZE - 2]
_RUNS = (3, 4)


class Drill(NamedTuple):
    board: Board
    task: Task
    way: str
    """The moves that the player's are compared with."""


def drill(skill: Skill, chance: Chance) -> Drill:
    while True:
        if found := _of_runs(chance) if skill is Skill.RUNS else _of_the_method(skill, chance):
            return found


def _of_the_method(skill: Skill, chance: Chance) -> Drill | None:
    """None if the board that was drawn does not pose the skill."""
    row = _one_of(_ROWS, chance)
    single = _one_of(row[:-2], chance)
    others = {Skill.ONE_TILE: range(single, single + 1), Skill.LAST_ROWS: range(0)}
    cells = others.get(skill, row[-2:])
    placed = {cell: cell + 1 for cell in range(cells[0] if cells else _ROWS[-1].stop)}
    if skill is Skill.TRAP:
        home, corner = cells
        placed |= {home: corner + 1, corner: home + 1}
    board, task = _mixed_around(placed, chance), Task(_ORDER, cells)
    is_posed = is_solvable(board) and _poses(skill, board, cells)
    return Drill(board, task, methods_way(task, board)) if is_posed else None


def _poses(skill: Skill, board: Board, cells: range) -> bool:
    aims = [
        goal.aim
        for goal in takewhile(lambda goal: not cells or goal.tile - 1 in cells, goals(board))
    ]
    match skill:
        case Skill.ONE_TILE:
            return distance_home(_SIZE, cells[0] + 1, board.index(cells[0] + 1)) > 1
        case Skill.PAIR:
            return aims == [Aim.PARK_IN_ROW, Aim.JOIN_IN_ROW, Aim.TURN_INTO_ROW]
        case Skill.TRAP:
            return Aim.FREE_FROM_ROW in aims
    return Aim.FREE_FROM_COLUMN in aims


def _mixed_around(placed: dict[int, int], chance: Chance) -> Board:
    loose = sorted(set(solved(_SIZE)) - set(placed.values()), key=lambda _: chance())
    return tuple(placed[cell] if cell in placed else loose.pop() for cell in range(_SIZE**2))


def _of_runs(chance: Chance) -> Drill | None:
    """A few long runs, in which every tile goes toward its home. So no way is shorter."""
    board, way = solved(_SIZE), ""
    for _ in range(_one_of(_RUNS, chance)):
        turns = ("UD" if way[0] in "LR" else "LR") if way else "UDLR"
        runs = [
            Run(direction, length)
            for direction in turns
            for length in range(2, len(movable(board, direction)) + 1)
        ]
        run = _one_of(runs, chance)
        board, way = slide(board, run), OPPOSITE[run.direction] * run.length + way
    away = sum(distance_home(_SIZE, tile, cell) for cell, tile in enumerate(board) if tile != GAP)
    return Drill(board, Task(), way) if away == len(way) else None


def _one_of(options: Sequence[T], chance: Chance) -> T:
    return options[int(chance() * len(options))]
