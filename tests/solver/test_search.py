from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings

from tessel.core.puzzle.board import SIZES, solved
from tessel.core.puzzle.runs import Solution
from tessel.solver.forecast import forecaster_for
from tessel.solver.patterns import PATTERNS
from tessel.solver.proof import Proof
from tessel.solver.search import QUICK, Turn, search, thorough
from tessel.solver.staged import first_route
from tests.solver.support import deals, dealt, finish, layers, solutions, solves
from tests.support import board

# No 3×3 board is more than 31 moves from solved.
SEARCHED = [(3, 31), (4, 14), (5, 11)]


@pytest.mark.parametrize(("size", "depth"), SEARCHED)
def test_the_shortest_length_is_that_of_breadth_first_search(size, depth):
    for length, layer in enumerate(layers(size, depth)):
        for tiles in Random(length).sample(layer, min(len(layer), 15)):
            best = solutions(search(tiles, thorough(tiles)))[-1]
            assert (len(best.moves), best.shortest) == (length, True)
            assert solves(tiles, best.moves)


@pytest.mark.parametrize(("size", "depth"), SEARCHED)
def test_no_forecast_is_too_long_or_of_the_wrong_parity(size, depth):
    forecaster = finish(forecaster_for(PATTERNS[size]))
    for length, layer in enumerate(layers(size, depth)):
        forecasts = {forecast for tiles in layer[::7] for forecast in forecaster.start(tiles)[:2]}
        assert forecasts <= set(range(length, -1, -2))


@pytest.mark.parametrize(
    ("text", "length"),
    [  # The first two of Korf's hundred, with their published lengths.
        ("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", 57),
        ("10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3", 55),
    ],
)
def test_hard_boards_take_their_published_lengths(text, length):
    tiles = board(text)
    best = solutions(search(tiles, thorough(tiles)))[-1]
    assert (len(best.moves), best.shortest) == (length, True)


def test_a_proof_can_be_put_down_and_finds_the_shortest_by_itself():
    tiles = layers(3, 31)[31][0]
    proof = Proof(finish(forecaster_for(PATTERNS[3])), tiles)
    unproved = Solution("?" * 99, shortest=False)
    assert finish(proof.challenge(unproved.moves, steps=1)) == unproved
    best = finish(proof.challenge(unproved.moves, steps=None))
    assert (len(best.moves), best.shortest) == (31, True)
    assert solves(tiles, best.moves)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(deals())
def test_every_solution_works_and_betters_the_last(tiles):
    found = solutions(search(tiles, [Turn(50, 5), Turn(100, 5)]))
    assert all(solves(tiles, solution.moves) for solution in found)
    for earlier, later in pairwise(found):
        assert not earlier.shortest
        assert len(later.moves) < len(earlier.moves) or later == (earlier.moves, True)


@pytest.mark.parametrize("size", SIZES)
def test_a_solved_board_needs_no_moves(size):
    assert solutions(search(solved(size), QUICK))[-1] == Solution("", shortest=True)


@pytest.mark.parametrize("seed", range(20))
def test_stages_solve_a_large_board_in_a_reasonable_length(seed):
    tiles = dealt(5, 1000, seed)
    moves = finish(first_route(tiles))
    assert solves(tiles, moves)
    assert len(moves) < 200


@pytest.mark.parametrize("seed", range(5))
def test_an_easy_large_board_is_proved(seed):
    tiles = dealt(5, 40, seed)
    best = solutions(search(tiles, thorough(tiles)))[-1]
    assert best.shortest
    assert len(best.moves) <= 40


def test_the_search_of_a_hard_large_board_ends_unproved():
    tiles = dealt(5, 1000)
    best = solutions(search(tiles, thorough(tiles)))[-1]
    assert not best.shortest
    assert solves(tiles, best.moves)
