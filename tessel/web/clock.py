"""What happens because time passes."""

import asyncio
from collections.abc import Callable

from tessel.core.puzzle.game import Phase, counted_ms
from tessel.core.session.intents import Command
from tessel.core.session.showing import Delay, clock_step_ms
from tessel.core.session.state import Session, World
from tessel.web.following import Follower, while_true, while_wanted
from tessel.web.ports import Dispatch, Frames

_FRESH_SECONDS = 15


class Clock:
    """Frames are asked for only while a game runs.

    Advancing the session costs more than all else in a frame. So the time is saved up until the
    figure on screen has to change, or until something else happens.
    """

    def __init__(self, frames: Frames, world: World, tick: Callable[[], Session]) -> None:
        self._frames, self._world, self._tick = frames, world, tick
        self._running: str | None = None
        self._began_at = 0.0
        """What the stopwatch read when the running game's time was 0."""

    def follow(self, session: Session) -> None:
        game = session.game
        if (running := game.id if game.phase is Phase.RUNNING else None) != self._running:
            self._running, self._began_at = running, self._world.stopwatch() - game.ms
            self._frames.stop()
            if running:
                self._frames.start(self._wake)

    def take(self, session: Session) -> float:
        """The milliseconds that the game has yet to count."""
        frames = self._frames.take() if self._running else ()
        if self._running and session.traits.has_stopwatch:
            return round(self._world.stopwatch() - self._began_at) - session.game.ms
        return counted_ms(frames)

    def _wake(self) -> float:
        step = clock_step_ms(session := self._tick())
        return step - session.game.ms % step


def delays(delay_wanted: Callable[[Session], Delay | None], dispatch: Dispatch) -> Follower:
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
