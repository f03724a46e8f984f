"""The part of a session that outlives the page, in storage that other tabs write to as well.

Every write is a merge with what is there, so no tab ever puts something older over something newer.
"""

from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve, in_order
from tessel.core.records.summary import Summary
from tessel.core.session.any_mode.other_tabs import first_session
from tessel.core.session.intents import StoredElsewhere
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import Shelf, merged_shelves
from tessel.core.session.state import Session, World
from tessel.core.stored.records import HEAD, Head
from tessel.core.stored.settings import SETTINGS
from tessel.core.stored.solve import SOLVES
from tessel.web.effects.earlier_keys import EarlierKeys
from tessel.web.effects.game_store import GameStore
from tessel.web.effects.slot import Slot
from tessel.web.ports import KeyValueStore, Loop


class SessionStore:
    def __init__(self, storage: KeyValueStore, tab_storage: KeyValueStore, world: World) -> None:
        self.world, self._storage = world, storage
        self.records = Slot(storage, "tessel.records", HEAD)
        self._games = GameStore(storage, tab_storage, world)
        self._settings = Slot(storage, "tessel.settings", SETTINGS)
        self._unfiled = Slot(storage, "tessel.unfiled", SOLVES)
        self._saved_outbox: tuple[Solve, ...] = ()

    @property
    def saving(self) -> bool:
        return all(part.saving for part in (self._games, self._settings, self._unfiled))

    def open(self) -> Session:
        """The stored session, with only the games that its first screen needs."""
        earlier = EarlierKeys(self._storage, self.world)
        earlier.move_records(self.records)
        mark, cached = earlier.bookmark or self._games.bookmark(), self.records.load() or Head()
        needed = (mark.game_id, mark.replaced) if mark else ()
        shelf = merged_shelves(self._games.open((*needed, *earlier.shelf)), earlier.shelf)
        ledger = Ledger(cached.records, Summary(last_order=cached.last_order))
        session = first_session(self._with_the_rest(shelf), mark, ledger, self.world)
        self._saved_outbox = session.ledger.outbox
        self._games.save(session)
        if self._games.saving:
            earlier.clear_games()
        return session

    async def take_in_every_game(self, loop: Loop) -> None:
        await self._games.read_ahead()
        loop.dispatch(self.load())

    def load(self) -> StoredElsewhere:
        return self._with_the_rest(self._games.load())

    def _with_the_rest(self, shelf: Shelf) -> StoredElsewhere:
        return StoredElsewhere(
            shelf, self._settings.load() or Settings(), self._unfiled.load() or ()
        )

    def save(self, session: Session) -> None:
        # A solve is kept before its game is ended, so that a page killed between them loses none.
        self._save_outbox(session.ledger.outbox)
        self._games.save(session)
        if not self._unfiled.saving:  # The game that has ended may have left room for it.
            self._save_outbox(session.ledger.outbox)
        self._settings.merge(session.settings, Settings.merged, Settings())

    def _save_outbox(self, outbox: tuple[Solve, ...]) -> None:
        """Each tab puts in and takes out only its own."""
        if outbox != self._saved_outbox or not self._unfiled.saving:
            ours = {solve.key for solve in self._saved_outbox}
            theirs = [solve for solve in self._unfiled.load() or () if solve.key not in ours]
            self._unfiled.save(tuple(in_order((*theirs, *outbox))) or None)
            self._saved_outbox = outbox
