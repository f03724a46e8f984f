"""The two goals in use: Tessel's, with the gap last, and that of most papers, with it first."""

from enum import Enum

from tessel.core.puzzle.board import GAP, Board, is_solvable, solved
from tessel.core.puzzle.geometry import OPPOSITE


class Goal(Enum):
    GAP_LAST = "gap-last"
    GAP_FIRST = "gap-first"

    def board(self, size: int) -> Board:
        return self.turned(solved(size))

    def is_reached_from(self, board: Board) -> bool:
        return is_solvable(self.turned(board))

    def turned(self, board: Board) -> Board:
        """The same puzzle with Tessel's goal for this one, or the reverse.

        Half a turn takes the gap's home to the other corner, and renumbering restores the order.
        """
        if self is Goal.GAP_LAST:
            return board
        return tuple(GAP if tile == GAP else len(board) - tile for tile in reversed(board))

    def turned_moves(self, moves: str) -> str:
        """The moves that do to a board what these do to the turned one."""
        return moves if self is Goal.GAP_LAST else moves.translate(str.maketrans(OPPOSITE))
