"""Figures about a list of solves, which is always oldest first."""

from collections.abc import Sequence
from typing import NamedTuple

from tessel.core.records.solve import Solve


class AgainstPar(NamedTuple):
    ratio: float
    exact: bool
    """Every par behind the ratio was proved shortest."""


def average(times: Sequence[int], count: int) -> float | None:
    """The mean of the last `count` times without their best and worst 5%, as csTimer has it."""
    if len(times) < count:
        return None
    dropped = -(-count // 20)
    kept = sorted(times[-count:])[dropped:-dropped]
    return sum(kept) / len(kept)


def against_par(solves: Sequence[Solve]) -> AgainstPar | None:
    """All their moves over all their pars. A solve that was left before its par came has none."""
    rated = [solve for solve in solves if solve.par]
    if not rated:
        return None
    ratio = sum(solve.moves for solve in rated) / sum(solve.par or 0 for solve in rated)
    return AgainstPar(ratio, all(solve.shortest for solve in rated))


def plot(times: Sequence[int], width: float, height: float) -> list[tuple[float, float]]:
    """A point for each of two or more times, with the slowest at the top."""
    slowest, spread = max(times), max(times) - min(times)
    return [
        (width * at / (len(times) - 1), height * ((slowest - time) / spread if spread else 0.5))
        for at, time in enumerate(times)
    ]
