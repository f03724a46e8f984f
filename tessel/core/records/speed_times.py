"""A speed session: the solves of one size since the player last began afresh."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import COUNTS, SINGLE, average
from tessel.core.records.bests import Records, average_of
from tessel.core.records.solve import Solve, category
from tessel.core.records.summary import SpeedSession
from tessel.core.teaching.stages import Part

TIMES_A_PAGE = 25


class Times(NamedTuple):
    size: int
    totals: SpeedSession
    solves: tuple[Solve, ...] = ()
    """The newest of those that count, the oldest first."""
    ms: tuple[int, ...] = ()
    """What each counts as, which may be a DNF."""
    mean_splits: Mapping[Part, float] = MappingProxyType({})
    """Of the solves before the one on the board, which is compared with them."""
    listed: int = TIMES_A_PAGE
    """How many of the newest are shown."""

    def current(self, count: int, ago: int = 0) -> float | None:
        """The last time or average, as it stood this many solves ago."""
        return average(self.ms[: len(self.ms) - ago], count)


def speed_bests(records: Records, size: int) -> dict[int, int | None]:
    """The best ever for each of the counts."""
    name = category(size, Kind.SPEED)
    bests = {count: records.speed_ms.get(average_of(name, count)) for count in COUNTS}
    single, seconds = bests[SINGLE], records.seconds.get(name)
    # Of a single that outlived its solve in an earlier release, only the seconds are known.
    if seconds is not None and (single is None or seconds < single // 1000):
        bests[SINGLE] = 1000 * seconds
    return bests
