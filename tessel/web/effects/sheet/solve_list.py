"""The newest solves, for Records and Learn, and deleting one."""

from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve, in_order
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import DeleteSolve, Request, SolveDeleted
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.offers import listed_solve
from tessel.core.session.queries.work import solves_wanted
from tessel.core.session.state import Listing, Session, SolvesLoading
from tessel.web.effects.solve_saving import Bookkeeper
from tessel.web.following import Follower, Work, on_request, while_wanted
from tessel.web.ports import Dispatch, StoreError


def effects(keeper: Bookkeeper, dispatch: Dispatch) -> list[Follower]:
    log = keeper.log

    async def list_newest(wanted: tuple[int, Ledger]) -> None:
        shown, ledger = wanted
        # One more than is shown tells the page whether to offer older ones.
        needs_older = len(ledger.newest) <= shown and ledger.earlier.solves
        try:
            older = await log.get((await log.keys())[-shown - 1 :]) if needs_older else []
        except StoreError:
            dispatch(SolvesLoading(failed=True))
            return
        newest = in_order((*older, *ledger.recent.values()))[::-1][: shown + 1]
        dispatch(Listing(tuple(as_counted(solve, ledger.summary) for solve in newest), shown))

    def begin(request: Request, session: Session) -> Work | None:
        solve = listed_solve(session, request.key) if isinstance(request, DeleteSolve) else None
        return delete(solve) if solve else None

    async def delete(solve: Solve) -> None:
        try:
            async with keeper.holding():
                await log.write({solve.key: None})
                dispatch(SolveDeleted(solve))
        except StoreError:
            dispatch(notice(Topic.SOLVE_NOT_DELETED))

    return [while_wanted(solves_wanted, list_newest), on_request(begin)]
