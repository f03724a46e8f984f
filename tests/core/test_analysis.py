from tessel.core.extras.teaching.analysis import Detour, Review, board_after, costliest_detours
from tests.support import NEARLY, board


def routes(*distances):
    return tuple("?" * distance for distance in distances)


def test_moves_over_par_are_counted_from_the_deal():
    assert Review(routes(2, 3, 2, 1, 0), 0, (), done=True).over_par == 2


def test_a_shortest_solve_has_no_detours():
    assert costliest_detours(routes(3, 2, 1, 0)) == ()


def test_a_detour_goes_on_through_a_short_lull_but_not_a_long_one():
    found = costliest_detours(routes(5, 6, 5, 4, 3, 4, 3, 2, 3, 2, 1, 0))
    assert found == (Detour(4, 4, 4), Detour(0, 1, 2))


def test_only_the_three_costliest_are_kept():
    distances = [20]
    for away in (1, 3, 2, 4):
        for change in [1] * away + [-1] * 4:
            distances.append(distances[-1] + change)
    assert [detour.cost for detour in costliest_detours(routes(*distances))] == [8, 6, 4]


def test_the_board_after_some_moves():
    assert board_after(NEARLY, "LLL", 0) == NEARLY
    assert board_after(NEARLY, "LLL", 2) == board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")


def test_a_move_that_loses_no_ground_on_an_estimate_is_no_detour():
    assert costliest_detours(routes(3, 3, 2, 1, 0)) == ()
