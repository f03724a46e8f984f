"""Stores each game under a key of its own, so that a tab writes only the game that it plays."""

from contextlib import suppress

from tessel.core.session.any_mode.dealing import giving_up
from tessel.core.session.shelf import (
    Bookmark,
    Kept,
    Shelf,
    bookmark,
    is_further,
    merged_shelves,
    shelved,
    told_apart,
)
from tessel.core.session.state import Playing, Session, World
from tessel.core.stored.game import GAME
from tessel.core.stored.shelf import BOOKMARK, EARLIER_SHELF, KEPT
from tessel.web.effects.slot import DAMAGED, Slot
from tessel.web.ports import KeyValueStore, StoreError

_PREFIX = "tessel.games."


class GameStore:
    def __init__(self, storage: KeyValueStore, tab_storage: KeyValueStore, world: World) -> None:
        self._storage, self._world = storage, world
        self._own_bookmark = Slot(tab_storage, "tessel.bookmark", BOOKMARK)
        self._last_bookmark = Slot(storage, "tessel.bookmark", BOOKMARK)
        # Where earlier releases kept games. One may still be open in another tab.
        self._earlier_game = Slot(storage, "tessel.game", GAME)
        self._earlier_shelf = Slot(storage, "tessel.previous", EARLIER_SHELF)
        self._slots: dict[str, Slot[Kept]] = {}
        self._seen: Shelf = {}
        """The session's games at the last save. Only what has changed since is written."""
        self._unsaved: Shelf = {}
        self._bookmarked: object = None

    @property
    def saving(self) -> bool:
        return self._last_bookmark.saving and not self._unsaved

    def bookmark(self) -> Bookmark | None:
        """The game that this tab had before a reload, or else the last that any tab played."""
        if game := self._earlier_game.load():
            return bookmark(told_apart(game, self._stored()))
        return self._own_bookmark.load() or self._last_bookmark.load()

    def load(self) -> Shelf:
        """Every tab's games, and those of this tab that storage has had no room for."""
        shelf = merged_shelves(self._stored(), self._earlier_shelf.load() or {}, self._unsaved)
        if game := self._earlier_game.load():
            shelf = shelved(shelf, told_apart(game, shelf), self._world.now().ms)
        self._seen = {game_id: kept for game_id, kept in self._seen.items() if game_id in shelf}
        return shelf

    def save(self, session: Session) -> None:
        shelf = shelved(session.shelf, session.game, self._world.now().ms)
        seen, self._seen = self._seen, shelf
        for game_id in seen.keys() - shelf.keys():
            self._remove(game_id, seen[game_id])
        self._unsaved = {
            game_id: kept
            for game_id, kept in shelf.items()
            if kept is not seen.get(game_id) or game_id in self._unsaved
            if not self._put(game_id, kept)
        }
        self._save_bookmarks(session)

    def clear_earlier_keys(self) -> None:
        """Once their games have keys of their own."""
        if self.saving:
            self._earlier_game.save(None)
            self._earlier_shelf.save(None)

    def _stored(self) -> Shelf:
        keys = []
        with suppress(StoreError):
            keys = [key for key in self._storage.all_keys() if key.startswith(_PREFIX)]
        ids = (key.removeprefix(_PREFIX) for key in keys if not key.endswith(DAMAGED))
        self._slots = {game_id: self._slot(game_id) for game_id in ids}
        return {game_id: kept for game_id, slot in self._slots.items() if (kept := slot.load())}

    def _slot(self, game_id: str) -> Slot[Kept]:
        """Slots are reused, since each parses its text again only when that has changed."""
        if game_id not in self._slots:
            self._slots[game_id] = Slot(self._storage, _PREFIX + game_id, KEPT)
        return self._slots[game_id]

    def _put(self, game_id: str, kept: Kept) -> bool:
        """Whether storage now has this game, at least this far on."""
        slot = self._slot(game_id)
        if not is_further(kept, slot.load()):
            return True
        slot.save(kept)
        return slot.saving

    def _remove(self, game_id: str, kept: Kept) -> None:
        """Unless another tab has played on in it."""
        slot = self._slot(game_id)
        if (stored := slot.load()) and not is_further(stored, kept):
            slot.save(None)
        del self._slots[game_id]

    def _save_bookmarks(self, session: Session) -> None:
        game = session.game
        # Only news of this tab's own game takes the shared bookmark from another tab.
        if (game.id, game.progress) != self._bookmarked or not self._last_bookmark.saving:
            self._bookmarked = game.id, game.progress
            replaced = session.play.replaced if isinstance(session.play, Playing) else ""
            mark = bookmark(game)._replace(replaced=replaced, at=self._world.now().ms)
            self._own_bookmark.save(mark._replace(moved_here=giving_up(session) is not None))
            self._last_bookmark.save(mark)
