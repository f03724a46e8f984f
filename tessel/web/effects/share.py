"""Hands text on: by Web Share, or else the clipboard, or else shown for the player to select."""

from collections.abc import Awaitable

from tessel.core.session.intents import Command, LinkShared, Request, TextOffered
from tessel.core.session.state import Session
from tessel.core.text.challenge import challenge
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Dispatch, Sharing


def challenges(sharing: Sharing, dispatch: Dispatch) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        if request is not Command.SHARE:
            return None
        sent = challenge(session, sharing.address())
        return or_else_copy(sharing.share(sent.line, sent.link), f"{sent.line}\n{sent.link}")

    async def or_else_copy(shared: Awaitable[bool], text: str) -> None:
        if await shared:
            dispatch(LinkShared(copied=False))
        elif await sharing.copy(text):
            dispatch(LinkShared(copied=True))
        else:
            dispatch(TextOffered(text, is_link=True))

    return on_request(begin)
