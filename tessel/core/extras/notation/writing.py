"""Boards as Tessel writes them."""

from tessel.core.puzzle.board import Board, size_of
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.runs import write_moves


def write_board(board: Board) -> str:
    size = size_of(board)
    rows = (board[start : start + size] for start in range(0, len(board), size))
    return "/".join(" ".join(map(str, row)) for row in rows)


def write_game_id(board: Board) -> str:
    """The board as Simon Tatham's Fifteen takes it."""
    size = size_of(board)
    return f"{size}x{size}:{','.join(map(str, board))}"


def write_part(game: Game, part: str) -> str:
    """The game's `board`, `game-id`, `deal` or `moves`."""
    if part == "moves":
        return write_moves(game.history)
    write = write_game_id if part == "game-id" else write_board
    return write(game.deal.board if part == "deal" else game.board)
