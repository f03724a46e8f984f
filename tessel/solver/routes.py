"""A memory of the last few solutions, and of every board along them."""

from collections import deque

from tessel.core.puzzle.board import Board, Run, movable, slide
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.runs import Solution
from tessel.solver import Stepwise

ROUTES_KEPT = 16
_BOARDS_NEARBY = 1000  # Those within about eight moves.


class Routes:
    def __init__(self) -> None:
        self._routes: deque[dict[Board, Solution]] = deque(maxlen=ROUTES_KEPT)

    def remember(self, board: Board, solution: Solution) -> Stepwise[None]:
        route = {board: solution}
        for made, direction in enumerate(solution.moves, start=1):
            board = slide(board, Run(direction))
            # The rest of a shortest solution is itself shortest.
            route[board] = Solution(solution.moves[made:], solution.shortest)
            yield
        self._routes.append(route)

    def recall(self, board: Board) -> Solution | None:
        known = (route[board] for route in self._routes if board in route)
        return min(known, key=lambda rest: (len(rest.moves), not rest.shortest), default=None)

    def rejoin(self, board: Board) -> Stepwise[list[str]]:
        """The solutions that go back to a remembered route nearby, and then follow it."""
        solutions: list[str] = []
        ways, queue = {board: ""}, deque([board])
        while self._routes and queue and len(ways) < _BOARDS_NEARBY:
            here = queue.popleft()
            for direction in STEPS:
                if movable(here, direction) and (there := slide(here, Run(direction))) not in ways:
                    ways[there] = ways[here] + direction
                    queue.append(there)
                    if rest := self.recall(there):
                        solutions.append(ways[there] + rest.moves)
            yield
        return solutions
