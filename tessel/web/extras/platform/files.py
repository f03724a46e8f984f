"""Files that the player chooses, and files for the player to keep."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from pyodide.ffi import JsException, to_js

from tessel.web.extras.ports import FileError, Handover
from tessel.web.platform.dom import Js, document, window

_TYPES = {"json": "application/json", "csv": "text/csv", "jpg": "image/jpeg"}
_link = document.createElement("a")


def size(file: Js) -> int:
    return int(file.size)


async def read(file: Js) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException as error:
        raise FileError from error


def is_home_screen_app() -> bool:
    """Only iOS says so. There, such an app has its own storage, and cannot save a download."""
    return getattr(window.navigator, "standalone", False) is True


def can_share() -> bool:
    ask = getattr(window.navigator, "canShare", None)
    return bool(ask and ask(files=window.Array.of(_file("any.jpg", b"0"))))


def share(name: str, content: str | bytes) -> Awaitable[Handover]:
    return _shared(window.navigator.share(files=window.Array.of(_file(name, content))))


def hand_over(name: str, content: str | bytes) -> Awaitable[Handover]:
    if is_home_screen_app() and hasattr(window.navigator, "share"):
        return share(name, content)
    # The browser reads the file after the click returns, so it is freed only by the next export.
    window.URL.revokeObjectURL(_link.href)
    _link.download, _link.href = name, window.URL.createObjectURL(_file(name, content))
    _link.click()
    return asyncio.sleep(0, Handover.DONE)


def pasted_picture() -> Awaitable[Js | None]:
    clipboard = getattr(window.navigator, "clipboard", None)  # Plain HTTP has none.
    return _picture_in(clipboard.read()) if clipboard else asyncio.sleep(0)


async def _picture_in(reading: Awaitable[Js]) -> Js | None:
    with suppress(JsException):
        for item in await reading:
            if "image/png" in item.types:  # A browser turns any other kind into this.
                return window.File.new(
                    window.Array.of(await item.getType("image/png")), "image.png"
                )
    return None


def _file(name: str, content: str | bytes) -> Js:
    return window.File.new(window.Array.of(to_js(content)), name, type=_TYPES[name.split(".")[-1]])


async def _shared(sharing: Awaitable[None]) -> Handover:
    try:
        await sharing
    except JsException as error:
        return Handover.NEEDS_A_PRESS if error.name == "NotAllowedError" else Handover.DECLINED
    return Handover.DONE
