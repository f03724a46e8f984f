"""Putting the game on the home screen. index.html keeps the prompt, which may come early."""

from collections.abc import Callable

from tessel.core.session.state import Install
from tessel.web.platform.dom import listen, window


def on_change(act: Callable[[Install], None]) -> None:
    listen(window, "beforeinstallprompt", lambda _: act(Install.BY_PROMPT))
    listen(window, "appinstalled", lambda _: act(Install.NO_WAY))
    # Only Safari has `standalone`, and of its devices only a Mac has no touch screen.
    if getattr(window.navigator, "standalone", None) is False:
        act(Install.BY_HAND if window.navigator.maxTouchPoints else Install.IN_THE_DOCK)
    elif window.installPrompt:
        act(Install.BY_PROMPT)


def prompt() -> None:
    window.installPrompt.prompt()
