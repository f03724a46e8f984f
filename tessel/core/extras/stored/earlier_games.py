"""The one list in which earlier releases kept their games."""

from contextlib import suppress

from tessel.core.refusal import RefusalError
from tessel.core.session.saved_games import SavedGame, SavedGames
from tessel.core.stored.document import Document, Format, as_document, count, value
from tessel.core.stored.game import read_saved_game


def _read_list(document: Document) -> SavedGames:
    ended = map(as_document, value(document, "finished", list))
    return _by_id([read_saved_game(as_document(one)) for one in value(document, "kept", list)]) | {
        value(entry, "id", str): SavedGame(count(entry, "at"), None) for entry in ended
    }


def _salvage_list(document: Document) -> SavedGames:
    """The games that are not damaged."""
    whole = []
    for entry in value(document, "kept", list):
        with suppress(RefusalError):
            whole.append(read_saved_game(as_document(entry)))
    return _by_id(whole)


def _by_id(games: list[SavedGame]) -> dict[str, SavedGame]:
    return {kept.game.id: kept for kept in games if kept.game and kept.game.started}


def _from_one_game(document: Document) -> Document:
    """Version 1 to 2. The key used to hold the last game alone."""
    return {"kept": [{"at": 0, "game": document}], "finished": []}


EARLIER_GAMES = Format(_read_list, None, [_from_one_game], _salvage_list)
