"""What earlier releases kept under keys that are no longer used. It is moved once, on opening."""

from contextlib import suppress

from tessel.core.extras.stored.earlier_games import EARLIER_GAMES
from tessel.core.records.bests import Records, improved
from tessel.core.records.solve import Solve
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
    _move_dailies(Slot(storage, "tessel.dailies", SOLVES), store.records)
    last, others = (
        Slot(storage, "tessel.game", GAME),
        Slot(storage, "tessel.previous", EARLIER_GAMES),
    )
    game, games = last.load(), others.load() or {}
    games = with_game(games, game, store.world.now().ms) if game else games
    session = store.open(game and bookmark(game), games)
    if store.games.saving:
        last.save(None)
        others.save(None)
    return session


def _move_dailies(earlier: Slot[tuple[Solve, ...]], records: Slot[Head]) -> None:
    cached, dailies = records.load() or Head(), earlier.load() or ()
    if dailies or 0 in cached.records.moves.values():
        whole = improved(_without_noughts(cached.records), Records(dailies=dailies))
        records.save(cached._replace(records=whole))
    if records.saving:
        earlier.save(None)


def _without_noughts(records: Records) -> Records:
    """Import once took a best of no moves in no time, which nothing could then remove."""
    false = {(name, 0) for name, moves in records.moves.items() if not moves}
    seconds, moves = (dict(bests.items() - false) for bests in (records.seconds, records.moves))
    return records._replace(seconds=seconds, moves=moves)
