from functools import cache
from itertools import accumulate, pairwise

import pytest

from tessel.core.extras.teaching.analysis import Detour, Review
from tessel.core.puzzle.board import Run, slide, solved
from tessel.solver import review as reviewing
from tessel.solver.review import review
from tessel.solver.search import search, thorough
from tests.solver.support import by_method, dealt, first, layers, solutions, solves, wandered
from tests.support import MIXED, MIXED_SOLUTION, NEARLY


@cache
def true_distances():
    return {tiles: distance for distance, layer in enumerate(layers(3, 31)) for tiles in layer}


def positions(deal, moves):
    return list(accumulate(map(Run, moves), slide, initial=deal))


def clumsy(deal, wander, seed=0):
    moves, lost_at = wandered(deal, wander, seed)
    return moves + by_method(lost_at)


def checked_reviews(deal, moves):
    """Every review, each of which must hold together and add to the last."""
    reviews = solutions(review(deal, moves))
    for found in reviews:
        check(found, deal, moves)
    for earlier, later in pairwise(reviews):
        assert earlier != later
        assert not earlier.done
        assert later.exact_from <= earlier.exact_from
        assert all(new <= old for old, new in zip(earlier.distances, later.distances, strict=True))
        assert later.distances[earlier.exact_from :] == earlier.distances[earlier.exact_from :]
    assert reviews[-1].done
    return reviews


def check(found, deal, moves):
    boards, distances = positions(deal, moves), found.distances
    assert (len(distances), distances[-1]) == (len(boards), 0)
    assert all(abs(here - there) == 1 for here, there in pairwise(distances))
    assert all(map(solves, boards, found.routes))
    for start, length, cost in found.detours:
        assert distances[start] == length + distances[start + length] - cost


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("samples", [(32, 128), (1, 1)], ids=["sketched", "left to the proof"])
def test_the_distances_are_those_of_breadth_first_search(seed, samples, monkeypatch):
    monkeypatch.setattr(reviewing, "_SAMPLES_IF_SMALL", samples)
    deal = dealt(3, 46, seed)
    moves = clumsy(deal, 10 * seed, seed)
    last = checked_reviews(deal, moves)[-1]
    assert last.distances == tuple(true_distances()[tiles] for tiles in positions(deal, moves))
    assert last.exact


def test_a_4x4_ends_as_exact_as_solving_each_position_afresh():
    deal = dealt(4, 40, seed=1)
    moves = by_method(deal)
    last = checked_reviews(deal, moves)[-1]
    afresh = [solutions(search(at, thorough(at)))[-1] for at in positions(deal, moves)[::4]]
    assert last.exact
    assert list(last.distances[::4]) == [len(solution.moves) for solution in afresh]


def test_a_shortest_solve_loses_nothing():
    last = checked_reviews(MIXED, MIXED_SOLUTION)[-1]
    assert (last.over_par, last.detours, last.exact) == (0, (), True)


def test_one_slip_is_one_detour():
    last = checked_reviews(NEARLY, "LDULL")[-1]
    assert last == Review(("LLL", "LL", "ULL", "LL", "L", ""), 0, (Detour(1, 1, 2),), done=True)


def test_play_may_pass_through_the_solved_board():
    assert checked_reviews(NEARLY, "LLLDU")[-1].distances == (3, 2, 1, 0, 1, 0)


def test_no_moves_is_an_empty_review():
    assert checked_reviews(solved(3), "")[-1] == Review(("",), 0, (), done=True)


def test_moves_that_do_not_solve_the_deal_are_refused():
    with pytest.raises(ValueError, match="do not solve"):
        first(review(NEARLY, "LL"))


@pytest.mark.parametrize("size", [5, 6, 8])
def test_a_large_board_ends_with_bounds_and_only_its_end_proved(size, monkeypatch):
    monkeypatch.setattr(reviewing, "_SAMPLES_IF_LARGE", (1, 3))
    monkeypatch.setattr(reviewing, "_PROOF_STEPS_IF_LARGE", 300)
    deal = dealt(size, 3000)
    moves = by_method(deal)
    last = checked_reviews(deal, moves)[-1]
    assert 0 < last.exact_from < len(moves)
    assert last.over_par > 0


def test_a_long_wander_gets_a_first_graph_that_is_nothing_like_its_length():
    deal = dealt(4, 220)
    moves = clumsy(deal, 5000)
    found = first(review(deal, moves))
    check(found, deal, moves)
    assert max(found.distances) < 150
