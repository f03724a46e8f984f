"""A message for the player, as a topic and its values. `text/notices.py` has the words."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tessel.core.session.intents import Intent


class Topic(Enum):
    DOWNLOADING = auto()
    DOWNLOAD_FAILED = auto()
    NEW_RELEASE = auto()
    BROKEN = auto()
    LANGUAGE_NOT_KEPT = auto()
    LANGUAGE_UNAVAILABLE = auto()
    LINK_REFUSED = auto()
    LINK_UNAVAILABLE = auto()
    PICTURE_UNAVAILABLE = auto()
    PHOTO_REFUSED = auto()
    PHOTO_NOT_KEPT = auto()
    PHOTO_UNREADABLE = auto()
    PHOTO_REMOVED = auto()
    PHOTO_NOT_REMOVED = auto()
    PHOTO_NOT_SHARED = auto()
    COPIED = auto()
    INSTALL = auto()
    HOW_TO_INSTALL = auto()
    FINISHED_ELSEWHERE = auto()
    GAME_REMOVED = auto()
    GAME_DROPPED = auto()
    OPEN_ELSEWHERE = auto()
    NEW_SESSION = auto()
    LIST_FULL = auto()
    LIST_LOST = auto()
    SOLVE_DELETED = auto()
    SOLVE_NOT_DELETED = auto()
    EXPORTING = auto()
    EXPORT_READY = auto()
    EXPORTED = auto()
    EXPORTED_CSV = auto()
    NOT_EXPORTED = auto()
    EXPORT_UNREADABLE = auto()
    IMPORTING = auto()
    IMPORTED = auto()
    IMPORTED_IN_PART = auto()
    IMPORTED_BESTS = auto()
    NOTHING_NEW = auto()
    IMPORT_REFUSED = auto()
    IMPORT_UNSTORED = auto()
    IMPORT_UNREADABLE = auto()


class Notice(NamedTuple):
    topic: Topic
    values: Mapping[str, object] = MappingProxyType({})
    """Plain data for the words to name."""
    answer: "Intent | None" = None
    """What its button does, if it has one."""


def notice(topic: Topic, answer: "Intent | None" = None, **values: object) -> Notice:
    return Notice(topic, values, answer)
