"""Stores each game under a key of its own, so that a tab writes only the game that it plays."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from tessel.core.session import places
from tessel.core.session.saved_games import (
    Bookmark,
    SavedGame,
    SavedGames,
    bookmark,
    is_further,
    merged_games,
    with_game,
)
from tessel.core.session.state import OwnMode, Playing, Session, World
from tessel.core.stored.game import BOOKMARK, SAVED_GAME
from tessel.web.effects.slot import DAMAGED, Slot
from tessel.web.ports import KeyValueStore, StoreError

_PREFIX = "tessel.games."


class GameStore:
    def __init__(self, storage: KeyValueStore, tab_storage: KeyValueStore, world: World) -> None:
        self._storage, self._world = storage, world
        self._own_bookmark = Slot(tab_storage, "tessel.bookmark", BOOKMARK)
        self._last_bookmark = Slot(storage, "tessel.bookmark", BOOKMARK)
        self._slots: dict[str, Slot[SavedGame]] = {}
        self._seen: SavedGames = {}
        """The session's games at the last save. Only what has changed since is written."""
        self._unsaved: SavedGames = {}
        self._bookmarked: object = None
        self._mark = Bookmark("")

    @property
    def saving(self) -> bool:
        return self._last_bookmark.saving and not self._unsaved

    def bookmark(self) -> Bookmark | None:
        """The game that this tab had before a reload, or else the last that any tab played."""
        return self._own_bookmark.load() or self._last_bookmark.load()

    def open(self, game_ids: Iterable[str]) -> SavedGames:
        """Only these games, so that the start does not wait for the rest."""
        self._seen = self._stored(game_ids)
        return self._seen

    def load(self) -> SavedGames:
        """Every tab's games, and those of this tab that storage has had no room for."""
        saved = merged_games(self._stored(self._stored_ids()), self._unsaved)
        self._seen = {game_id: kept for game_id, kept in self._seen.items() if game_id in saved}
        return saved

    async def read_ahead(self) -> None:
        """One game in each task, since loading a game replays it."""
        for game_id in self._stored_ids():
            await asyncio.sleep(0)
            self._slot(game_id).load()

    def save(self, session: Session) -> None:
        ordinary = places.ordinary(session)
        saved = with_game(session.saved_games, ordinary.game, self._world.now().ms)
        seen, self._seen = self._seen, saved
        self._unsaved = {
            game_id: kept
            for game_id, kept in saved.items()
            if kept is not seen.get(game_id) or game_id in self._unsaved
            if not self._put(game_id, kept)
        }
        self._save_bookmarks(ordinary, session.own)
        for game_id in seen.keys() - saved.keys():
            self._remove(game_id, seen[game_id])

    def _stored(self, game_ids: Iterable[str]) -> SavedGames:
        self._slots = {game_id: self._slot(game_id) for game_id in game_ids}
        return {game_id: kept for game_id, slot in self._slots.items() if (kept := slot.load())}

    def _stored_ids(self) -> list[str]:
        keys = []
        with suppress(StoreError):
            keys = [key for key in self._storage.all_keys() if key.startswith(_PREFIX)]
        return [key.removeprefix(_PREFIX) for key in keys if not key.endswith(DAMAGED)]

    def _slot(self, game_id: str) -> Slot[SavedGame]:
        """Slots are reused, since each parses its text again only when that has changed."""
        if game_id not in self._slots:
            self._slots[game_id] = Slot(self._storage, _PREFIX + game_id, SAVED_GAME)
        return self._slots[game_id]

    def _put(self, game_id: str, kept: SavedGame) -> bool:
        """Whether storage now has this game, at least this far on."""
        slot = self._slot(game_id)
        if not is_further(kept, slot.load()):
            return True
        slot.save(kept)
        return slot.saving

    def _remove(self, game_id: str, kept: SavedGame) -> None:
        """Unless another tab has played on in it."""
        slot = self._slot(game_id)
        if (stored := slot.load()) and not is_further(stored, kept):
            slot.save(None)
        del self._slots[game_id]

    def _save_bookmarks(self, ordinary: OwnMode, own: OwnMode) -> None:
        game, play = ordinary.game, None if own is ordinary else own
        # Only news of this tab's own game takes the shared bookmark from another tab.
        if (game.id, game.progress) != self._bookmarked or not self._last_bookmark.saving:
            self._bookmarked = game.id, game.progress
            replaced = ordinary.replaced if isinstance(ordinary, Playing) else ""
            self._mark = bookmark(game)._replace(replaced=replaced, at=self._world.now().ms)
            self._last_bookmark.save(self._mark)
        mark = self._mark._replace(
            speed_size=play.game.deal.size if play else 0,
            speed_game=play.game if isinstance(play, Playing) else None,
        )
        if mark != self._own_bookmark.load():
            self._own_bookmark.save(mark)
