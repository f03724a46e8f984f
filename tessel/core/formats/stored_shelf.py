"""The games that were set aside. A damaged one costs only itself."""

from contextlib import suppress

from tessel.core.formats.document import Document, Format, as_document, count, value
from tessel.core.formats.stored_game import GAME
from tessel.core.puzzle.game import paused
from tessel.core.refusal import RefusalError
from tessel.core.session.shelf import Kept, Shelf


def _write(shelf: Shelf) -> Document:
    return {
        "kept": [{"at": at, "game": GAME.versioned(game)} for at, game in shelf.kept],
        "finished": [{"at": at, "id": game_id} for at, game_id in shelf.finished],
    }


def _read(document: Document) -> Shelf:
    finished = map(as_document, value(document, "finished", list))
    return Shelf(
        tuple(map(_kept, value(document, "kept", list))),
        tuple((count(entry, "at"), value(entry, "id", str)) for entry in finished),
    )


def _salvage(document: Document) -> Shelf:
    kept = []
    for entry in value(document, "kept", list):
        with suppress(RefusalError):
            kept.append(_kept(entry))
    return Shelf(tuple(kept))


def _kept(entry: object) -> Kept:
    document = as_document(entry)
    return Kept(count(document, "at"), paused(GAME.current(value(document, "game", dict))))


def _from_one_game(document: Document) -> Document:
    """Version 1 to 2. The key used to hold the last game alone."""
    return {"kept": [{"at": 0, "game": document}], "finished": []}


SHELF = Format(_read, _write, [_from_one_game], _salvage)
