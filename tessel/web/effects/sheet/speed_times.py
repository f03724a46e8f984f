"""Reads the newest solves of the speed session, and works out their splits one in each task."""

import asyncio
from functools import lru_cache

from tessel.core.puzzle.deal import Kind
from tessel.core.records.ledger import Ledger
from tessel.core.records.ranking import averaged_ms
from tessel.core.records.solve import Solve, in_order
from tessel.core.records.speed_times import Times
from tessel.core.records.splits import mean_splits, splits
from tessel.core.records.summary import RECENT, as_counted
from tessel.core.session.intents import CopyAverage, Request
from tessel.core.session.queries.speed import current_times, solves_to_compare
from tessel.core.session.queries.work import times_wanted
from tessel.core.session.state import Session
from tessel.core.text.speed_times import RUNNING_AVERAGE, average_as_text
from tessel.web.effects.share import copy
from tessel.web.effects.solve_log import SolveLog
from tessel.web.following import Follower, Work, on_request, while_wanted
from tessel.web.ports import Loop, Sharing, StoreError


def effects(log: SolveLog, sharing: Sharing, loop: Loop) -> list[Follower]:
    splits_of = lru_cache(maxsize=2 * RECENT)(splits)

    async def read(wanted: tuple[Times, Ledger]) -> None:
        times, ledger = wanted

        def fits(solve: Solve) -> bool:
            is_in_it = solve.deal.kind is Kind.SPEED and solve.speed_session == times.totals.number
            counts = averaged_ms(as_counted(solve, ledger.summary)) is not None
            return is_in_it and counts and solve.deal.size == times.size

        count = min(times.totals.solves, max(RECENT, times.listed + RUNNING_AVERAGE))
        found = [*filter(fits, ledger.recent.values())]
        try:
            if len(found) < count:
                through = found[0].key if found else times.totals.last_key
                found += await log.newest(count - len(found) + 1, fits, times.size, through)
        except StoreError:
            return
        solves = tuple(in_order(found)[-count:] if count else ())
        times = times._replace(solves=solves, ms=tuple(averaged_ms(one) or 0 for one in solves))
        shown = current_times(loop.session) or times
        loop.dispatch(times._replace(mean_splits=shown.mean_splits))  # The list need not wait.
        each = []
        for solve in solves_to_compare(loop.session, times)[-RECENT:]:
            await asyncio.sleep(0)
            each.append(splits_of(solve))
        loop.dispatch(times._replace(mean_splits=mean_splits(each)))

    def begin(request: Request, session: Session) -> Work | None:
        if not (isinstance(request, CopyAverage) and (times := current_times(session))):
            return None
        return copy(average_as_text(times, request.of), "average", sharing, loop.dispatch)

    return [while_wanted(times_wanted, read), on_request(begin)]
