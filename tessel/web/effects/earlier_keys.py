"""What earlier releases kept under keys that are no longer used. It is moved once, on opening."""

from contextlib import suppress

from tessel.core.records.bests import Records, improved
from tessel.core.session.shelf import bookmark, shelved
from tessel.core.session.state import World
from tessel.core.stored.game import GAME
from tessel.core.stored.records import Head
from tessel.core.stored.shelf import EARLIER_SHELF
from tessel.core.stored.solve import SOLVES
from tessel.web.effects.slot import Slot
from tessel.web.ports import KeyValueStore, StoreError

_CACHES = ("tessel.known", "tessel.tally", "tessel.tally.earlier")


class EarlierKeys:
    def __init__(self, storage: KeyValueStore, world: World) -> None:
        for key in _CACHES:  # They go first, to leave room for the rest.
            with suppress(StoreError):
                storage.put(key, None)
        self._dailies = Slot(storage, "tessel.dailies", SOLVES)
        self._game = Slot(storage, "tessel.game", GAME)
        self._others = Slot(storage, "tessel.previous", EARLIER_SHELF)
        game, others = self._game.load(), self._others.load() or {}
        self.bookmark = game and bookmark(game)
        self.shelf = shelved(others, game, world.now().ms) if game else others

    def move_records(self, slot: Slot[Head]) -> None:
        cached, dailies = slot.load() or Head(), self._dailies.load() or ()
        if dailies or 0 in cached.records.moves.values():
            records = improved(_without_noughts(cached.records), Records(dailies=dailies))
            slot.save(cached._replace(records=records))
        if dailies and slot.saving:
            self._dailies.save(None)

    def clear_games(self) -> None:
        """Once they have keys of their own."""
        self._game.save(None)
        self._others.save(None)


def _without_noughts(records: Records) -> Records:
    """Import once took a best of no moves in no time, which nothing could then remove."""
    false = {(name, 0) for name, moves in records.moves.items() if not moves}
    seconds, moves = (dict(bests.items() - false) for bests in (records.seconds, records.moves))
    return records._replace(seconds=seconds, moves=moves)
