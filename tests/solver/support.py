"""Boards to solve, and ways to check an answer that owe nothing to the solver."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from tessel.core.puzzle.board import SIZES, Run, is_solved, movable, slide, solved
from tessel.core.puzzle.deal import shuffled
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.runs import replay


def dealt(size, moves, seed=0):
    return shuffled(size, moves, Random(seed).random)


def deals(sizes=SIZES, most_moves=300):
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
