"""Whether the page is in view, and its end."""

import asyncio
from collections.abc import Callable

from tessel.web.platform.dom import document, listen, window

_visibility_changed = asyncio.Event()
listen(document, "visibilitychange", lambda _: _visibility_changed.set())


def on_hide(act: Callable[[], None]) -> None:
    # A phone may kill a hidden tab with no pagehide, and Safari may unload one that never hid.
    listen(document, "visibilitychange", lambda _: act() if document.hidden else None)
    listen(window, "pagehide", lambda _: act())


async def shown() -> None:
    while document.hidden:
        _visibility_changed.clear()
        await _visibility_changed.wait()


def reload() -> None:
    window.location.reload()
