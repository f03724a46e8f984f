"""Keeps the tab's lesson or unclocked puzzle, so that a reload opens on it."""

from tessel.core.extras.stored.place import PLACE, place_to_keep
from tessel.core.session.intents import Intent
from tessel.web.effects.session_store import PLACE_KEY
from tessel.web.effects.slot import Slot
from tessel.web.following import Follower, when_changed
from tessel.web.ports import KeyValueStore


def kept_place(tab_storage: KeyValueStore) -> tuple[list[Intent], Follower]:
    """The intent that opens it again, if there is one, and the effect that keeps it."""
    slot = Slot(tab_storage, PLACE_KEY, PLACE)
    keep = when_changed(place_to_keep, lambda session: slot.save(place_to_keep(session)))
    return [place] if (place := slot.load()) else [], keep
