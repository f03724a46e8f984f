"""Hands text on: by Web Share, or else the clipboard, or else shown for the player to select.

Browsers allow the first two only during a press, so each is called before anything is awaited.
"""

from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import window

from tessel.core.intents import Notify, Offer
from tessel.core.sharing import challenge
from tessel.web.loop import Loop
from tessel.web.tasks import spawn


def share(loop: Loop) -> None:
    line, link = challenge(loop.session.game, window.location.origin + window.location.pathname)

    def copy_instead() -> None:
        copy(loop, f"{line}\n{link}", "Link")

    async def finish(sharing: Awaitable[None]) -> None:
        try:
            await sharing
        except JsException as error:
            # The player closed the share sheet, or it is still open from the last press.
            if error.name not in ("AbortError", "InvalidStateError"):
                copy_instead()

    if send := getattr(window.navigator, "share", None):
        spawn(finish(send(text=line, url=link)))
    else:
        copy_instead()


def copy(loop: Loop, text: str, name: str) -> None:
    async def finish(copying: Awaitable[None]) -> None:
        try:
            await copying
        except JsException:
            loop.dispatch(Offer(text))
        else:
            loop.dispatch(Notify(f"{name} copied."))

    if clipboard := getattr(window.navigator, "clipboard", None):
        spawn(finish(clipboard.writeText(text)))
    else:
        loop.dispatch(Offer(text))
