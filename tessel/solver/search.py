"""Finds shorter and shorter solutions. Wider and wider beams take turns with the proof."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tessel.core.puzzle.board import Board, size_of
from tessel.core.puzzle.runs import Solution
from tessel.solver.beam import route_within
from tessel.solver.forecast import forecaster_for
from tessel.solver.patterns import PATTERNS
from tessel.solver.proof import Proof, is_direct
from tessel.solver.staged import first_route


class Turn(NamedTuple):
    beam_width: int  # 0 for no beam.
    proof_steps: int | None  # None for as many as it takes.


GLANCE = (Turn(0, 12),)
QUICK = (Turn(0, 40), Turn(100, 0), Turn(400, 100), Turn(1600, 25))


def thorough(board: Board) -> Sequence[Turn]:
    # The proof for a well-shuffled 5×5 board is out of reach.
    return (*QUICK, Turn(0, None if size_of(board) < 5 else 2000))


def search(board: Board, turns: Sequence[Turn]) -> Iterator[Solution | None]:
    """None after each step, and each solution that is shorter than the last, or newly proved."""
    moves = yield from first_route(board)
    yield from improve(board, moves, turns)


def improve(board: Board, moves: str, turns: Sequence[Turn]) -> Iterator[Solution | None]:
    """Like `search`, but from a known solution, which is the first thing yielded."""
    if size_of(board) not in PATTERNS:
        yield Solution(moves, is_direct(board, moves))
        return
    yield Solution(moves, shortest=False)
    forecaster = yield from forecaster_for(PATTERNS[size_of(board)])
    proof = Proof(forecaster, board)
    for beam_width, proof_steps in turns:
        if shorter := (yield from route_within(forecaster, board, len(moves) - 2, beam_width)):
            moves = shorter
            yield Solution(moves, shortest=False)
        verdict = yield from proof.challenge(moves, proof_steps)
        if verdict.shortest:
            yield verdict
            return
