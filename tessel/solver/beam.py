"""Beam search: short solutions quickly, by following only the most promising positions."""

from collections import defaultdict
from itertools import islice

from tessel.core.puzzle.board import Board
from tessel.solver import Stepwise
from tessel.solver.forecast import Forecaster, Node

_NODES_A_STEP = 128
_RECENT_POSITIONS = 2048
_MOVES_A_CELL = 8  # Far more than a solution takes: a beam that gets this far is going in circles.


def any_route(forecaster: Forecaster, board: Board, width: int) -> Stepwise[str]:
    """Widens the beam until it finds a route. A beam that is wide enough always does."""
    limit = _MOVES_A_CELL * len(board)
    while (moves := (yield from route_within(forecaster, board, limit, width))) is None:
        width *= 2
    return moves


def route_within(
    forecaster: Forecaster, board: Board, limit: int, width: int
) -> Stepwise[str | None]:
    """A route of at most `limit` moves, if keeping `width` positions at each move finds one."""
    beam = [forecaster.start(board)]
    followed: set[bytes] = set()
    while beam:
        # A narrow beam goes in circles unless it remembers where it has lately been.
        if len(followed) > _RECENT_POSITIONS:
            followed.clear()
        # There are few different scores, so a dict for each is a quick sort that drops duplicates.
        by_score: defaultdict[int, dict[bytes, Node]] = defaultdict(dict)
        while beam:
            children: list[Node] = []
            for node in beam[-_NODES_A_STEP:]:
                forecast, moves = node[0], node[3]
                if forecast == len(moves):
                    return moves
                forecaster.extend(node, limit, children)
            del beam[-_NODES_A_STEP:]
            for child in children:
                forecast, mirror, tiles = child[0], child[1], child[2]
                if (position := tiles.translate(forecaster.blur)) not in followed:
                    by_score[forecast + mirror][position] = child
            yield
        for score in sorted(by_score):
            for position, node in islice(by_score.pop(score).items(), width - len(beam)):
                followed.add(position)
                beam.append(node)
            yield
    return None
