"""Saves each session, and takes in what other tabs save.

A long game is slow to save, so a move is saved a moment later and does not wait for it. Anything
else is saved at once, and so is a move when the page hides.
"""

import asyncio

from tessel.core.puzzle.game import Phase
from tessel.core.session.intents import SavingChanged
from tessel.core.session.state import Session
from tessel.web.effects.session_store import SessionStore
from tessel.web.ports import KeyValueStore, Loop, Page

_TRAILING_SECONDS = 0.25


class Autosave:
    def __init__(self, store: SessionStore, storage: KeyValueStore, page: Page, loop: Loop) -> None:
        self._store, self._loop = store, loop
        self._saved: object = None
        self._is_due = False
        page.on_hide(self._save)
        storage.on_change(lambda: loop.dispatch(store.load()))

    def follow(self, session: Session) -> None:
        if session.game.phase is not Phase.RUNNING or _apart_from_play(session) != self._saved:
            self._save()
        elif not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_later(_TRAILING_SECONDS, self._save_due)

    def _save_due(self) -> None:
        self._is_due = False
        self._save()

    def _save(self) -> None:
        session, store = self._loop.session, self._store
        self._saved = _apart_from_play(session)
        store.save(session)
        if store.saving != session.saving:
            self._loop.dispatch(SavingChanged(store.saving))


def _apart_from_play(session: Session) -> object:
    return session.game.id, session.settings, session.ledger.outbox
