"""What happens because time passes."""

import asyncio

from tessel.core.puzzle.game import Phase, counted_ms
from tessel.core.session.intents import Command, Tick
from tessel.core.session.queries.speed import clock_step_ms
from tessel.core.session.queries.work import Delay, delay_wanted
from tessel.core.session.state import Session
from tessel.web.following import Follower, when_changed, while_true, while_wanted
from tessel.web.ports import Dispatch, Frames, Loop, Page

_FRESH_SECONDS = 15


def clock(frames: Frames, page: Page, loop: Loop) -> Follower:
    """Asks for frames only while the game is running.

    Advancing the session costs more than all else in a frame. So the frames are saved up until the
    time on screen has to change, or until something else happens.
    """

    def catch_up() -> None:
        if saved_up := frames.take():
            loop.dispatch(Tick(counted_ms(saved_up)))

    def show_the_time() -> float:
        catch_up()
        step = clock_step_ms(loop.session)
        return step - loop.session.game.ms % step

    def start_or_stop(session: Session) -> None:
        if _is_running(session):
            frames.start(show_the_time)
        else:
            frames.stop()

    loop.catch_up = catch_up
    # Even with no frame to report: speed mode's stopwatch runs on in a page that is hidden.
    page.on_hide(lambda: loop.dispatch(Tick(0)))
    return when_changed(_is_running, start_or_stop)


def _is_running(session: Session) -> bool:
    return session.game.phase is Phase.RUNNING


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

    return while_true(lambda session: not _is_running(session), keep_fresh)
