"""All that is known of the player's solves. Every figure is derived from it, and none is kept."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

from tessel.core.records.bests import Records, improved
from tessel.core.records.solve import Solve, in_order
from tessel.core.records.summary import Summary, summarised


class _Parts(NamedTuple):
    remainder: Records = Records()
    """Bests and days that no solve here stands behind."""
    earlier: Summary = Summary()
    """Of the log's solves before the newest."""
    newest: tuple[Solve, ...] = ()
    outbox: tuple[Solve, ...] = ()
    """Solves that the log does not have yet. It is slow, and a reload must not lose them."""
    elsewhere: tuple[Solve, ...] = ()
    """The outboxes of other tabs."""


class Ledger(_Parts):
    """A subclass, since a named tuple has no room to remember what it has worked out."""

    @cached_property
    def recent(self) -> dict[str, Solve]:
        """The newest solves by their keys, whether filed or not, the oldest first."""
        return {one.key: one for one in in_order((*self.newest, *self.elsewhere, *self.outbox))}

    @cached_property
    def summary(self) -> Summary:
        return summarised([*self.recent.values()], self.earlier)

    @cached_property
    def records(self) -> Records:
        return improved(self.remainder, self.summary.records)

    @cached_property
    def records_before(self) -> Callable[[str], Records]:
        """As they stood before the recent solve that has this key."""
        remainder, earlier, solves = self.remainder, self.earlier, tuple(self.recent.values())
        return cache(
            lambda key: Ledger(remainder, earlier, tuple(s for s in solves if s.key < key)).records
        )

    def summary_before(self, key: str) -> Summary:
        return summarised([one for one in self.recent.values() if one.key < key], self.earlier)

    @property
    def is_empty(self) -> bool:
        return not (self.summary.last_order or any(self.remainder))

    def with_solves(self, *solves: Solve) -> "Ledger":
        return self._replace(outbox=tuple(in_order((*self.outbox, *solves))))

    def with_log(self, log: "Ledger", written: tuple[Solve, ...]) -> "Ledger":
        """The outbox loses what was written, and any better par for a solve that has gone."""
        gone = {one.key for one in self.newest if one.key > log.earlier.last_key} - {*log.recent}
        outbox = tuple(one for one in self.outbox if one not in written and one.key not in gone)
        return log._replace(outbox=outbox, elsewhere=self.elsewhere)
