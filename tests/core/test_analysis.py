import pytest

from tessel.core.puzzle.board import solved
from tessel.core.teaching.analysis import (
    Detour,
    Review,
    board_after,
    costliest_detours,
    rows_finished,
)
from tests.solver.support import by_method, dealt, wandered
from tests.support import NEARLY, board


def routes(*distances):
    return ["?" * distance for distance in distances]


def test_lost_moves_are_those_beyond_par():
    assert Review((2, 3, 2, 1, 0), 0, (), done=True).lost == 2


def test_a_shortest_solve_has_no_detours():
    assert costliest_detours(routes(3, 2, 1, 0)) == ()


def test_a_detour_goes_on_through_a_short_lull_but_not_a_long_one():
    found = costliest_detours(routes(5, 6, 5, 4, 3, 4, 3, 2, 3, 2, 1, 0))
    assert found == (Detour(4, 4, 4, "???"), Detour(0, 1, 2, "?????"))


def test_only_the_three_costliest_are_kept():
    distances = [20]
    for away in (1, 3, 2, 4):
        for change in [1] * away + [-1] * 4:
            distances.append(distances[-1] + change)
    assert [detour.cost for detour in costliest_detours(routes(*distances))] == [8, 6, 4]


def test_the_board_after_some_moves():
    assert board_after(NEARLY, "LLL", 0) == NEARLY
    assert board_after(NEARLY, "LLL", 2) == board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")


def test_a_row_counts_as_finished_only_once_it_is_left_alone():
    assert rows_finished(NEARLY, "LLL") == (None, None, None, 2)
    assert rows_finished(NEARLY, "LDULL") == (None, None, 2, 4)


@pytest.mark.parametrize("seed", range(5))
def test_each_row_is_finished_by_the_last_move_that_found_it_unfinished(seed):
    deal = dealt(4, 220, seed)
    wander, lost_at = wandered(deal, 30, seed)
    moves = wander + by_method(lost_at)
    boards = [board_after(deal, moves, count) for count in range(len(moves))]
    rows = [slice(start, start + 4) for start in range(0, 16, 4)]
    assert rows_finished(deal, moves) == tuple(
        max(move for move, tiles in enumerate(boards) if tiles[row] != solved(4)[row])
        for row in rows
    )


def test_a_move_that_loses_no_ground_on_an_estimate_is_no_detour():
    assert costliest_detours(routes(3, 3, 2, 1, 0)) == ()
