"""Where the time of a solve went, move by move."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from tessel.core.puzzle.board import Run
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.log import kept_runs, steps
from tessel.core.records.solve import Solve

# A pause is spent looking if it is this many times the player's usual one, within these bounds.
_LOOKING_FACTOR = 3
_LOOKING_MS = (250, 1500)


class Effort(NamedTuple):
    moves: int
    ms: int
    looking_ms: int = 0
    needless_ms: int = 0
    """Spent on taps that only carried on the run before, and that one tap would have saved."""


class Timeline(NamedTuple):
    moves: str
    """One letter a move. The time of undone moves is kept, and goes to the move after them."""
    so_far: tuple[Effort, ...]
    """At each position, from the deal on."""

    def between(self, start: int, end: int) -> Effort:
        before, after = self.so_far[start], self.so_far[end]
        return Effort(*(later - earlier for earlier, later in zip(before, after, strict=True)))


def timeline(solve: Solve) -> Timeline:
    log = solve.log or ""
    looked, played = _looking_by(log), kept_runs(log)
    # Keys, and the tracing of speed mode, move one tile at a time. They have no taps to save.
    is_tapped = not solve.by_keys and solve.deal.kind is not Kind.SPEED
    taps_singly = is_tapped and _taps_singly([run for run, _ in played])
    moves, so_far = "", [Effort(0, 0)]
    for (direction, length), ms in played:
        _, last_ms, last_looked, needless_ms = so_far[-1]
        if taps_singly and moves.endswith(direction):
            needless_ms += ms - last_ms - (looked[ms] - last_looked)
        for _ in range(length):
            moves += direction
            so_far.append(Effort(len(moves), ms, looked[ms], needless_ms))
    return Timeline(moves, tuple(so_far))


def _taps_singly(runs: Sequence[Run]) -> bool:
    """Whoever slides most runs whole has the habit. They split the rest only to think."""
    split = sum(one.direction == after.direction for one, after in pairwise(runs))
    return split > sum(run.length - 1 for run in runs)


def _looking_by(log: str) -> dict[int, int]:
    """For the time of each step, how much of it had been spent looking."""
    times = [0, *(ms for _, ms in steps(log))]
    pauses = [later - earlier for earlier, later in pairwise(times)]
    shortest, longest = _LOOKING_MS
    usual = min(sorted(pauses)[len(pauses) // 2], longest // _LOOKING_FACTOR)
    long = max(shortest, usual * _LOOKING_FACTOR)
    looks = (pause - usual if pause > long else 0 for pause in pauses)
    return dict(zip(times[1:], accumulate(looks), strict=True))
