"""An unfinished game. Loading replays it from its deal, so no impossible game can be loaded."""

from tessel.core.formats.deal_fields import read_deal, read_picture, write_deal
from tessel.core.formats.document import Document, Format, bad_field, count, value
from tessel.core.puzzle.board import is_solved
from tessel.core.puzzle.game import Game, paused
from tessel.core.puzzle.runs import replay, reversed_runs


def _write(game: Game) -> Document:
    return {
        **write_deal(game.deal),
        "picture": game.picture,
        "history": game.history,
        "undone": game.undone,
        "ms": int(game.ms),
        "hinted": game.hinted,
        "used_undo": game.used_undo,
    }


def _read(document: Document) -> Game:
    deal = read_deal(document)
    history, undone = value(document, "history", str), value(document, "undone", str, "")
    board, moves = replay(deal.board, history)
    if is_solved(board):
        raise bad_field("history")
    replay(board, reversed_runs(undone))
    game = Game(
        deal,
        board,
        picture=read_picture(document),
        history=history,
        undone=undone,
        moves=moves,
        hinted=value(document, "hinted", bool, False),
        used_undo=value(document, "used_undo", bool, False),
    )
    return paused(game._replace(ms=count(document, "ms"))) if game.started else game


GAME = Format(_read, _write)
