"""The positions of a solve, each with the best way home that is known so far."""

from tessel.core.puzzle.board import Board, Run, is_solved, slide
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.solver import Stepwise

_POSITIONS_A_STEP = 100


class Trail:
    """A short route from one position also helps its neighbours, which are one move away."""

    def __init__(self, deal: Board, moves: str) -> None:
        self.boards = [deal]
        self.routes = [""] * (len(moves) + 1)
        self._moves = moves
        self._earliest = len(moves)  # The positions before this one have no route yet.

    def lay(self) -> Stepwise[None]:
        for move, direction in enumerate(self._moves):
            self.boards.append(slide(self.boards[-1], Run(direction)))
            if move % _POSITIONS_A_STEP == 0:
                yield
        if not is_solved(self.boards[-1]):
            raise ValueError("the moves do not solve the deal")

    def reach_back(self, position: int) -> Stepwise[None]:
        """Give a route to every position from this one on.

        The caller goes back a little at a time and searches in between, so no route grows long.
        """
        while self._earliest > position:
            move = self._earliest = self._earliest - 1
            self.routes[move] = _joined(self._moves[move], self.routes[move + 1])
            if move % _POSITIONS_A_STEP == 0:
                yield

    def offer(self, position: int, route: str) -> None:
        """Keep this route if it is shorter, and pass it on to each position that it helps."""
        offers = [(position, route)]
        while offers:
            position, route = offers.pop()
            if len(route) >= len(self.routes[position]):
                continue
            self.routes[position] = route
            if position > self._earliest:
                offers.append((position - 1, _joined(self._moves[position - 1], route)))
            if position < len(self._moves):
                offers.append((position + 1, _joined(OPPOSITE[self._moves[position]], route)))


def _joined(direction: str, route: str) -> str:
    """One move and then the route, less any move that only takes the other back."""
    return route[1:] if route.startswith(OPPOSITE[direction]) else direction + route
