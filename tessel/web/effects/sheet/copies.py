"""Copies the game to the clipboard, in the notation that other programs read."""

from collections.abc import Awaitable, Callable

from tessel.core.notation.writing import write_board, write_game_id, write_moves
from tessel.core.puzzle.game import Game
from tessel.core.session.intents import Copy, Request, TextOffered
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Dispatch, Sharing

_WRITERS: dict[str, Callable[[Game], str]] = {
    "board": lambda game: write_board(game.board),
    "game-id": lambda game: write_game_id(game.board),
    "deal": lambda game: write_board(game.deal.board),
    "moves": lambda game: write_moves(game.history),
}


def requests(sharing: Sharing, dispatch: Dispatch) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        if not isinstance(request, Copy):
            return None
        text = _WRITERS[request.what](session.game)
        return report(sharing.copy(text), request.what, text)

    async def report(copied: Awaitable[bool], what: str, text: str) -> None:
        dispatch(notice(Topic.COPIED, what=what) if await copied else TextOffered(text))

    return on_request(begin)
