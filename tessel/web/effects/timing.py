"""What happens because time passes."""

import asyncio
from typing import NamedTuple

from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import Command, Tick
from tessel.core.session.state import Card, Finished, Learning, Reviewing, Session, Watching
from tessel.web.following import Follower, when_changed, while_wanted
from tessel.web.ports import Dispatch, Frames

_RESULT_SECONDS = 0.7
_SOLUTION_SECONDS = 0.34
_LESSON_SECONDS = 0.6
_FRESH_SECONDS = 15


class _Delay(NamedTuple):
    command: Command
    seconds: float
    step: int = 0
    """Tells one delay from the next, when they are otherwise alike."""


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
    def awaited(session: Session) -> _Delay | None:
        match session.mode:
            case Finished(card=Card.WAITING):
                return _Delay(Command.RAISE_RESULT, _RESULT_SECONDS)
            case Watching(played=played):
                return _Delay(Command.WATCH_NEXT, _SOLUTION_SECONDS, played)
            case Learning(showing=str(runs)):  # It lingers on the board that it has made.
                return _Delay(Command.WATCH_NEXT, _LESSON_SECONDS * (1 if runs else 3), len(runs))
            case Reviewing(playing=True, times=times, position=at):
                pause = times[at] - times[at - 1] if at else 1000 * _SOLUTION_SECONDS
                return _Delay(Command.WATCH_NEXT, pause / 1000, at)
        return None

    async def send_later(delay: _Delay) -> None:
        await asyncio.sleep(delay.seconds)
        dispatch(delay.command)

    return while_wanted(awaited, send_later)


def minutes(dispatch: Dispatch) -> Follower:
    """Keeps today's date and the countdown fresh, whenever no game is running."""

    async def keep_fresh(_: bool) -> None:
        while True:
            await asyncio.sleep(_FRESH_SECONDS)
            dispatch(Command.MINUTE_PASSED)

    return while_wanted(lambda now: now.game.phase is not Phase.RUNNING or None, keep_fresh)
