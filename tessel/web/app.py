"""The one loop: event → intent → next session → views, then effects."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from tessel.core.input.buttons import Buttons
from tessel.core.puzzle.board import Board
from tessel.core.session.advance import Rules, advance
from tessel.core.session.intents import Intent, IntentKind, Notice, Tick, kind_of
from tessel.core.session.showing import Focus, clock_figure, is_only_play
from tessel.core.session.state import Session, World
from tessel.web.clock import Clock
from tessel.web.following import Follower, Work, begin, show
from tessel.web.ports import Frames

_SECONDS_BEHIND_PLAY = 0.25
_SHOW = Tick(0)

Errands: TypeAlias = dict[IntentKind, Callable[[Any], Work | None]]
"""What only the platform can do, such as sharing. Each begins within the press that asks for it."""


class Core(NamedTuple):
    """What the page asks of the core, wherever the extras have more to say than the game."""

    rules: Rules
    buttons: Buttons
    note: Callable[[Session], str]
    sub_line: Callable[[Session], str]
    time_figure: Callable[[Session], str]
    best_label: Callable[[Session], str]
    best_figure: Callable[[Session], str]
    notice_text: Callable[[Notice], str]
    answer_label: Callable[[Notice | None], str]
    announcement: Callable[[Session | None, Session], str | None]
    ringed_direction: Callable[[Session], str | None]
    place_of_focus: Callable[[Session], Focus | None]
    deal_in_play: Callable[[Session], Board | None]


class App:
    core: Core

    def __init__(self, session: Session, world: World, frames: Frames) -> None:
        self.session = session
        self.world = world._replace(stopwatch=lambda: self._stamp or world.stopwatch())
        self._clock = Clock(frames, self.world, self._tick)
        self._board: list[Follower] = []
        self._views: list[Follower] = []
        self._responses: list[Follower] = [self._clock.follow]
        self._effects: list[Follower] = []
        self._queue: deque[tuple[Intent, float | None]] = deque()
        self._stamp: float | None = None
        self._is_busy = self._is_on_screen = self._is_behind = False

    def use(self, core: Core, errands: Errands) -> None:
        self.core, self._errands = core, errands

    def attach(
        self,
        board: Iterable[Follower] = (),
        views: Iterable[Follower] = (),
        responses: Iterable[Follower] = (),
        effects: Iterable[Follower] = (),
    ) -> None:
        """They follow each session in this order. Only `board` and `responses` see every move."""
        self._board += board
        self._views += views
        self._responses += responses
        self._effects += effects

    async def start(self, is_ready: Callable[[Session], object]) -> None:
        """The effects begin. The rest wait behind the loading screen until the session is ready."""
        self.show()
        await self.until(is_ready)
        self._is_on_screen = True
        self.show()

    def dispatch(self, intent: Intent, stamp: float | None = None) -> None:
        """`stamp` is the event's own time, which may be well before it is handled."""
        self._queue.append((intent, stamp))
        # An effect's answer waits its turn, so that every follower sees the sessions in order.
        if self._is_busy:
            return
        self._is_busy = True
        try:
            while self._queue:
                intent, self._stamp = self._queue.popleft()
                self._take(intent)
        finally:
            self._is_busy, self._stamp = False, None

    def show(self) -> None:
        """Every follower sees the session, with its time up to date."""
        self.dispatch(_SHOW)

    async def until(self, is_met: Callable[[Session], object]) -> None:
        changed = asyncio.Event()
        self._effects.append(wake := lambda _: changed.set())
        try:
            while not is_met(self.session):
                await changed.wait()
                changed.clear()
        finally:
            self._effects.remove(wake)

    def _take(self, intent: Intent) -> None:
        """The time that has passed counts first. Then come the intent's rule and its errand."""
        before, rules, kind = self.session, self.core.rules, kind_of(intent)
        ms = self._clock.take(before)
        timed = advance(before, Tick(ms), self.world, rules) if ms else before
        self.session = after = advance(timed, intent, self.world, rules)
        has_changed = after is not timed and kind is not Tick
        if intent is _SHOW:
            self._show_all()
        elif has_changed or clock_figure(after) != clock_figure(before):
            self._show_play() if is_only_play(before, after) else self._show_all()
        # A rule that changes nothing has refused its intent.
        if kind in self._errands and (has_changed or kind not in rules.handlers):
            begin(lambda: self._errands[kind](intent))

    def _tick(self) -> Session:
        self.dispatch(Tick(0))
        return self.session

    def _show_play(self) -> None:
        """A move has to be quick, so the other followers catch up with it a moment later."""
        show(self.session, (*self._board, *self._responses))
        if not self._is_behind:
            self._is_behind = True
            asyncio.get_running_loop().call_later(_SECONDS_BEHIND_PLAY, self._catch_up)

    def _catch_up(self) -> None:
        self._is_behind = False
        self.show()

    def _show_all(self) -> None:
        if self._is_on_screen:
            show(self.session, (*self._board, *self._views, *self._responses))
        show(self.session, self._effects)
