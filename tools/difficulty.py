"""How hard a puzzle is, by a model of a beginner. No real players were measured.

The model never reverses its last move. It slides any tile that would come nearer home, but one
time in ten it picks at random.
"""

from functools import cache
from math import log2

from tessel.core.puzzle.board import GAP, Run, distance, size_of, slide
from tessel.core.puzzle.geometry import OPPOSITE, distance_home, entrances

_AT_RANDOM = 0.1
_A_MOVE = 0.5


def choices(board, last):
    """The chance of each direction, after a move in the direction `last`."""
    size, gap = size_of(board), board.index(GAP)
    ways = {way: cell for cell, way in entrances(size, gap) if way != OPPOSITE.get(last)}
    nearer = [
        way
        for way, cell in ways.items()
        if distance_home(size, board[cell], gap) < distance_home(size, board[cell], cell)
    ] or ways
    return {
        way: _AT_RANDOM / len(ways) + (1 - _AT_RANDOM) * (way in nearer) / len(nearer)
        for way in ways
    }


def luck(board, moves):
    """The chance that the model solves it in so many moves. It is 0 if that cannot be done."""

    @cache
    def from_here(board, last, left):
        if (away := distance(board)) > left or not away:
            return float(not away)
        onward = choices(board, last).items()
        return sum(odds * from_here(slide(board, Run(way)), way, left - 1) for way, odds in onward)

    return from_here(board, "", moves)


def to_find(board, moves):
    """Of solving it in so many moves: n, if one model in 2ⁿ does, and a little for each move."""
    return -log2(luck(board, moves)) + _A_MOVE * moves


def to_follow(board, way):
    """The same, for playing exactly this way."""
    bits, last = 0, ""
    for direction in way:
        bits -= log2(choices(board, last)[direction])
        board, last = slide(board, Run(direction)), direction
    return bits + _A_MOVE * len(way)
