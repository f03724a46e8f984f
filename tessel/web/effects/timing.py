"""What happens because time passes."""

import asyncio

from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import Command, Tick
from tessel.core.session.queries.work import Delay, delay_wanted
from tessel.core.session.state import Session
from tessel.web.following import Follower, when_changed, while_true, while_wanted
from tessel.web.ports import Dispatch, Frames

_FRESH_SECONDS = 15


def clock(frames: Frames, dispatch: Dispatch) -> Follower:
    """Asks for frames only while the game is running."""

    def is_running(session: Session) -> bool:
        return session.game.phase is Phase.RUNNING

    def start_or_stop(session: Session) -> None:
        if is_running(session):
            frames.start(lambda ms: dispatch(Tick(ms)))
        else:
            frames.stop()

    return when_changed(is_running, start_or_stop)


def delays(dispatch: Dispatch) -> Follower:
    async def send_later(delay: Delay) -> None:
        await asyncio.sleep(delay.seconds)
        dispatch(delay.command)

    return while_wanted(delay_wanted, send_later)


def minutes(dispatch: Dispatch) -> Follower:
    """Keeps today's date and the countdown fresh, whenever no game is running."""

    async def keep_fresh() -> None:
        while True:
            await asyncio.sleep(_FRESH_SECONDS)
            dispatch(Command.MINUTE_PASSED)

    return while_true(lambda session: session.game.phase is not Phase.RUNNING, keep_fresh)
