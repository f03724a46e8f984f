"""Reads the newest solves of the speed session, and works out their splits one in each task."""

import asyncio
from functools import lru_cache

from tessel.core.records.ledger import Ledger
from tessel.core.records.ranking import averaged_ms
from tessel.core.records.speed_times import Times
from tessel.core.records.splits import mean_splits, splits
from tessel.core.records.summary import RECENT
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
        keys = times.totals.keys[-max(RECENT, times.listed + RUNNING_AVERAGE) :]
        try:
            older = await log.get(key for key in keys if key not in ledger.recent)
        except StoreError:
            return
        solves = (*older, *(ledger.recent[key] for key in keys if key in ledger.recent))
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
