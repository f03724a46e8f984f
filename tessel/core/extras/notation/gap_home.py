"""Where the gap is on a solved board: last in Tessel, and first in most papers."""

from enum import Enum

from tessel.core.puzzle.board import GAP, Board, is_solvable, solved
from tessel.core.puzzle.geometry import OPPOSITE


class GapHome(Enum):
    LAST = "gap-last"
    FIRST = "gap-first"

    def solved(self, size: int) -> Board:
        return self.turned(solved(size))

    def is_reached_from(self, board: Board) -> bool:
        return is_solvable(self.turned(board))

    def turned(self, board: Board) -> Board:
        """The same puzzle with the gap's home last instead of here, or the reverse.

        Half a turn takes the gap's home to the other corner, and renumbering restores the order.
        """
        if self is GapHome.LAST:
            return board
        return tuple(GAP if tile == GAP else len(board) - tile for tile in reversed(board))

    def turned_moves(self, moves: str) -> str:
        """The moves that do to a board what these do to the turned one."""
        return moves if self is GapHome.LAST else moves.translate(str.maketrans(OPPOSITE))
