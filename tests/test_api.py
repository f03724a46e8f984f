import subprocess
import sys

import pytest

import tessel
from tests.solver.support import dealt, solves
from tests.support import MIXED, ROOT


@pytest.mark.parametrize(
    "board", ["1 2 3/4 5 6/_ 7 8", (1, 2, 3, 4, 5, 6, 0, 7, 8), [1, 2, 3, 4, 5, 6, 9, 7, 8]]
)
def test_a_board_is_text_or_numbers(board):
    answer = tessel.solve(board)
    assert (answer.moves, answer.length, answer.shortest) == ("L2", 2, True)


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        ("0 1 2/3 4 5/6 7 8", ""),
        ([1, 2, 5, 3, 4, 0, 6, 7, 8], "DR2"),
        ("12  4 1 2 3 5 6 0 7 8 9 10 11 12 13 14 15", "R2D"),
    ],
)
def test_the_goal_may_have_the_gap_first(board, moves):
    assert tessel.solve(board, goal="gap-first").moves == moves


def test_an_unknown_goal_is_no_fault_of_the_board():
    with pytest.raises(ValueError, match="gap-first") as caught:
        tessel.solve(MIXED, goal="snail")
    assert not isinstance(caught.value, tessel.BoardError)


def test_quick_says_shortest_only_when_it_is_proved():
    assert tessel.solve(MIXED, quick=True).shortest
    hard = dealt(5, 500)
    answer = tessel.solve(hard, quick=True)
    assert solves(hard, answer.moves)
    assert not answer.shortest


@pytest.mark.parametrize("board", ["", [], [2, 1, 3, 4, 5, 6, 7, 8, 0]])
def test_a_bad_board_raises_board_error(board):
    with pytest.raises(tessel.BoardError):
        tessel.solve(board)


def test_tiles_must_be_integers():
    with pytest.raises(TypeError):
        tessel.solve([float(tile) for tile in MIXED])


def test_nothing_else_is_offered():
    assert tessel.__all__ == ["BoardError", "solve"]
    assert not hasattr(tessel, "search")


def test_importing_the_package_loads_none_of_it():
    script = "import sys, tessel; sys.exit(any('tessel.' in name for name in sys.modules))"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
