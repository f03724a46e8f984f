"""Web Share and the clipboard. Plain HTTP has neither."""

from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import window

# The player closed the share sheet, or it is still open from the last press.
_NO_FAILURE = ("AbortError", "InvalidStateError")


def address() -> str:
    return str(window.location.origin + window.location.pathname)


def share(line: str, link: str) -> Awaitable[bool]:
    send = getattr(window.navigator, "share", None)
    return _succeeds(send and send(text=line, url=link), _NO_FAILURE)


def copy(text: str) -> Awaitable[bool]:
    clipboard = getattr(window.navigator, "clipboard", None)
    return _succeeds(clipboard and clipboard.writeText(text))


async def _succeeds(attempt: Awaitable[None] | None, excused: tuple[str, ...] = ()) -> bool:
    if attempt is None:
        return False
    try:
        await attempt
    except JsException as error:
        return error.name in excused
    return True
