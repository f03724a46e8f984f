"""Keeps one history entry for each open layer, so that the browser's Back closes the top one."""

from tessel.core.session.intents import Command
from tessel.core.session.queries.layers import layers_behind_back
from tessel.core.session.state import Session
from tessel.web.following import when_changed
from tessel.web.ports import History, Loop


class BackButton:
    def __init__(self, history: History, loop: Loop) -> None:
        self._history, self._loop = history, loop
        self._going_back = False
        self.follow = when_changed(layers_behind_back, self._match)
        history.on_travel(self._arrive)

    def _match(self, session: Session) -> None:
        if self._going_back:  # Going back takes time, and this runs again on arrival.
            return
        surplus = self._history.depth() - layers_behind_back(session)
        for _ in range(-surplus):
            self._history.push()
        if surplus > 0:
            self._going_back = True
            self._history.back(surplus)

    def _arrive(self) -> None:
        by_player, self._going_back = not self._going_back, False
        if by_player:
            for _ in range(layers_behind_back(self._loop.session) - self._history.depth()):
                self._loop.dispatch(Command.CLOSE_LAYER)
        self._match(self._loop.session)
