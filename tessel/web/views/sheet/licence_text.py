"""The licences, inside the sheet: an iOS home-screen app has no way back from another page."""

from tessel.core.session.notice import Notice, Topic
from tessel.core.text.notices import notice_text
from tessel.web.following import spawn
from tessel.web.platform.dom import Node
from tessel.web.ports import DownloadError, Downloads

_PATH = "../licences.txt"  # Beside the release's folder, at an address that does not change.


def show_when_opened(details: Node, downloads: Downloads) -> None:
    text = details.find("pre")

    async def show() -> None:
        text.text(notice_text(Notice(Topic.DOWNLOADING)))
        try:
            text.text(await downloads.read(_PATH, bytes.decode))
        except DownloadError:
            text.text(notice_text(Notice(Topic.DOWNLOAD_FAILED)))

    details.flag("hidden", not downloads.base)  # Only a built site has the file.
    details.on("toggle", lambda _: details.element.open and spawn(show()))
