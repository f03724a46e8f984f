"""Studies the newest solves for the journey's page, one in each task so that it stays quick."""

import asyncio

from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.extras.session.work import SOLVES_FOR_ADVICE
from tessel.core.extras.teaching.path import advice, studied, worth_studying
from tessel.core.records.solve import Solve
from tessel.core.session.state import Session
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import Dispatch


def advise(dispatch: Dispatch) -> Follower:
    def wanted(session: Session) -> tuple[Solve, ...] | None:
        listing = (sheet := sheet_of(session)) and sheet.listing
        if (
            page_of(session) is MenuPage.JOURNEY
            and listing
            and listing.asked_for == SOLVES_FOR_ADVICE
        ):
            return worth_studying(listing.newest)
        return None

    async def study(solves: tuple[Solve, ...]) -> None:
        studies = []
        for solve in solves:
            await asyncio.sleep(0)
            studies.append([*studied(solve)])
        dispatch(advice(studies))

    return while_wanted(wanted, study)
