"""A short course in the method. Its words are in `text/lesson_text.py`, in the same order."""

from typing import NamedTuple

from tessel.core.notation.writing import write_moves
from tessel.core.puzzle.board import Board, Run, is_home, slide
from tessel.core.teaching.method import goals


class Lesson(NamedTuple):
    board: Board
    last_tile: int
    """The lesson is met when the tiles from 1 to this one are all home."""


LESSONS = (
    Lesson((1, 2, 3, 4, 5, 6, 0, 7, 8), last_tile=8),  # Slide a run.
    Lesson((5, 8, 2, 4, 0, 7, 3, 6, 1), last_tile=1),  # Bring one tile home.
    Lesson((1, 8, 6, 5, 2, 0, 3, 7, 4), last_tile=3),  # Finish a row.
    Lesson((1, 3, 2, 6, 0, 4, 7, 5, 8), last_tile=3),  # Free a trapped tile.
    Lesson((1, 2, 3, 6, 4, 7, 8, 5, 0), last_tile=8),  # The last two rows.
    Lesson((12, 10, 3, 1, 4, 6, 9, 2, 8, 13, 7, 15, 14, 0, 5, 11), last_tile=15),  # A whole 4×4.
)


def is_met(lesson: Lesson, board: Board) -> bool:
    return all(is_home(board[cell], cell) for cell in range(lesson.last_tile))


def demonstration(lesson: Lesson, board: Board) -> str:
    """The runs by which the method meets the lesson, from wherever the learner has got to."""
    directions = (direction for goal in goals(board) for direction in goal.moves)
    moves = ""
    while not is_met(lesson, board):
        moves += next(directions)
        board = slide(board, Run(moves[-1]))
    return write_moves(moves)
