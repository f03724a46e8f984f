"""Links in the address bar. Each is used once and removed, so a reload keeps the game."""

from tessel.core.refusal import RefusalError
from tessel.core.session.notice import Topic, notice
from tessel.web.following import spawn
from tessel.web.platform import page, tab_history
from tessel.web.platform.dom import listen, window
from tessel.web.ports import DownloadError, Downloads, Loop


def listen_for_links(loop: Loop, downloads: Downloads) -> None:
    listen(window, "hashchange", lambda _: spawn(open_link(loop, downloads)))


async def open_link(loop: Loop, downloads: Downloads) -> None:
    fragment = tab_history.fragment()
    if not fragment:
        return
    try:
        await downloads.load("links")
    except DownloadError:
        loop.dispatch(notice(Topic.LINK_UNAVAILABLE))
        return
    from tessel.core.notation.links import read_link

    if tab_history.fragment() == fragment:
        tab_history.clear_fragment()
    try:
        intents = read_link(fragment, page.now().day)
    except RefusalError as refusal:
        intents = [notice(Topic.LINK_REFUSED, reason=refusal)]
    for intent in intents:
        loop.dispatch(intent)
