"""The one loop: event → intent → next session → save → render."""

import gc
from random import random

from pyscript import document, window

from tessel.core.game import Phase
from tessel.core.intents import Command, Intent, Learn, Tick
from tessel.core.session import advance
from tessel.core.vault import Vault
from tessel.web.address import listen_for_links, read_link
from tessel.web.attention import Attention
from tessel.web.board_view import BoardView
from tessel.web.clock import Clock
from tessel.web.coaching import Coaching
from tessel.web.dom import Js, Timer, find, listen
from tessel.web.input.pointer import Pointer
from tessel.web.input.presses import listen_to_presses
from tessel.web.input.stray_taps import StrayTapGuard
from tessel.web.keyboard import listen_to_keys
from tessel.web.logbook import Logbook
from tessel.web.more import More
from tessel.web.panels import Panels
from tessel.web.picture_view import PictureView
from tessel.web.result_view import ResultView
from tessel.web.share import share
from tessel.web.storage import LocalStore

RESULT_DELAY_MS = 700
REPLAY_STEP_MS = 340


class App:
    def __init__(self) -> None:
        self._vault = Vault(LocalStore())
        self.session = self._vault.open(random)
        self._pictures = PictureView(self)
        self._logbook = Logbook(self._show_saving)
        self._more = More(self, self._pictures, self._logbook)
        self._board, self._panels, self._result = BoardView(), Panels(), ResultView()
        self._attention = Attention()
        self._clock = Clock(self.dispatch)
        self._result_timer = Timer(RESULT_DELAY_MS, lambda: self.dispatch(Command.RAISE_RESULT))
        self._replay_timer = Timer(REPLAY_STEP_MS, lambda: self.dispatch(Command.WATCH_NEXT))
        self._begun = False
        self._coaching = Coaching(self.dispatch)

    async def begin(self) -> None:
        # Nothing is drawn until the game to be played, and its picture, are at hand.
        for intent in await read_link():
            self.dispatch(intent)
        await self._pictures.show()
        listen_for_links(self)
        self._more.listen()
        StrayTapGuard()
        Pointer(self, self._board.show_lean)
        listen_to_presses(self)
        listen_to_keys(self)
        find(".result .share").on("click", lambda _: share(self))
        listen(window, "storage", self._on_other_tab)
        listen(window, "pagehide", self._save_time)
        listen(document, "visibilitychange", self._save_time)
        self._render()
        self._attention.begin(self.session)
        self._begun = True

    def dispatch(self, intent: Intent) -> None:
        before = self.session
        self.session = after = advance(before, intent, random)
        if after is before:
            return
        if isinstance(intent, Tick) and after.game.seconds == before.game.seconds:
            return
        self._vault.save(before, after)
        if not self._begun:
            return
        self._render()
        self._logbook.follow(before, after)
        self._more.follow(before, after)
        self._attention.follow(before, after)
        self._clock.run(after.game.phase is Phase.RUNNING)
        self._pictures.follow(before, after)
        self._coaching.follow(before, after)
        if after.replay and after.replay is not before.replay:
            self._replay_timer.set()
        if after.board != before.board and after.won:
            self._result_timer.set()

    def _render(self) -> None:
        self._board.render(self.session)
        self._panels.render(self.session)
        self._result.render(self.session)
        self._show_saving()

    def _show_saving(self) -> None:
        self._panels.show_saving(self._vault.saving, self._logbook.saving)

    def _save_time(self, _: Js) -> None:
        # An idle tab has nothing new, and must not write over a game played in another.
        if self.session.game.phase is Phase.RUNNING:
            self._vault.game.save(self.session.game)

    def _on_other_tab(self, event: Js) -> None:
        if event.key == self._vault.records.key:
            self.dispatch(Learn(self._vault.records.load()))
        else:
            self._vault.changed_elsewhere(event.key)


async def start() -> None:
    await App().begin()
    # What exists now lasts as long as the page, so no collection needs to look at it again.
    gc.freeze()
    gc.enable()
