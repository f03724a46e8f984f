"""The life of the page: its clocks, whether it is in view, its failures and its end."""

import asyncio
from collections.abc import Callable
from itertools import cycle

from pyodide.ffi import JsException

from tessel.core.puzzle.dates import LAST_MS, Moment
from tessel.web.platform.dom import Js, document, find, listen, window

_PATIENCE_MS = 15_000

_visibility_changed = asyncio.Event()
listen(document, "visibilitychange", lambda _: _visibility_changed.set())


def now() -> Moment:
    date = window.Date.new(ms := min(max(0, int(window.Date.now())), LAST_MS))
    return Moment(ms, -round(date.getTimezoneOffset()), int(date.setHours(24, 0, 0, 0)))


def stopwatch() -> float:
    """The clock that stamps events."""
    return float(window.performance.now())


def on_hide(act: Callable[[], None]) -> None:
    # A phone may kill a hidden tab with no pagehide, and Safari may unload one that never hid.
    listen(document, "visibilitychange", lambda _: act() if document.hidden else None)
    listen(window, "pagehide", lambda _: act())


def on_wake(act: Callable[[], None]) -> None:
    """A frozen tab, or one in the back-forward cache, hears of nothing that happens meanwhile."""
    listen(window, "pageshow", lambda _: act())
    listen(document, "visibilitychange", lambda _: None if document.hidden else act())


async def shown() -> None:
    while document.hidden:
        _visibility_changed.clear()
        await _visibility_changed.wait()


def lay_out_on_resize() -> None:
    """WebKit skips media queries when a resize goes through a container query (its bug 310086).

    A turned phone would keep its old layout. A second layout mends that, so an unseen part moves
    after the first.
    """
    unseen, places = find(".defs"), cycle(("-1px", "-2px"))

    def lay_out_twice(_: Js) -> None:
        unseen.element.getBoundingClientRect()
        unseen.variable("top", next(places))
        unseen.element.getBoundingClientRect()  # At once, before a container changes again.

    listen(window, "resize", lay_out_twice)


def has_link() -> bool:
    return bool(window.location.hash)


def reload() -> None:
    window.location.reload()


def fail_to_download() -> None:
    """Put the failure panel, with Retry, in place of the loading screen."""
    window.watchdog.fail("network")


async def can_load_in(language: str) -> bool:
    catalogue = window.catalogueFor(language)
    try:
        for url in ("index.html", catalogue.file) if catalogue else ("index.html",):
            signal = window.AbortSignal.timeout(_PATIENCE_MS)
            if not (await window.fetch(url, cache="no-cache", signal=signal)).ok:
                return False
    except JsException:
        return False
    return True


def on_failure(act: Callable[[], None]) -> None:
    """Act on each exception that the game's Python did not catch. It is logged as well."""

    def in_a_task(loop: asyncio.AbstractEventLoop, details: dict[str, object]) -> None:
        loop.default_exception_handler(details)
        act()

    def in_a_listener(event: Js) -> None:
        # A browser extension's errors come here too.
        if getattr(event.error, "name", None) == "PythonError":
            act()

    asyncio.get_running_loop().set_exception_handler(in_a_task)
    listen(window, "error", in_a_listener)
