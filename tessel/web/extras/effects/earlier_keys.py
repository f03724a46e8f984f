"""What earlier releases kept under keys that are no longer used. It is moved once, on opening."""

from contextlib import suppress

from tessel.core.extras.stored.earlier_games import EARLIER_GAMES
from tessel.core.records.bests import Records, improved
from tessel.core.session.saved_games import bookmark, with_game
from tessel.core.session.state import Session
from tessel.core.stored.game import GAME
from tessel.core.stored.records import Head
from tessel.core.stored.solve import SOLVES
from tessel.web.effects.session_store import SessionStore
from tessel.web.effects.slot import Slot
from tessel.web.ports import KeyValueStore, StoreError

_CACHES = ("tessel.known", "tessel.tally", "tessel.tally.earlier")


def open_with_earlier_keys(store: SessionStore, storage: KeyValueStore) -> Session:
    for key in _CACHES:  # They go first, to leave room for the rest.
        with suppress(StoreError):
            storage.put(key, None)
    dailies, cached = Slot(storage, "tessel.dailies", SOLVES), store.records.load() or Head()
    if results := dailies.load():
        whole = improved(cached.records, Records(dailies=results))
        store.records.save(cached._replace(records=whole))
    last = Slot(storage, "tessel.game", GAME)
    others = Slot(storage, "tessel.previous", EARLIER_GAMES)
    game, games = last.load(), others.load() or {}
    games = with_game(games, game, store.world.now().ms) if game else games
    session = store.open(game and bookmark(game), games)
    for slot in (dailies, last, others) if store.games.saving and store.records.saving else ():
        slot.save(None)
    return session
