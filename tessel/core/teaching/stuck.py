"""Tells when a player could do with the guide."""

from tessel.core.puzzle.board import is_row_done
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game

_MOVES_ON_OFFER = 40


def seems_stuck(game: Game) -> bool:
    """No row is finished after about as many moves as the guide needs for the whole board.

    Someone who plays on regardless does not want help, and soon seems stuck no longer.
    """
    size = game.deal.size
    if not 0 <= game.moves - 2 * size**3 < _MOVES_ON_OFFER or game.deal.kind is Kind.SPEED:
        return False
    return not any(is_row_done(game.board, row) for row in range(size))
