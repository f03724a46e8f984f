from random import Random

import pytest

import tessel
from tessel.core.puzzle.board import Run, is_solved, slide, solved
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import moved, new_game, redone, undone
from tessel.core.puzzle.runs import replay, write_moves
from tessel.solver.hints import HintsAndPar
from tessel.solver.peeling import inside_rim, peel
from tessel.solver.search import search, thorough
from tests.solver.support import by_method, dealt, finish, first, layers, solutions, solves

each_big_size = pytest.mark.parametrize("size", [6, 7, 8])


@each_big_size
def test_peeling_finishes_the_top_row_and_left_column(size):
    for seed in range(12):
        tiles = dealt(size, 2000 + seed, seed)
        moves, rest = finish(peel(tiles))
        peeled = replay(tiles, moves)[0]
        assert (peeled[:size], peeled[::size]) == (solved(size)[:size], solved(size)[::size])
        assert rest == inside_rim(peeled)


@each_big_size
def test_a_shuffled_board_is_solved_without_a_claim_and_better_than_by_the_method(size):
    tiles = dealt(size, 5000)
    answer = tessel.solve(tiles)
    assert replay(tiles, answer.moves) == (solved(size), answer.length)
    assert not answer.shortest
    assert answer.length < len(by_method(tiles))


def test_shortest_is_claimed_only_where_breadth_first_search_agrees():
    claims = set()
    for length, layer in enumerate(layers(6, 9)):
        for tiles in layer[:: len(layer) // 6 + 1]:
            best = solutions(search(tiles, thorough(tiles)))[-1]
            assert solves(tiles, best.moves)
            assert len(best.moves) == length or not best.shortest
            claims.add(best.shortest)
    assert claims == {True, False}


@each_big_size
def test_following_hints_gets_home_without_ever_stepping_back(size):
    coach, trail, before = HintsAndPar(), [None, dealt(size, 3000)], float("inf")
    while not is_solved(trail[-1]):
        moves = first(coach.hint(trail[-1])).moves
        assert len(moves) < before
        trail.append(slide(trail[-1], Run(moves[0])))
        assert trail[-1] != trail[-3]
        before = len(moves)


def test_par_is_the_players_own_solution_when_that_is_shorter():
    tiles, _ = replay(solved(8), "D7R7U3L2D2")
    own = "U2R2D3L7U7"
    assert len(first(HintsAndPar().hint(tiles)).moves) > 21
    assert write_moves(solutions(HintsAndPar().par(tiles, own))[-1].moves) == own


@pytest.mark.parametrize("length", range(1, 8))
def test_a_run_of_any_length_can_be_undone_redone_and_replayed(length):
    deal = slide(solved(8), Run("D"))
    game = moved(new_game(Deal(deal, Kind.CUSTOM), Random(0).random), Run("R", length))
    assert replay(deal, game.history) == (game.board, length)
    assert undone(game).board == deal
    assert redone(undone(game)).board == game.board
