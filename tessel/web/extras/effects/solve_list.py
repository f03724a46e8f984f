"""The newest solves, for Records and the advice, and deleting one."""

from tessel.core.extras.session.choosing import listed_solve
from tessel.core.extras.session.intents import DeleteSolve, SolveDeleted
from tessel.core.extras.session.news import News
from tessel.core.extras.session.sheet import Listing
from tessel.core.extras.session.work import solves_wanted
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.session.intents import notice
from tessel.core.session.state import SolvesLoading
from tessel.web.app import App, Errands
from tessel.web.extras.effects.solve_log import SolveLog
from tessel.web.extras.effects.solve_saving import Bookkeeper
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import Dispatch, StoreError


def listing(log: SolveLog, dispatch: Dispatch) -> Follower:
    async def list_newest(wanted: tuple[int, Ledger]) -> None:
        shown, ledger = wanted
        # One more than is shown tells the page whether to offer older ones.
        needs_older = len(ledger.newest) <= shown and ledger.earlier.solves
        try:
            keys = {*(await log.keys() if needs_older else ()), *ledger.recent}
            dispatch(Listing(tuple(await log.get(sorted(keys)[-shown - 1 :], ledger))[::-1], shown))
        except StoreError:
            dispatch(SolvesLoading(failed=True))

    return while_wanted(solves_wanted, list_newest)


def errands(keeper: Bookkeeper, app: App) -> Errands:
    async def delete(solve: Solve) -> None:
        try:
            async with keeper.holding() as log:
                await log.write({solve.key: None})
                app.dispatch(SolveDeleted(solve))
        except StoreError:
            app.dispatch(notice(News.SOLVE_NOT_DELETED))

    return {
        DeleteSolve: lambda asked: (one := listed_solve(app.session, asked.key)) and delete(one)
    }
