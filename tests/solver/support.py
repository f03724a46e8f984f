"""Boards to solve, and ways to check an answer that owe nothing to the solver."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from tessel.core.extras.teaching.method import goals
from tessel.core.puzzle.board import GAP, Run, is_solved, movable, size_of, slide, solved
from tessel.core.puzzle.deal import shuffled
from tessel.core.puzzle.geometry import STEPS, entrances
from tessel.core.puzzle.runs import replay


def dealt(size, moves, seed=0):
    return shuffled(size, moves, Random(seed).random)


def deals(sizes=(3, 4, 5), most_moves=300):
    return st.builds(dealt, st.sampled_from(sizes), st.integers(1, most_moves), st.integers(0, 999))


def neighbours(board):
    return [slide(board, Run(direction)) for direction in STEPS if movable(board, direction)]


@cache
def layers(size, depth):
    """By breadth-first search: the boards 0 moves from solved, 1 move, and so on to `depth`."""
    found = [set(), {solved(size)}]
    for _ in range(depth):
        found.append({near for board in found[-1] for near in neighbours(board)} - found[-2])
    return [sorted(layer) for layer in found[1:]]


def by_method(board):
    return "".join(goal.moves for goal in goals(board))


def wandered(board, length, seed=0):
    """Random moves, which may well go straight back, and the board that they lead to."""
    chance, moves = Random(seed), ""
    for _ in range(length):
        moves += chance.choice(entrances(size_of(board), board.index(GAP)))[1]
        board = slide(board, Run(moves[-1]))
    return moves, board


def solves(board, moves):
    return is_solved(replay(board, moves)[0])


def solutions(search):
    return list(filter(None, search))


def first(search):
    return next(filter(None, search))


def finish(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value
