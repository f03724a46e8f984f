"""Studies the newest solves while Learn is open, one in each task so that the page stays quick."""

import asyncio

from tessel.core.records.solve import Solve
from tessel.core.session.queries.work import SOLVES_FOR_LEARN
from tessel.core.session.state import MenuPage, Session
from tessel.core.teaching.path import advice, studied, worth_studying
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import Dispatch


def advise(dispatch: Dispatch) -> Follower:
    def wanted(session: Session) -> tuple[Solve, ...] | None:
        is_open = session.sheet is not None and session.sheet.page is MenuPage.LEARN
        listing = session.listing
        if is_open and listing and listing.asked_for == SOLVES_FOR_LEARN:
            return worth_studying(listing.newest)
        return None

    async def study(solves: tuple[Solve, ...]) -> None:
        studies = []
        for solve in solves:
            await asyncio.sleep(0)
            studies.append([*studied(solve)])
        dispatch(advice(studies))

    return while_wanted(wanted, study)
