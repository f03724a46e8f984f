"""The tab's history. Each of the game's own entries holds its depth as its state."""

from collections.abc import Callable

from tessel.web.platform.dom import listen, window

# The depth of the entry that was last seen. A link's entry has no state, and lies on top of it.
_depth = 0
_after_a_link: list[Callable[[], None]] = []


def depth() -> int:
    global _depth
    state = window.history.state
    if isinstance(state, int) or not window.location.hash:
        _depth = state or 0
    return _depth


def push() -> None:
    """Back skips an entry that came before any gesture, and might leave the site instead."""
    if window.navigator.userActivation.hasBeenActive:
        window.history.pushState(depth() + 1, "")
        depth()


def back(steps: int) -> None:
    window.history.go(-steps)


def on_travel(act: Callable[[], None]) -> None:
    window.history.scrollRestoration = "manual"  # Otherwise a step back scrolls the focus away.
    listen(window, "popstate", lambda _: None if window.location.hash else act())


def on_change(act: Callable[[], None]) -> None:
    _after_a_link.append(act)
    for gesture in ("pointerup", "keyup"):
        listen(window, gesture, lambda _: act())


def on_link(open_link: Callable[[str], None]) -> None:
    """Each is used once and removed from the address, so that a reload keeps the game."""

    def take(new_entries: int) -> None:
        if fragment := str(window.location.hash):
            address = window.location.pathname + window.location.search
            window.history.replaceState(depth() + new_entries, "", address)
            open_link(fragment)
            for act in _after_a_link:
                act()

    listen(window, "hashchange", lambda _: take(new_entries=1))
    take(new_entries=0)
