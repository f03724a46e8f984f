"""What an exercise asks for, and the method's way of doing it."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from tessel.core.extras.teaching.method import Order, goals
from tessel.core.puzzle.board import Board, Run, is_home, is_solved, slide


class Task(NamedTuple):
    order: Order = ()
    """Empty if the task is not about the method."""
    cells: range = range(0)
    """The cells to finish, with all before them in the order. If empty, the whole board."""


def is_met(task: Task, board: Board) -> bool:
    for cell in chain(*task.order) if task.cells else ():
        if not is_home(board[cell], cell):
            return False
        if cell == task.cells[-1]:
            return True
    return is_solved(board)


def methods_way(task: Task, board: Board, history: str = "") -> str:
    """One letter a move, from this board until the task is met."""
    return "".join(methods_goals(task, board, history))


def methods_goals(task: Task, board: Board, history: str = "") -> Iterator[str]:
    """The same moves, goal by goal. The task may be met before the last goal is."""
    planned = goals(board, task.order, history)
    while not is_met(task, board):
        moves = ""
        for direction in next(planned).moves:
            board, moves = slide(board, Run(direction)), moves + direction
            if is_met(task, board):
                break
        yield moves
