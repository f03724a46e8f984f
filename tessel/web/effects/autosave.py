"""Saves each session, and takes in what other tabs save."""

from tessel.core.session.intents import RecordsLoaded, SavingChanged
from tessel.core.session.state import Session, Unsaved
from tessel.web.effects.session_store import SessionStore
from tessel.web.ports import Loop, Page


class Autosave:
    def __init__(self, store: SessionStore, page: Page, loop: Loop) -> None:
        self._store, self._loop = store, loop
        page.on_hide(lambda: self.follow(loop.session))
        store.on_change(self._take_in)

    def follow(self, session: Session) -> None:
        self._store.save(session)
        if self._store.saving == (Unsaved.SESSION in session.unsaved):
            self._loop.dispatch(SavingChanged(Unsaved.SESSION, self._store.saving))

    def _take_in(self) -> None:
        if records := self._store.records.load():
            self._loop.dispatch(RecordsLoaded(records))
