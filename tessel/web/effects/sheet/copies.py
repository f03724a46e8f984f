"""Copies the game to the clipboard, in the notation that other programs read."""

from collections.abc import Callable

from tessel.core.formats.notation import write_board, write_game_id, write_moves
from tessel.core.puzzle.game import Game
from tessel.core.session.intents import Copy
from tessel.core.session.state import Session
from tessel.web.effects.share import report_copy
from tessel.web.following import Follower, Work, on_errand
from tessel.web.ports import Dispatch, Sharing

_WRITERS: dict[str, Callable[[Game], str]] = {
    "board": lambda game: write_board(game.board),
    "game-id": lambda game: write_game_id(game.board),
    "deal": lambda game: write_board(game.deal.board),
    "moves": lambda game: write_moves(game.history),
}


def errands(sharing: Sharing, dispatch: Dispatch) -> Follower:
    def begin(request: object, session: Session) -> Work | None:
        if not isinstance(request, Copy):
            return None
        text = _WRITERS[request.what](session.game)
        return report_copy(sharing.copy(text), request.what, text, dispatch)

    return on_errand(begin)
