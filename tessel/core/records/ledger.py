"""All that is known of the player's solves. Every figure is derived from it, and none is kept."""

from functools import cached_property
from typing import NamedTuple

from tessel.core.records.bests import Records, improved
from tessel.core.records.solve import Solve, in_order
from tessel.core.records.summary import Summary, summarised


class Filed(NamedTuple):
    """The log of solves, as it was last read."""

    remainder: Records = Records()
    """Bests and days that no solve here stands behind."""
    earlier: Summary = Summary()
    """Of the solves before the newest."""
    newest: tuple[Solve, ...] = ()


class _Parts(NamedTuple):
    filed: Filed = Filed()
    outbox: tuple[Solve, ...] = ()
    """Solves that the log does not have yet. It is slow, and a reload must not lose them."""
    elsewhere: tuple[Solve, ...] = ()
    """The outboxes of other tabs."""


class Ledger(_Parts):
    """A subclass, since a named tuple has no room to remember what it has worked out."""

    @property
    def unfiled(self) -> tuple[Solve, ...]:
        return (*self.elsewhere, *self.outbox)

    @cached_property
    def recent(self) -> dict[str, Solve]:
        """The newest solves by their keys, whether filed or not, the oldest first."""
        return {solve.key: solve for solve in in_order((*self.filed.newest, *self.unfiled))}

    @cached_property
    def summary(self) -> Summary:
        return summarised([*self.recent.values()][-1:], self._summary_before(self._last_key))

    @cached_property
    def records(self) -> Records:
        return improved(self.filed.remainder, self.summary.records)

    @property
    def is_empty(self) -> bool:
        return not (self.recent or self.filed.earlier.last_order or any(self.filed.remainder))

    def records_before(self, solve: Solve) -> Records:
        """As they stood when one of the recent solves began."""
        return improved(self.filed.remainder, self._summary_before(solve.key).records)

    def with_solves(self, *solves: Solve) -> "Ledger":
        return self._replace(outbox=tuple(in_order((*self.outbox, *solves))))

    def with_log(self, filed: Filed, written: tuple[Solve, ...]) -> "Ledger":
        """The outbox loses what was written, and any better par for a solve that has gone."""
        gone = {one.key for one in self.filed.newest if one.order > filed.earlier.last_order}
        gone -= {one.key for one in filed.newest}
        outbox = tuple(one for one in self.outbox if one not in written and one.key not in gone)
        return self._replace(filed=filed, outbox=outbox)

    @property
    def _last_key(self) -> str:
        return next(reversed(self.recent), "")

    @cached_property
    def _before_the_last(self) -> Summary:
        return summarised([*self.recent.values()][:-1], self.filed.earlier)

    def _summary_before(self, key: str) -> Summary:
        if key == self._last_key:
            return self._before_the_last
        earlier = (solve for other, solve in self.recent.items() if other < key)
        return summarised(earlier, self.filed.earlier)
