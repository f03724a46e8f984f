"""Links in the address bar. Each is used once and removed, so a reload keeps the game."""

from pyscript import window

from tessel.core.intents import Intent, Notify
from tessel.web import bundles
from tessel.web.calendar import today
from tessel.web.dom import listen
from tessel.web.loop import Loop
from tessel.web.tasks import handler


async def read_link() -> list[Intent]:
    location = window.location
    fragment = location.hash
    if not fragment:
        return []
    try:
        await bundles.load("links")
    except bundles.DownloadError:
        return [Notify("The link could not be opened. Check your connection and reload.")]
    from tessel.core import links

    if location.hash == fragment:
        window.history.replaceState(None, "", location.pathname + location.search)
    try:
        return links.read(fragment, today())
    except links.LinkError as error:
        return [Notify(f"The link could not be opened. {error}")]


def listen_for_links(loop: Loop) -> None:
    async def open_link() -> None:
        for intent in await read_link():
            loop.dispatch(intent)

    listen(window, "hashchange", handler(open_link))
