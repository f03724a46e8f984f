from itertools import permutations

import pytest

from tessel.core.puzzle.board import (
    Run,
    checked,
    count_home,
    is_solvable,
    movable,
    run_from,
    slide,
    solved,
)
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.runs import read_runs, replay, write_run
from tests.support import MIXED, NEARLY, OPEN, SOLVED, board, refused


@pytest.mark.parametrize(
    ("cell", "run"),
    [(4, Run("R")), (7, Run("L", 2)), (1, Run("D")), (13, Run("U", 2)), (5, None), (10, None)],
)
def test_a_tap_in_line_with_the_gap_is_a_run(cell, run):
    assert run_from(OPEN, cell) == run


@pytest.mark.parametrize(
    ("start", "played", "end", "moves"),
    [(SOLVED, "D3RU2RD2RU3L3", MIXED, 16), (MIXED, "R3D3LU2LD2LU3", SOLVED, 16)],
)
def test_a_history_replays(start, played, end, moves):
    assert replay(start, played) == (end, moves)
    assert "".join(map(write_run, read_runs(played))) == played


@pytest.mark.parametrize(("played", "cause"), [("L4", "only 3"), ("R", "only 0"), ("L9", "“9”")])
def test_an_impossible_history_is_refused(played, cause):
    with refused(cause):
        replay(NEARLY, played)


def test_the_gap_never_counts_as_home():
    assert [count_home(tiles) for tiles in (SOLVED, NEARLY, MIXED)] == [15, 12, 0]


def test_the_parity_rule_agrees_with_walking_every_2x2_board():
    reached, frontier = set(), {solved(2)}
    while frontier:
        reached |= frontier
        frontier = {
            slide(b, Run(way)) for b in frontier for way in STEPS if movable(b, way)
        } - reached
    assert reached == set(filter(is_solvable, permutations(range(4))))


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "unsolvable"),
        ("1 2 3/4 5 6/7 7 0", "Tile 7 is repeated, and tile 8 is missing"),
        ("1 2 3/4 5 6/7 18 0", "Tile 18 is not on a board of this size, and tile 8 is missing"),
        ("1 2 3/4 5 6/7 8 8", "Tile 8 is repeated, and the gap is missing"),
        ("1 2 3/4 5 6/7 8 9", "Tile 9 is not on a board of this size, and the gap is missing"),
        ("1 2 3/4 5 6/7 0 0", "The gap is repeated"),
        ("1 2 3 0", "this has 4"),
        ("1 2 3 4 5 6 7 8 9 0", "this has 10"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(tiles, cause):
    with refused(cause):
        checked(board(tiles))
