"""Hands text on: by Web Share, or else the clipboard, or else shown for the player to select."""

from collections.abc import Awaitable

from tessel.core.notation.writing import write_part
from tessel.core.session.intents import (
    Command,
    Copy,
    Intent,
    LinkShared,
    Request,
    ShareSolve,
    TextOffered,
)
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.offers import listed_solve
from tessel.core.session.state import Session
from tessel.core.text.challenge import Challenge, challenge, solved_challenge
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Dispatch, Sharing


def requests(sharing: Sharing, dispatch: Dispatch) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        if isinstance(request, Copy):
            return copy(write_part(session.game, request.what), request.what, sharing, dispatch)
        if request is Command.SHARE:
            return send(challenge(session, sharing.address()))
        if isinstance(request, ShareSolve) and (solve := listed_solve(session, request.key)):
            return send(solved_challenge(session, solve, sharing.address()))
        return None

    def send(sent: Challenge) -> Work:
        return or_else_copy(sharing.share(sent.line, sent.link), sent)

    async def or_else_copy(shared: Awaitable[bool], sent: Challenge) -> None:
        text, outcome = f"{sent.line}\n{sent.link}", LinkShared(False, sent.has_photo)
        if await shared:
            dispatch(outcome)
        else:
            copied = outcome._replace(copied=True)
            await _report(sharing.copy(text), copied, TextOffered(text, outcome), dispatch)

    return on_request(begin)


def copy(text: str, what: str, sharing: Sharing, dispatch: Dispatch) -> Work:
    """The clipboard is asked at once, within the press."""
    return _report(sharing.copy(text), notice(Topic.COPIED, what=what), TextOffered(text), dispatch)


async def _report(
    copied: Awaitable[bool], done: Intent, failed: Intent, dispatch: Dispatch
) -> None:
    dispatch(done if await copied else failed)
