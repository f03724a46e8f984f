"""Hands text on: by Web Share, or else the clipboard, or else shown for the player to select."""

from collections.abc import Awaitable

from tessel.core.session.intents import Command, TextOffered
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.core.text.challenge import challenge
from tessel.web.following import Follower, Work, on_errand
from tessel.web.ports import Dispatch, Sharing


def challenges(sharing: Sharing, dispatch: Dispatch) -> Follower:
    def begin(request: object, session: Session) -> Work | None:
        if request is not Command.SHARE:
            return None
        line, link = challenge(session, sharing.address())
        return or_else_copy(sharing.share(line, link), f"{line}\n{link}")

    async def or_else_copy(shared: Awaitable[bool], text: str) -> None:
        if not await shared:
            await report_copy(sharing.copy(text), "link", text, dispatch)

    return on_errand(begin)


async def report_copy(copied: Awaitable[bool], what: str, text: str, dispatch: Dispatch) -> None:
    dispatch(notice(Topic.COPIED, what=what) if await copied else TextOffered(text))
