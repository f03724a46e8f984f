"""What is stored, as documents and back. The formats are in docs/formats.md.

Each reader returns what it could recover, and whether that was all of it.
"""

from dataclasses import replace

from tessel.core import history
from tessel.core.board import Board, checked, is_solved
from tessel.core.deal import Deal, Kind
from tessel.core.documents import DamagedError, Document, count, is_count, value
from tessel.core.game import Game, Phase, paused
from tessel.core.records import Records
from tessel.core.settings import Settings, is_setting


def write_game(game: Game | None) -> Document | None:
    if game is None or game.phase is Phase.SOLVED:
        return None
    return {
        "deal": game.deal.board,
        "kind": game.deal.kind,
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


def write_records(records: Records) -> Document:
    return {"seconds": records.seconds}


def read_records(document: Document) -> tuple[Records, bool]:
    stored = value(document, "seconds", dict)
    seconds = {key: best for key, best in stored.items() if is_count(best)}
    return Records(seconds), len(seconds) == len(stored)


def write_settings(settings: Settings) -> Document:
    return {name: chosen for name, chosen in settings._asdict().items() if chosen is not None}


def read_settings(document: Document) -> tuple[Settings, bool]:
    stored = {name: document[name] for name in Settings._fields if name in document}
    whole = {name: chosen for name, chosen in stored.items() if is_setting(name, chosen)}
    return Settings(**whole), whole == stored
