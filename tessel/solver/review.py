"""How far from home a solve was at every move: first a sketch, then a proof from the end back."""

from collections.abc import Iterator
from itertools import chain, islice
from math import ceil

from tessel.core.extras.teaching.analysis import Review, costliest_detours
from tessel.core.puzzle.board import GAP, Board, size_of
from tessel.solver import Stepwise
from tessel.solver.beam import route_within
from tessel.solver.forecast import forecaster_for
from tessel.solver.patterns import PATTERNS
from tessel.solver.proof import Proof, is_direct
from tessel.solver.staged import first_route
from tessel.solver.trail import Trail

# How many positions are solved afresh, for the first graph and then for a finer one.
_SAMPLES_IF_SMALL = (32, 128)
_SAMPLES_IF_LARGE = (4, 32)
_LARGEST_PROVED = 4
_PROOF_STEPS_IF_LARGE = 3000
# The proof is quick to rule a shorter route out, but slow to find one. So it takes turns with a
# beam, which is quick to find one. Each pair is the proof's steps and then the beam's width.
_TURNS = ((20, 100), (150, 500))
_STEPS_BETWEEN_REVIEWS = 250


def review(deal: Board, moves: str) -> Iterator[Review | None]:
    """None after each step, and a Review now and then if more is known. The last one is `done`.

    `moves` has a letter for every move that was made, and must solve the deal.
    """
    reviewer = _Reviewer(deal, moves)
    yield from reviewer.begin()
    yield (latest := reviewer.findings())
    for step, _ in enumerate(reviewer.refine(), start=1):
        yield None
        if step % _STEPS_BETWEEN_REVIEWS == 0 and (found := reviewer.findings()) != latest:
            yield (latest := found)
    yield reviewer.findings()._replace(done=True)


class _Reviewer:
    def __init__(self, deal: Board, moves: str) -> None:
        self._trail = Trail(deal, moves)
        self._small = size_of(deal) <= _LARGEST_PROVED
        self._samples = _SAMPLES_IF_SMALL if self._small else _SAMPLES_IF_LARGE
        self._exact_from = len(moves)

    def findings(self) -> Review:
        routes = self._trail.routes
        return Review(tuple(routes), self._exact_from, costliest_detours(routes), False)

    def begin(self) -> Stepwise[None]:
        yield from self._trail.lay()
        yield from self._sketch(self._samples[0])

    def refine(self) -> Iterator[None]:
        if self._small:
            return chain(self._sketch(self._samples[1]), self._prove())
        return chain(islice(self._prove(), _PROOF_STEPS_IF_LARGE), self._sketch(self._samples[1]))

    def _sketch(self, samples: int) -> Stepwise[None]:
        """Solve evenly spaced positions among those that are not yet proved."""
        trail, unproved = self._trail, self._exact_from
        for position in reversed(range(0, unproved, ceil(unproved / samples) or 1)):
            yield from trail.reach_back(position)
            trail.offer(position, (yield from first_route(trail.boards[position])))

    def _prove(self) -> Stepwise[None]:
        # Undo and changes of mind bring the same boards round again.
        proved: dict[Board, str] = {}
        for position in reversed(range(self._exact_from)):
            board = self._trail.boards[position]
            if (route := proved.get(board) or (yield from self._shortest(position))) is None:
                return
            proved[board] = route
            self._trail.offer(position, route)
            self._exact_from = position
            yield

    def _shortest(self, position: int) -> Stepwise[str | None]:
        """The shortest route from here, given that the next position's is known.

        This one is either a move longer or a move shorter. On a board too large to have tables
        there may be no telling which, and the answer is then None.
        """
        trail = self._trail
        board, route = trail.boards[position], trail.routes[position]
        nearer = len(trail.routes[position + 1]) - 1
        if len(route) == nearer or is_direct(board, route):
            return route
        if size_of(board) not in PATTERNS:
            return None
        forecaster = yield from forecaster_for(PATTERNS[size_of(board)])
        # No shorter route starts with the move that was played.
        proof = Proof(forecaster, board, nearer, ruled_out=trail.boards[position + 1].index(GAP))
        for steps, width in _TURNS:
            if (verdict := (yield from proof.challenge(route, steps))).shortest:
                return verdict.moves
            if (shorter := (yield from route_within(forecaster, board, nearer, width))) is not None:
                return shorter
        return (yield from proof.challenge(route, None)).moves
