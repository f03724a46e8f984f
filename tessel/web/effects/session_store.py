"""The part of a session that outlives the page, in storage that other tabs write to as well."""

from contextlib import suppress
from types import MappingProxyType

from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve, in_order
from tessel.core.records.summary import Summary
from tessel.core.session.intents import SavingChanged
from tessel.core.session.opening import Stored, first_session
from tessel.core.session.saved_games import Bookmark, SavedGames, merged_games
from tessel.core.session.settings import Profile
from tessel.core.session.state import Session, World
from tessel.core.stored.records import HEAD, Head
from tessel.core.stored.settings import PROFILE
from tessel.core.stored.solve import SOLVES
from tessel.web.app import App
from tessel.web.effects.game_store import GameStore
from tessel.web.effects.slot import Slot
from tessel.web.following import Follower
from tessel.web.ports import KeyValueStore, Page, StoreError

PLACE_KEY = "tessel.journey"
_EARLIER_KEYS = ("tessel.game", "tessel.previous", "tessel.dailies", "tessel.known")


class SessionStore:
    def __init__(self, storage: KeyValueStore, tab_storage: KeyValueStore, world: World) -> None:
        self.world, self._storage, self._tab_storage = world, storage, tab_storage
        self.records = Slot(storage, "tessel.records", HEAD)
        self.games = GameStore(storage, tab_storage, world)
        self._profile = Slot(storage, "tessel.settings", PROFILE)
        self._unfiled = Slot(storage, "tessel.unfiled", SOLVES)
        self._saved_outbox: tuple[Solve, ...] = ()

    def has_earlier_keys(self) -> bool:
        with suppress(StoreError):
            return any(map(self._storage.get, _EARLIER_KEYS))
        return False

    def had_a_place(self) -> bool:
        with suppress(StoreError):
            return self._tab_storage.get(PLACE_KEY) is not None
        return False

    def open(
        self, mark: Bookmark | None = None, more: SavedGames = MappingProxyType({})
    ) -> Session:
        """The stored session, with only the games that its first screen needs."""
        mark, cached = mark or self.games.bookmark(), self.records.load() or Head()
        needed = (mark.game_id, mark.replaced) if mark else ()
        saved = merged_games(self.games.open((*needed, *more)), more)
        ledger = Ledger(cached.records, Summary(last_order=cached.last_order))
        session = first_session(self._with_the_rest(saved), mark, ledger, self.world)
        self._saved_outbox = session.ledger.outbox
        self.games.save(session)
        return session

    def load(self) -> Stored:
        return self._with_the_rest(self.games.load())

    def _with_the_rest(self, saved: SavedGames) -> Stored:
        return Stored(saved, self._profile.load() or Profile(), self._unfiled.load() or ())

    def autosave(self, app: App, page: Page) -> Follower:
        """A move is saved a moment later, with the other effects, or else as the page hides."""

        def save(session: Session) -> None:
            # A solve is kept before its game is ended, so a page killed between them loses none.
            self._save_outbox(session.ledger.outbox)
            self.games.save(session)
            if not self._unfiled.saving:  # The game that has ended may have left room for it.
                self._save_outbox(session.ledger.outbox)
            stored = self._profile.load() or Profile()
            if (merged := stored.merged(session.profile)) != stored or not self._profile.saving:
                self._profile.save(merged)
            saving = all(part.saving for part in (self.games, self._profile, self._unfiled))
            if saving != session.status.saving:
                app.dispatch(SavingChanged(saving))

        page.on_hide(app.show)
        return save

    def _save_outbox(self, outbox: tuple[Solve, ...]) -> None:
        """Each tab puts in and takes out only its own."""
        if outbox != self._saved_outbox or not self._unfiled.saving:
            ours = {solve.key for solve in self._saved_outbox}
            theirs = [solve for solve in self._unfiled.load() or () if solve.key not in ours]
            self._unfiled.save(tuple(in_order((*theirs, *outbox))) or None)
            self._saved_outbox = outbox
