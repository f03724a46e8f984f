"""The part of a session that outlives the page, in storage that other tabs write to as well.

Every write is a merge with what is there, so no tab ever puts something older over something newer.
"""

from tessel.core.formats.stored_game import GAME
from tessel.core.formats.stored_known import KNOWN
from tessel.core.formats.stored_records import RECORDS
from tessel.core.formats.stored_settings import SETTINGS
from tessel.core.formats.stored_shelf import SHELF
from tessel.core.formats.stored_solve import SOLVES
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, merged
from tessel.core.records.daily_result import latest_results
from tessel.core.records.known_boards import merged_known, with_boards
from tessel.core.records.solve import Solve
from tessel.core.session.dealing import shuffled_game
from tessel.core.session.intents import StoredElsewhere
from tessel.core.session.other_tabs import furthest
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import Shelf, merged_shelves, shelved, without
from tessel.core.session.state import Playing, Session, World
from tessel.web.effects.slot import Slot
from tessel.web.ports import KeyValueStore


class SessionStore:
    def __init__(self, storage: KeyValueStore, world: World) -> None:
        self._world = world
        self.game = Slot(storage, "tessel.game", GAME)
        self.shelf = Slot(storage, "tessel.previous", SHELF)
        self.records = Slot(storage, "tessel.records", RECORDS)
        self.settings = Slot(storage, "tessel.settings", SETTINGS)
        self.known = Slot(storage, "tessel.known", KNOWN)
        self.unfiled = Slot(storage, "tessel.unfiled", SOLVES)
        self.dailies = Slot(storage, "tessel.dailies", SOLVES)
        self._slots = (
            self.game,
            self.shelf,
            self.records,
            self.settings,
            self.known,
            self.unfiled,
            self.dailies,
        )
        self._saved_game: Game | None = None
        self._saved_unfiled: tuple[Solve, ...] = ()

    @property
    def saving(self) -> bool:
        return all(slot.saving for slot in self._slots)

    def open(self) -> Session:
        """The stored session. With no game to continue, it has a new deal."""
        game, shelf, records, settings, known, daily_results = self.load()
        self._saved_game, self._saved_unfiled = game, self.unfiled.load() or ()
        # Before known boards were kept, only a game itself knew that it had had a hint.
        games = [game, *(kept.game for kept in shelf.kept)]
        return Session(
            Playing(game or shuffled_game(settings, Kind.FULL, self._world)),
            records,
            settings,
            self._world.now(),
            shelf,
            with_boards(known, (one.deal.board for one in games if one and one.hinted)),
            self._saved_unfiled,
            daily_results,
            returning=game is not None,
        )

    def load(self) -> StoredElsewhere:
        return StoredElsewhere(
            self.game.load(),
            self.shelf.load() or Shelf(),
            self.records.load() or Records(),
            self.settings.load() or Settings(),
            self.known.load() or {},
            self.dailies.load() or (),
        )

    def save(self, session: Session) -> None:
        # The game goes first: a solve removes it, which makes room for the rest.
        self._save_games(session)
        self.records.merge(session.records, merged, Records())
        self.known.merge(session.known, merged_known, {})
        self.settings.merge(session.settings, Settings.merged, Settings())
        self._save_unfiled(session.unfiled)
        self.dailies.merge(session.daily_results, latest_results, ())

    def _save_games(self, session: Session) -> None:
        game, shelf = session.game, session.shelf
        if game is self._saved_game and self.game.saving:
            self.shelf.merge(shelf, self._merged_shelves, Shelf())
            return
        stored, shelf = self.game.load(), merged_shelves(self.shelf.load() or Shelf(), shelf)
        if game.phase is Phase.SOLVED:
            self.game.save(None if stored and shelf.has_finished(stored) else stored)
        elif not shelf.has_finished(game):
            if stored and stored.id != game.id:  # It may be another tab's.
                shelf = shelved(shelf, stored, self._world.now().ms)
            self.game.save(furthest(game, stored, shelf))
        self._saved_game = game
        self.shelf.merge(shelf, self._merged_shelves, Shelf())

    def _merged_shelves(self, stored: Shelf, ours: Shelf) -> Shelf:
        current = self.game.load()
        if current and self.game.saving:
            stored, ours = without(stored, current), without(ours, current)
        return merged_shelves(stored, ours)

    def _save_unfiled(self, unfiled: tuple[Solve, ...]) -> None:
        """Each tab puts in and takes out only its own."""
        if unfiled != self._saved_unfiled or not self.unfiled.saving:
            ours = {solve.key for solve in (*self._saved_unfiled, *unfiled)}
            theirs = [solve for solve in self.unfiled.load() or () if solve.key not in ours]
            self.unfiled.save((*theirs, *unfiled) or None)
            self._saved_unfiled = unfiled
