"""Files that the player chooses, and files for the player to keep."""

import asyncio
from collections.abc import Awaitable

from pyodide.ffi import JsException

from tessel.web.extras.ports import FileError, Handover
from tessel.web.platform.dom import Js, document, window

_TYPES = {"json": "application/json", "csv": "text/csv"}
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


def hand_over(name: str, text: str) -> Awaitable[Handover]:
    file = window.File.new(window.Array.of(text), name, type=_TYPES[name.split(".")[-1]])
    if is_home_screen_app() and hasattr(window.navigator, "share"):
        return _shared(window.navigator.share(files=window.Array.of(file)))
    # The browser reads the file after the click returns, so it is freed only by the next export.
    window.URL.revokeObjectURL(_link.href)
    _link.download, _link.href = name, window.URL.createObjectURL(file)
    _link.click()
    return asyncio.sleep(0, Handover.DONE)


async def _shared(sharing: Awaitable[None]) -> Handover:
    try:
        await sharing
    except JsException as error:
        return Handover.NEEDS_A_PRESS if error.name == "NotAllowedError" else Handover.DECLINED
    return Handover.DONE
