"""The part of a session that outlives the page."""

from tessel.core.formats.stored_game import GAME
from tessel.core.formats.stored_records import RECORDS
from tessel.core.formats.stored_settings import SETTINGS
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.records.bests import Records, merged
from tessel.core.session.dealing import shuffled_game
from tessel.core.session.settings import Settings
from tessel.core.session.state import Playing, Session, World
from tessel.web.effects.slot import Slot
from tessel.web.ports import KeyValueStore


class SessionStore:
    def __init__(self, store: KeyValueStore) -> None:
        self.on_change = store.on_change
        self.game = Slot(store, "tessel.game", GAME)
        self.previous = Slot(store, "tessel.previous", GAME)
        self.records = Slot(store, "tessel.records", RECORDS)
        self.settings = Slot(store, "tessel.settings", SETTINGS)
        self._saved: Session | None = None

    @property
    def saving(self) -> bool:
        return all(slot.saving for slot in (self.game, self.previous, self.records, self.settings))

    def open(self, world: World) -> Session:
        """The stored session. With no game to continue, it has a new deal."""
        settings = self.settings.load() or Settings()
        if (game := self.game.load()) is None:
            self.game.save(game := shuffled_game(settings, Kind.FULL, world))
        records = self.records.load() or Records()
        self._saved = Session(Playing(game), records, settings, world.now(), self.previous.load())
        return self._saved

    def save(self, session: Session) -> None:
        """Store what has changed."""
        saved, self._saved = self._saved or session, session
        if session.previous is not saved.previous:
            self.previous.save(session.previous)
        # The game goes before the records: a solve removes it, which makes room for them.
        if session.game is not saved.game:
            self.game.save(None if session.game.phase is Phase.SOLVED else session.game)
        if session.records != saved.records or not self.records.saving:
            self.records.save(merged(self.records.load() or Records(), session.records))
        if session.settings != saved.settings or not self.settings.saving:
            self.settings.save(session.settings)
