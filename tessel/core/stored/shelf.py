"""A game on the shelf, a tab's bookmark, and the one list in which earlier releases kept games."""

from contextlib import suppress

from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.game import Game
from tessel.core.refusal import RefusalError
from tessel.core.session.shelf import Bookmark, Kept, Shelf
from tessel.core.stored.document import Document, Format, as_document, count, count_if_any, value
from tessel.core.stored.game import GAME


def _game_if_any(document: Document, name: str) -> Game | None:
    is_null = name in document and document[name] is None
    return None if is_null else GAME.current(value(document, name, dict))


def _read_kept(document: Document) -> Kept:
    return Kept(count(document, "at"), _game_if_any(document, "game"))


def _write_kept(kept: Kept) -> Document:
    return {"at": kept.at, "game": kept.game and GAME.versioned(kept.game)}


def _read_bookmark(document: Document) -> Bookmark:
    speed_size = count_if_any(document, "speed_size")
    return Bookmark(
        value(document, "id", str),
        _game_if_any(document, "unplayed"),
        value(document, "replaced", str, ""),
        count_if_any(document, "at") or 0,
        speed_size if speed_size in (0, *SIZES) else None,
        _game_if_any({"speed_game": None} | document, "speed_game"),
    )


def _write_bookmark(mark: Bookmark) -> Document:
    return {
        "id": mark.game_id,
        "unplayed": mark.unplayed and GAME.versioned(mark.unplayed),
        "replaced": mark.replaced,
        "at": mark.at,
        "speed_size": mark.speed_size,
        "speed_game": mark.speed_game and GAME.versioned(mark.speed_game),
    }


def _read_list(document: Document) -> Shelf:
    ended = map(as_document, value(document, "finished", list))
    return _by_id([_read_kept(as_document(one)) for one in value(document, "kept", list)]) | {
        value(entry, "id", str): Kept(count(entry, "at"), None) for entry in ended
    }


def _salvage_list(document: Document) -> Shelf:
    """The games that are not damaged."""
    whole = []
    for entry in value(document, "kept", list):
        with suppress(RefusalError):
            whole.append(_read_kept(as_document(entry)))
    return _by_id(whole)


def _by_id(games: list[Kept]) -> dict[str, Kept]:
    return {kept.game.id: kept for kept in games if kept.game and kept.game.started}


def _from_one_game(document: Document) -> Document:
    """Version 1 to 2. The key used to hold the last game alone."""
    return {"kept": [{"at": 0, "game": document}], "finished": []}


KEPT = Format(_read_kept, _write_kept)
BOOKMARK = Format(_read_bookmark, _write_bookmark)
EARLIER_SHELF = Format(_read_list, None, [_from_one_game], _salvage_list)
