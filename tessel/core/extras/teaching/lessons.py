"""The journey's lessons. Their titles are in `text/exercises.py`, in the same order."""

from typing import NamedTuple

from tessel.core.extras.teaching.method import by_rows
from tessel.core.extras.teaching.tasks import Task
from tessel.core.puzzle.board import Board


class Lesson(NamedTuple):
    tick: int
    """What the settings store once it is done. It never changes, wherever the lesson moves to."""
    before: int
    """The number of the puzzle that first needs its trick."""
    board: Board
    task: Task


_BY_ROWS = by_rows(3)

LESSONS = (
    Lesson(0, 7, (1, 2, 3, 4, 5, 6, 0, 7, 8), Task()),  # Slide several tiles.
    Lesson(1, 13, (5, 8, 2, 4, 0, 7, 3, 6, 1), Task(_BY_ROWS, range(1))),  # Bring one tile home.
    Lesson(4, 13, (1, 2, 3, 6, 4, 7, 8, 5, 0), Task(_BY_ROWS)),  # The last two rows.
    Lesson(6, 22, (1, 2, 3, 7, 0, 5, 4, 6, 8), Task(_BY_ROWS)),  # Their trap.
    Lesson(2, 25, (1, 8, 6, 5, 2, 0, 3, 7, 4), Task(_BY_ROWS, range(1, 3))),  # Finish a row.
    Lesson(3, 28, (1, 3, 2, 6, 0, 4, 7, 5, 8), Task(_BY_ROWS, range(1, 3))),  # Free a trapped tile.
    Lesson(5, 46, (12, 10, 3, 1, 4, 6, 9, 2, 8, 13, 7, 15, 14, 0, 5, 11), Task(by_rows(4))),
)
