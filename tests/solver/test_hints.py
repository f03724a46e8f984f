from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tessel.core.puzzle.board import Run, is_solved, slide
from tessel.core.puzzle.runs import Solution, write_moves
from tessel.solver.hints import HintsAndPar
from tessel.solver.routes import ROUTES_KEPT, Routes
from tests.solver.support import deals, dealt, finish, first, neighbours, solutions, solves
from tests.support import MIXED, MIXED_SOLUTION

HARD = dealt(4, 220, seed=3)


def after_patience(search, steps):
    """The best solution so far, for a caller that waits this long after the first."""
    return [first(search), *solutions(islice(search, steps))][-1]


@settings(max_examples=8, deadline=None, derandomize=True)
@given(deals(), st.integers(0, 300))
def test_following_hints_reaches_the_goal_with_the_count_falling(tiles, patience):
    coach, before = HintsAndPar(), float("inf")
    while not is_solved(tiles):
        moves = after_patience(coach.hint(tiles), patience).moves
        assert len(moves) < before
        tiles, before = slide(tiles, Run(moves[0])), len(moves)


def test_a_board_on_the_route_is_answered_before_any_work():
    coach = HintsAndPar()
    moves = first(coach.hint(HARD)).moves
    assert next(coach.hint(slide(HARD, Run(moves[0])))) == Solution(moves[1:], shortest=False)


def test_the_rest_of_a_proved_route_is_proved():
    coach = HintsAndPar()
    moves = solutions(coach.hint(MIXED))[-1].moves
    assert list(coach.hint(slide(MIXED, Run(moves[0])))) == [Solution(moves[1:], shortest=True)]


def test_the_end_of_an_unproved_route_gets_proved():
    coach, tiles = HintsAndPar(), HARD
    for direction in first(coach.hint(HARD)).moves[:-20]:
        tiles = slide(tiles, Run(direction))
    assert solutions(coach.hint(tiles))[-1].shortest


def test_straying_costs_no_more_than_the_way_back():
    coach = HintsAndPar()
    length = len(solutions(coach.hint(HARD))[-1].moves)
    for strayed in {far for near in neighbours(HARD) for far in neighbours(near)}:
        moves = first(coach.hint(strayed)).moves
        assert len(moves) <= length + 2
        assert solves(strayed, moves)


def test_old_routes_are_forgotten():
    routes = Routes()
    finish(routes.remember(MIXED, Solution(MIXED_SOLUTION, shortest=True)))
    for _ in range(ROUTES_KEPT):
        assert routes.recall(MIXED)
        finish(routes.remember(dealt(3, 1), Solution("", shortest=False)))
    assert routes.recall(MIXED) is None


def test_par_is_never_longer_than_the_players_own_solution():
    rough, *_, best = solutions(HintsAndPar().hint(HARD))
    assert len(rough.moves) > len(best.moves)
    assert solutions(HintsAndPar().par(HARD, write_moves(best.moves))) == [
        (best.moves, False),
        best,
    ]


@pytest.mark.parametrize("played", ["", "R", "RL" * 5000 + MIXED_SOLUTION], ids=len)
def test_par_is_proved_whatever_was_played(played):
    found = solutions(HintsAndPar().par(MIXED, played))
    assert all(solves(MIXED, solution.moves) for solution in found)
    assert (len(found[-1].moves), found[-1].shortest) == (16, True)


def test_par_reuses_what_a_hint_proved():
    coach = HintsAndPar()
    best = solutions(coach.hint(MIXED))[-1]
    assert list(coach.par(MIXED, MIXED_SOLUTION)) == [best]
