"""Runs as text, in move notation: `D3RU2` is three runs and six moves.

A game keeps its history this way so that saving it is a copy, however long the game is.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tessel.core.puzzle.board import SIZES, Board, Run, slide
from tessel.core.puzzle.geometry import STEPS
from tessel.core.refusal import Cause, RefusalError

_LENGTHS = tuple(map(str, range(2, max(SIZES))))


class Solution(NamedTuple):
    moves: str
    """One letter a move: the direction that the tile goes."""
    shortest: bool = False
    """Proved, not merely likely."""


def write_run(run: Run) -> str:
    return run.direction if run.length == 1 else f"{run.direction}{run.length}"


def read_runs(history: str) -> Iterator[Run]:
    at = 0
    while at < len(history):
        direction, length = history[at], history[at + 1 : at + 2]
        if direction not in STEPS:
            raise RefusalError(Cause.NOT_A_MOVE, text=direction)
        counted = length in _LENGTHS
        yield Run(direction, int(length) if counted else 1)
        at += 2 if counted else 1


def replay(board: Board, history: str) -> tuple[Board, int]:
    """The board after every run, and the moves that they took."""
    moves = 0
    for run in read_runs(history):
        board = slide(board, run)
        moves += run.length
    return board, moves


def count_taps(moves: str) -> int:
    """The fewest runs in which these single moves can be made."""
    return sum(1 for _ in groupby(moves))


def reversed_runs(history: str) -> str:
    return "".join(reversed([write_run(run) for run in read_runs(history)]))


def pop_run(history: str) -> tuple[str, Run]:
    """The history without its last run, and that run."""
    start = -2 if history.endswith(_LENGTHS) else -1
    return history[:start], next(read_runs(history[start:]))


def write_moves(moves: str) -> str:
    """A game history, or one letter a move, at its most compact: `RR2D` becomes `R3D`."""
    return "".join(
        write_run(Run(direction, sum(run.length for run in runs)))
        for direction, runs in groupby(read_runs(moves), key=lambda run: run.direction)
    )
