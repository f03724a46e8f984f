"""Hands text on: by Web Share, or else the clipboard, or else shown for the player to select."""

from collections.abc import Awaitable

from tessel.core.notation.writing import write_part
from tessel.core.session.intents import Command, Copy, Intent, LinkShared, Request, TextOffered
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.core.text.challenge import challenge
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Dispatch, Sharing


def requests(sharing: Sharing, dispatch: Dispatch) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        if isinstance(request, Copy):
            text = write_part(session.game, request.what)
            copied = notice(Topic.COPIED, what=request.what)
            return report(sharing.copy(text), copied, TextOffered(text))
        if request is Command.SHARE:
            sent = challenge(session, sharing.address())
            return or_else_copy(sharing.share(sent.line, sent.link), f"{sent.line}\n{sent.link}")
        return None

    async def or_else_copy(shared: Awaitable[bool], text: str) -> None:
        if await shared:
            dispatch(LinkShared(copied=False))
        else:
            await report(sharing.copy(text), LinkShared(copied=True), TextOffered(text, True))

    async def report(copied: Awaitable[bool], success: Intent, failure: Intent) -> None:
        dispatch(success if await copied else failure)

    return on_request(begin)
