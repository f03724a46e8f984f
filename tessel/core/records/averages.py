"""Figures about a list of times, which is always oldest first."""

from collections.abc import Sequence

DNF = 2**52
"""The time of a solve that did not finish: worse than any other."""

SINGLE, AVERAGES = 1, (5, 12, 50, 100)
COUNTS = (SINGLE, *AVERAGES)
"""A single time is treated as an average of one."""


def average(times: Sequence[float], count: int) -> float | None:
    """The mean of the last `count` times without their best and worst 5%, as csTimer has it.

    A DNF among those that are dropped does no harm. One more makes the average a DNF.
    """
    if len(times) < count:
        return None
    each_end = _dropped_at_each_end(count)
    kept = sorted(times[-count:])[each_end : count - each_end]
    return DNF if kept[-1] == DNF else sum(kept) / len(kept)


def dropped(times: Sequence[float], count: int) -> set[int]:
    """The places in the list of the times that its last average leaves out."""
    if len(times) < count:
        return set()
    in_order = sorted(range(len(times) - count, len(times)), key=times.__getitem__)
    return {*in_order[: _dropped_at_each_end(count)], *in_order[-_dropped_at_each_end(count) :]}


def _dropped_at_each_end(count: int) -> int:
    return 0 if count == SINGLE else -(-count // 20)


def plot(times: Sequence[int], width: float, height: float) -> list[tuple[float, float]]:
    """A point for each of two or more times, with the slowest at the top."""
    slowest, spread = max(times), max(times) - min(times)
    return [
        (width * at / (len(times) - 1), height * ((slowest - time) / spread if spread else 0.5))
        for at, time in enumerate(times)
    ]
