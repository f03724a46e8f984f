"""An unfinished game, and a tab's bookmark.

Loading replays a game from its deal, so no impossible game can be loaded.
"""

from tessel.core.puzzle.board import SIZES, is_solved
from tessel.core.puzzle.deal import Deal
from tessel.core.puzzle.game import Game, paused
from tessel.core.puzzle.runs import read_runs, replay, reversed_runs
from tessel.core.session.saved_games import Bookmark, SavedGame
from tessel.core.stored.deal_fields import read_deal, read_log, read_picture, write_deal
from tessel.core.stored.document import Document, Format, bad_field, count, count_if_any, value

_NOT_STORED = ("board", "moves", "phase", "peeking", "lent_photo")


def _write(game: Game) -> Document:
    fields = {name: found for name, found in game._asdict().items() if name not in _NOT_STORED}
    return fields | write_deal(game.deal) | {"ms": int(game.ms)}


def _read(document: Document) -> Game:
    deal = read_deal(document)
    history, undone = value(document, "history", str), value(document, "undone", str, "")
    board, moves = replay(deal.board, history)
    if is_solved(board):
        raise bad_field("history")
    replay(board, reversed_runs(undone))
    game = Game(
        value(document, "id", str),
        deal,
        board,
        picture=read_picture(document),
        history=history,
        undone=undone,
        moves=moves,
        hinted=value(document, "hinted", bool, False),
        used_undo=value(document, "used_undo", bool, False),
        restarted=value(document, "restarted", bool),
        late=value(document, "late", bool, False),
        actions=count(document, "actions"),
        log=read_log(document),
        logged_ms=count(document, "logged_ms"),
        picture_since=count_if_any(document, "picture_since") or 0,
    )
    return paused(game._replace(ms=count(document, "ms"))) if game.started else game


def _with_id(document: Document) -> Document:
    """Version 1 to 2. The id comes from the deal, so that every tab gives the game the same."""
    played = value(document, "history", str) + value(document, "undone", str, "")
    return document | {
        "id": bytes(read_deal(document).board).hex(),
        "actions": len([*read_runs(played)]) + value(document, "hinted", bool, False),
        "log": None if played else "",
        "logged_ms": 0,
    }


GAME = Format(_read, _write, [_with_id, {"restarted": False}], known=(*Game._fields, *Deal._fields))


def _game_if_any(document: Document, name: str) -> Game | None:
    is_null = name in document and document[name] is None
    return None if is_null else GAME.current(value(document, name, dict))


def read_saved_game(document: Document) -> SavedGame:
    return SavedGame(count(document, "at"), _game_if_any(document, "game"))


def _write_saved_game(kept: SavedGame) -> Document:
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


SAVED_GAME = Format(read_saved_game, _write_saved_game)
BOOKMARK = Format(_read_bookmark, _write_bookmark)
