"""Reads the newest solves of the speed session, and works out their splits one in each task."""

import asyncio
from functools import lru_cache

from tessel.core.extras.session.speed_times import Times, current_times, solves_to_compare
from tessel.core.extras.session.work import times_wanted
from tessel.core.extras.teaching.splits import mean_splits, splits
from tessel.core.extras.text.speed_times import RUNNING_AVERAGE
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import averaged_ms
from tessel.core.records.summary import RECENT
from tessel.web.app import App
from tessel.web.extras.effects.solve_log import SolveLog
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import StoreError


def reading(log: SolveLog, app: App) -> Follower:
    splits_of = lru_cache(maxsize=2 * RECENT)(splits)

    async def read(wanted: tuple[Times, Ledger]) -> None:
        times, ledger = wanted
        keys = times.totals.keys[-max(RECENT, times.listed + RUNNING_AVERAGE) :]
        try:
            solves = tuple(await log.get(keys, ledger))
        except StoreError:
            return
        times = times._replace(solves=solves, ms=tuple(averaged_ms(one) or 0 for one in solves))
        shown = current_times(app.session) or times
        app.dispatch(times._replace(mean_splits=shown.mean_splits))  # The list need not wait.
        each = []
        for solve in solves_to_compare(app.session, times)[-RECENT:]:
            await asyncio.sleep(0)
            each.append(splits_of(solve))
        app.dispatch(times._replace(mean_splits=mean_splits(each)))

    return while_wanted(times_wanted, read)
