"""Every board of practice can be solved, and really poses its skill."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tessel.core.extras.teaching.drills import drill
from tessel.core.extras.teaching.method import Aim, goals
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.tasks import is_met
from tessel.core.puzzle.board import checked, is_home, solved
from tessel.core.puzzle.geometry import distance_home
from tessel.core.puzzle.runs import read_runs, replay, write_moves


def any_drill(skill):
    drills = st.integers(0, 2**32).map(lambda seed: drill(skill, Random(seed).random))
    return lambda test: settings(max_examples=40)(given(drills)(test))


def aims(board, way):
    """What the method aims at, for as long as these moves last."""
    met, moves = [], 0
    for goal in goals(board):
        if moves < len(way):
            met.append(goal.aim)
            moves += len(goal.moves)
    return met


def are_home(board, count):
    return all(is_home(board[cell], cell) for cell in range(count))


@pytest.mark.parametrize("skill", Skill)
def test_boards_are_solvable_unmet_short_and_fresh(skill):
    chance = Random(1).random
    drills = [drill(skill, chance) for _ in range(40)]
    for board, task, way in drills:
        assert checked(board) == board
        assert (is_met(task, board), is_met(task, replay(board, way)[0])) == (False, True)
        assert 3 <= len(way) <= 70
    assert len({one.board for one in drills}) >= (12 if skill is Skill.RUNS else 40)


@any_drill(Skill.ONE_TILE)
def test_one_tile_is_some_way_from_home_and_is_no_half_of_a_pair(dealt):
    board, task, way = dealt
    [cell] = task.cells
    assert (are_home(board, cell), aims(board, way)) == (True, [Aim.BRING_HOME])
    assert cell % 4 < 2 <= distance_home(4, cell + 1, board.index(cell + 1))


@any_drill(Skill.PAIR)
def test_a_pair_is_parked_joined_and_turned_with_no_trap(dealt):
    board, task, way = dealt
    assert (are_home(board, task.cells[0]), [cell % 4 for cell in task.cells]) == (True, [2, 3])
    assert aims(board, way) == [Aim.PARK_IN_ROW, Aim.JOIN_IN_ROW, Aim.TURN_INTO_ROW]


@any_drill(Skill.TRAP)
def test_a_trapped_tile_has_to_be_freed_first(dealt):
    board, (_, (home, corner)), way = dealt
    assert (are_home(board, home), board[home], board[corner]) == (True, corner + 1, home + 1)
    assert aims(board, way)[0] is Aim.FREE_FROM_ROW


@any_drill(Skill.LAST_ROWS)
def test_the_last_two_rows_meet_their_trap(dealt):
    board, _, way = dealt
    assert (are_home(board, 8), replay(board, way)[0]) == (True, solved(4))
    assert Aim.FREE_FROM_COLUMN in aims(board, way)


@any_drill(Skill.RUNS)
def test_the_shortest_way_of_a_board_of_runs_is_all_long_runs(dealt):
    board, _, way = dealt
    away = sum(distance_home(4, tile, cell) for cell, tile in enumerate(board) if tile)
    lengths = [run.length for run in read_runs(write_moves(way))]
    assert (len(way), len(lengths) in (3, 4), min(lengths) > 1) == (away, True, True)
