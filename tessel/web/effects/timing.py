"""What happens because time passes."""

import asyncio

from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import Command, Tick
from tessel.core.session.state import Card, Finished, Session, Watching
from tessel.web.following import Follower, when_changed, while_wanted
from tessel.web.ports import Dispatch, Frames

_SECONDS = {Command.RAISE_RESULT: 0.7, Command.WATCH_NEXT: 0.34, Command.MINUTE_PASSED: 15}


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
    def awaited(session: Session) -> tuple[Command, int] | None:
        match session.mode:
            case Finished(card=Card.WAITING):
                return Command.RAISE_RESULT, 0
            case Watching(played=played):
                return Command.WATCH_NEXT, played
        return None

    async def send_later(step: tuple[Command, int]) -> None:
        await asyncio.sleep(_SECONDS[step[0]])
        dispatch(step[0])

    return while_wanted(awaited, send_later)


def minutes(dispatch: Dispatch) -> Follower:
    """Keeps today's date and the countdown fresh, whenever no game is running."""

    async def keep_fresh(_: bool) -> None:
        while True:
            await asyncio.sleep(_SECONDS[Command.MINUTE_PASSED])
            dispatch(Command.MINUTE_PASSED)

    return while_wanted(lambda now: now.game.phase is not Phase.RUNNING or None, keep_fresh)
