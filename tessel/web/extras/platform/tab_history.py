"""The tab's history. Each of the game's own entries holds its depth as its state."""

from collections.abc import Callable

from tessel.web.platform.dom import listen, window

_after_a_link: list[Callable[[], None]] = []


def depth() -> int:
    state = window.history.state
    return state if isinstance(state, int) else 0


def push() -> None:
    window.history.pushState(depth() + 1, "")


def back(steps: int) -> None:
    window.history.go(-steps)


def on_travel(act: Callable[[], None]) -> None:
    window.history.scrollRestoration = "manual"  # Otherwise a step back scrolls the focus away.
    listen(window, "popstate", lambda _: None if fragment() else act())


def on_link(act: Callable[[], None]) -> None:
    _after_a_link.append(act)


def fragment() -> str:
    return str(window.location.hash)


def clear_fragment() -> None:
    window.history.replaceState(None, "", window.location.pathname + window.location.search)
    for act in _after_a_link:
        act()
