"""Keeps the tab's history as deep as the stack of places, so that Back goes back one step."""

from tessel.core.session.intents import Command
from tessel.core.session.places import depth
from tessel.core.session.state import Session
from tessel.web.app import App
from tessel.web.extras.ports import History
from tessel.web.following import when_changed


class BackButton:
    def __init__(self, history: History, app: App) -> None:
        self._history, self._app = history, app
        self._going_back = False
        self.follow = when_changed(depth, self._match)
        history.on_travel(self._arrive)
        history.on_change(lambda: self._match(app.session))

    def _match(self, session: Session) -> None:
        if self._going_back:  # Going back takes time, and this runs again on arrival.
            return
        surplus = self._history.depth() - depth(session)
        for _ in range(-surplus):
            self._history.push()
        if surplus > 0:
            self._going_back = True
            self._history.back(surplus)

    def _arrive(self) -> None:
        by_player, self._going_back = not self._going_back, False
        if by_player:
            for _ in range(depth(self._app.session) - self._history.depth()):
                self._app.dispatch(Command.BACK)
        self._match(self._app.session)
