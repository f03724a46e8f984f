"""A first solution of any board. Above 4×4 it takes stages: the rim, then the rest."""

from tessel.core.puzzle.board import Board, size_of
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import replay
from tessel.solver import Stepwise
from tessel.solver.beam import any_route
from tessel.solver.forecast import forecaster_for
from tessel.solver.patterns import PATTERNS, RIM, Pattern
from tessel.solver.peeling import inside_rim, peel

_WIDTH = 32
_STAGE_WIDTH = 128  # Wider, because a 5×5 board's first solution is slow to improve on.
_REVERSALS = [direction + opposite for direction, opposite in OPPOSITE.items()]


def first_route(board: Board) -> Stepwise[str]:
    if size_of(board) not in PATTERNS:
        rim_moves, rest = yield from peel(board)
        return _without_reversals(rim_moves + (yield from first_route(rest)))
    if size_of(board) < 5:
        return (yield from _stage(PATTERNS[size_of(board)], board, _WIDTH))
    rim_moves = yield from _stage(RIM, board, _STAGE_WIDTH)
    board, _ = replay(board, rim_moves)
    return rim_moves + (yield from _stage(PATTERNS[4], inside_rim(board), _STAGE_WIDTH))


def _stage(patterns: tuple[Pattern, ...], board: Board, width: int) -> Stepwise[str]:
    forecaster = yield from forecaster_for(patterns)
    return (yield from any_route(forecaster, board, width))


def _without_reversals(moves: str) -> str:
    """One goal of the method may begin by taking back the end of the last."""
    while reversal := next((pair for pair in _REVERSALS if pair in moves), None):
        moves = moves.replace(reversal, "")
    return moves
