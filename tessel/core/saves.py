"""What is stored, as documents and back. The formats are in docs/formats.md.

Each reader returns what it could recover, and whether that was all of it.
"""

import re
from dataclasses import replace
from typing import TypeVar

from tessel.core import history
from tessel.core.board import Board, checked, is_solved
from tessel.core.deal import Deal, Kind
from tessel.core.documents import DamagedError, Document, count, is_count, value
from tessel.core.game import Game, Phase, paused
from tessel.core.pictures import DEFAULT_PICTURE, is_picture
from tessel.core.records import Records
from tessel.core.settings import Settings, is_setting

T = TypeVar("T")


def write_game(game: Game | None) -> Document | None:
    if game is None or game.phase is Phase.SOLVED:
        return None
    return {
        "deal": game.deal.board,
        "kind": game.deal.kind,
        "picture": game.picture,
        "history": game.history,
        "undone": game.undone,
        "ms": int(game.ms),
        "hinted": game.hinted,
        "used_undo": game.used_undo,
    }


def read_game(document: Document) -> tuple[Game | None, bool]:
    """Replay the history from the deal, so that no impossible game can be loaded."""
    deal = Deal(read_board(document), Kind(value(document, "kind", str)))
    played = value(document, "history", str)
    board, moves = history.replay(deal.board, played)
    if is_solved(board):
        raise DamagedError("the game is already solved")
    undone = value(document, "undone", str, "")
    history.replay(board, history.reversed_runs(undone))
    game = Game(
        deal,
        board,
        picture=read_picture(document),
        history=played,
        undone=undone,
        moves=moves,
        hinted=value(document, "hinted", bool, False),
        used_undo=value(document, "used_undo", bool, False),
    )
    return (paused(replace(game, ms=count(document, "ms"))) if game.started else game), True


def read_board(document: Document) -> Board:
    tiles = value(document, "deal", list)
    if not all(map(is_count, tiles)):
        raise DamagedError("“deal” is not a list of tiles")
    board = checked(tiles)
    if is_solved(board):
        raise DamagedError("the deal is already solved")
    return board


def read_picture(document: Document) -> int:
    """A picture that this Tessel does not have is no reason to lose a game."""
    picture = value(document, "picture", int, DEFAULT_PICTURE)
    return picture if is_picture(picture) else DEFAULT_PICTURE


def write_records(records: Records) -> Document:
    return {"seconds": records.seconds, "pictures": sorted(records.pictures)}


def read_records(document: Document) -> tuple[Records, bool]:
    def part(name: str, kind: type[T]) -> T:
        found = document.get(name)
        return found if isinstance(found, kind) else kind()

    records = Records(
        seconds={key: best for key, best in part("seconds", dict).items() if is_count(best)},
        pictures=frozenset(filter(is_count, part("pictures", list))),
    )
    kept = write_records(records)
    whole = all(
        type(document[name]) is type(kept[name]) and len(document[name]) == len(kept[name])
        for name in kept.keys() & document.keys()
    )
    return records, whole and "seconds" in document


def write_settings(settings: Settings) -> Document:
    return {name: chosen for name, chosen in settings._asdict().items() if chosen is not None}


def read_settings(document: Document) -> tuple[Settings, bool]:
    stored = {name: document[name] for name in Settings._fields if name in document}
    whole = {name: chosen for name, chosen in stored.items() if is_setting(name, chosen)}
    return Settings(**whole), whole == stored


def write_photo(url: str) -> Document:
    return {"url": url}


def read_photo(document: Document) -> str:
    url = value(document, "url", str)
    # It goes into the page as an image's address, so it may be nothing but an embedded JPEG.
    if not re.fullmatch(r"data:image/jpeg;base64,[A-Za-z0-9+/=]+", url):
        raise DamagedError("“url” is not an embedded JPEG")
    return url
