"""The one loop: event → intent → next session → views, then effects."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable

from tessel.core.session.advance import advance
from tessel.core.session.intents import Intent, Tick
from tessel.core.session.queries.speed import clock_step_ms
from tessel.core.session.state import Session, World
from tessel.web.following import Follower, show


class App:
    def __init__(self, session: Session, world: World) -> None:
        self.session = session
        self.holds_back: Callable[[Intent], bool] = lambda _: False
        """Whether an intent has to wait for code that is not here yet. It is then sent again."""
        self.catch_up: Callable[[], None] = lambda: None
        """Sends what has been saved up, ahead of each intent."""
        self._world = world._replace(stopwatch=lambda: self._stamp or world.stopwatch())
        self._views: list[Follower] = []
        self._effects: list[Follower] = []
        self._queue: deque[tuple[Intent, float | None]] = deque()
        self._stamp: float | None = None
        self._busy = False

    def attach(self, views: Iterable[Follower] = (), effects: Iterable[Follower] = ()) -> None:
        """From now on these are shown every session, beginning with the present one."""
        self._views += views
        self._effects += effects
        self._run(show_first=True)

    def dispatch(self, intent: Intent, stamp: float | None = None) -> None:
        """`stamp` is the event's own time, which may be well before it is handled."""
        if self.holds_back(intent):
            return
        self.catch_up()
        self._queue.append((intent, stamp))
        # An effect's answer waits its turn, so that every follower sees every session in order.
        if not self._busy:
            self._run()

    async def until(self, is_met: Callable[[Session], bool]) -> None:
        changed = asyncio.Event()
        self._effects.append(wake := lambda _: changed.set())
        while not is_met(self.session):
            await changed.wait()
            changed.clear()
        self._effects.remove(wake)

    def _run(self, show_first: bool = False) -> None:
        self._busy = True
        try:
            if show_first:
                self._show()
            while self._queue:
                (intent, self._stamp), before = self._queue.popleft(), self.session
                self.session = advance(before, intent, self._world)
                if _is_noticeable(before, intent, self.session):
                    self._show()
        finally:
            self._busy = False

    def _show(self) -> None:
        show(self.session, self._views)
        show(self.session, self._effects)


def _is_noticeable(before: Session, intent: Intent, after: Session) -> bool:
    """A tick is worth drawing only when the clock's figure changes."""
    if isinstance(intent, Tick):
        step = clock_step_ms(after)
        return after.game.ms // step != before.game.ms // step
    return after is not before
