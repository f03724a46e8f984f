"""A speed session: the solves of one size since the player last began afresh."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.records.averages import AVERAGES, DNF, average
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Series
from tessel.core.teaching.stages import Part

SINGLE = 1
COUNTS = (SINGLE, *AVERAGES)
"""A single time is treated as an average of one."""
TIMES_A_PAGE = 25


class Times(NamedTuple):
    size: int
    began: int
    solves: tuple[Solve, ...] = ()
    """Those that count, the oldest first."""
    ms: tuple[int, ...] = ()
    """What each counts as, which may be a DNF."""
    mean_splits: Mapping[Part, float] = MappingProxyType({})
    """Of the solves before the one on the board, which is compared with them."""
    listed: int = TIMES_A_PAGE
    """How many of the newest are shown."""

    def current(self, count: int, ago: int = 0) -> float | None:
        """The last time or average, as it stood this many solves ago."""
        end = len(self.ms) - ago
        if count == SINGLE:
            return self.ms[end - 1] if end > 0 else None
        return average(self.ms[max(0, end - count) : end], count)


def bests(series: Series) -> dict[int, int]:
    """The best ever for each of the counts. It is a DNF until there is one."""
    return dict(zip(COUNTS, (series.best_ms, *series.best_averages), strict=True))


def just_bettered(times: Times, series: Series) -> tuple[int, ...]:
    """The counts whose best the session's last solve has set."""

    def is_set_now(count: int, best: int) -> bool:
        now, before = times.current(count), times.current(count, ago=1)
        # An average stands still when one dropped time takes another's place.
        return now is not None and int(now) == best != DNF and now != before

    return tuple(count for count, best in bests(series).items() if is_set_now(count, best))
