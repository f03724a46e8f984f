"""Boards and moves as Tessel writes them. The game's start needs these, and not the reader."""

from itertools import groupby

from tessel.core.puzzle.board import Board, Run, size_of
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.runs import read_runs, write_run


def write_board(board: Board) -> str:
    size = size_of(board)
    rows = (board[start : start + size] for start in range(0, len(board), size))
    return "/".join(" ".join(map(str, row)) for row in rows)


def write_game_id(board: Board) -> str:
    """The board as Simon Tatham's Fifteen takes it."""
    size = size_of(board)
    return f"{size}x{size}:{','.join(map(str, board))}"


def write_moves(moves: str) -> str:
    """A game history, or one letter a move, at its most compact: `RR2D` becomes `R3D`."""
    return "".join(
        write_run(Run(direction, sum(run.length for run in runs)))
        for direction, runs in groupby(read_runs(moves), key=lambda run: run.direction)
    )


def write_part(game: Game, part: str) -> str:
    """The game's `board`, `game-id`, `deal` or `moves`."""
    if part == "moves":
        return write_moves(game.history)
    write = write_game_id if part == "game-id" else write_board
    return write(game.deal.board if part == "deal" else game.board)
