"""Telling who is lost: by how long it is since one more tile was home, in the method's order."""

from functools import cache

from tessel.core.extras.teaching.method import by_rows
from tessel.core.puzzle.board import Board, size_of
from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.state import Headway

_STILL_MS = 20_000
_FEWEST_MOVES = 40


def in_order(board: Board) -> int:
    """How many tiles are home before the first that is not."""
    cells = _cells_in_order(size_of(board))
    return next((at for at, cell in enumerate(cells) if board[cell] != cell + 1), len(cells))


@cache
def _cells_in_order(size: int) -> tuple[int, ...]:
    cells = [cell for line in by_rows(size) for cell in line]
    return (*cells, *sorted({*range(size * size - 1)} - {*cells}))


def after_move(headway: Headway, was: Game, game: Game) -> Headway:
    most = max(headway.most, in_order(was.board))
    if (now := in_order(game.board)) > most:
        return Headway(now)
    return Headway(most, headway.moves_since + abs(game.moves - was.moves))


def is_stalled(headway: Headway, game: Game) -> bool:
    """On a larger board, even the method takes longer over a pair."""
    patience = max(_FEWEST_MOVES, 5 * game.deal.size**2 // 2)
    has_sat_still = game.phase is Phase.RUNNING and game.ms - game.logged_ms >= _STILL_MS
    return has_sat_still or headway.moves_since >= patience


def has_reached_the_last_rows(headway: Headway, game: Game) -> bool:
    size = game.deal.size
    return max(headway.most, in_order(game.board)) >= size * (size - 2)
