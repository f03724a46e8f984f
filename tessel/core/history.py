"""Runs as text, in move notation: `D3RU2` is three runs and six moves.

A game keeps its history this way so that saving it is a copy, however long the game is.
"""

from collections.abc import Iterator

from tessel.core.board import STEPS, Board, BoardError, Run, slide

_LENGTHS = ("2", "3", "4")


def write(run: Run) -> str:
    return run.direction if run.length == 1 else f"{run.direction}{run.length}"


def runs(history: str) -> Iterator[Run]:
    at = 0
    while at < len(history):
        direction, length = history[at], history[at + 1 : at + 2]
        if direction not in STEPS:
            raise BoardError(f"{direction!r} is not a move.")
        counted = length in _LENGTHS
        yield Run(direction, int(length) if counted else 1)
        at += 2 if counted else 1


def replay(board: Board, history: str) -> tuple[Board, int]:
    """The board after every run, and the moves that they took."""
    moves = 0
    for run in runs(history):
        board = slide(board, run)
        moves += run.length
    return board, moves


def reversed_runs(history: str) -> str:
    return "".join(reversed([write(run) for run in runs(history)]))


def pop(history: str) -> tuple[str, Run]:
    """The history without its last run, and that run."""
    start = -2 if history.endswith(_LENGTHS) else -1
    return history[:start], next(runs(history[start:]))
