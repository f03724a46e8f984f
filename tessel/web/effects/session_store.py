"""The part of a session that outlives the page, in storage that other tabs write to as well.

Every write is a merge with what is there, so no tab ever puts something older over something newer.
"""

from tessel.core.records.bests import Records, merged
from tessel.core.records.dailies import latest_results
from tessel.core.records.known_boards import merged_known
from tessel.core.records.solve import Solve
from tessel.core.session.any_mode.other_tabs import first_session
from tessel.core.session.intents import StoredElsewhere
from tessel.core.session.settings import Settings
from tessel.core.session.state import Session, World
from tessel.core.stored.records import KNOWN, RECORDS
from tessel.core.stored.settings import SETTINGS
from tessel.core.stored.solve import SOLVES
from tessel.web.effects.game_store import GameStore
from tessel.web.effects.slot import Slot
from tessel.web.ports import KeyValueStore


class SessionStore:
    def __init__(self, storage: KeyValueStore, tab_storage: KeyValueStore, world: World) -> None:
        self._world = world
        self.games = GameStore(storage, tab_storage, world)
        self.records = Slot(storage, "tessel.records", RECORDS)
        self.settings = Slot(storage, "tessel.settings", SETTINGS)
        self.known = Slot(storage, "tessel.known", KNOWN)
        self.unfiled = Slot(storage, "tessel.unfiled", SOLVES)
        self.dailies = Slot(storage, "tessel.dailies", SOLVES)
        self._saved_unfiled: tuple[Solve, ...] = ()

    @property
    def saving(self) -> bool:
        parts = (self.games, self.records, self.settings, self.known, self.unfiled, self.dailies)
        return all(part.saving for part in parts)

    def open(self) -> Session:
        """The stored session. What an earlier release stored is put out of its reach."""
        mark = self.games.bookmark()
        session = first_session(self.load(), mark, self._world)
        self._saved_unfiled = session.unfiled
        self.games.save(session)
        self.games.clear_earlier_keys()
        if settings := self.settings.load():
            self.settings.save(settings)
        return session

    def load(self) -> StoredElsewhere:
        return StoredElsewhere(
            self.games.load(),
            self.records.load() or Records(),
            self.settings.load() or Settings(),
            self.known.load() or {},
            self.dailies.load() or (),
            self.unfiled.load() or (),
        )

    def save(self, session: Session) -> None:
        # The games go first: one that has ended takes less room, which leaves some for the rest.
        self.games.save(session)
        self.records.merge(session.records, merged, Records())
        # Before its board, so that no tab hears of a solve without knowing to wait for it.
        self._save_unfiled(session.unfiled)
        self.known.merge(session.known, merged_known, {})
        self.settings.merge(session.settings, Settings.merged, Settings())
        self.dailies.merge(session.daily_results, latest_results, ())

    def _save_unfiled(self, unfiled: tuple[Solve, ...]) -> None:
        """Each tab puts in and takes out only its own."""
        if unfiled != self._saved_unfiled or not self.unfiled.saving:
            ours = {solve.key for solve in (*self._saved_unfiled, *unfiled)}
            theirs = [solve for solve in self.unfiled.load() or () if solve.key not in ours]
            self.unfiled.save((*theirs, *unfiled) or None)
            self._saved_unfiled = unfiled
