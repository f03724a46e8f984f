"""The ways into the More sheet. Its own code is fetched when one of them is first taken."""

from typing import TYPE_CHECKING

from pyscript import document

from tessel.core.intents import Command, Notify
from tessel.core.session import Session
from tessel.web import bundles
from tessel.web.dom import Js, closest, listen
from tessel.web.logbook import Logbook
from tessel.web.loop import Loop
from tessel.web.picture_view import PictureView
from tessel.web.tasks import spawn

if TYPE_CHECKING:
    from tessel.web.sheet.dialog import Sheet


class More:
    def __init__(self, loop: Loop, pictures: PictureView, logbook: Logbook) -> None:
        self._loop, self._pictures, self._logbook = loop, pictures, logbook
        self._sheet: Sheet | None = None

    def listen(self) -> None:
        listen(document, "dragover", self._allow_drop)
        listen(document, "drop", lambda event: self._take_file(event, event.dataTransfer))
        listen(document, "paste", lambda event: self._take_file(event, event.clipboardData))

    def follow(self, before: Session, after: Session) -> None:
        if not self._sheet:
            if after.more_open and not before.more_open:
                spawn(self._loaded())
        elif after.more_open or before.more_open:
            self._sheet.render(after)

    async def _loaded(self) -> "Sheet | None":
        try:
            await bundles.load("links", "sheet")
        except bundles.DownloadError:
            self._loop.dispatch(Command.CLOSE_MORE)
            self._loop.dispatch(
                Notify("That did not download. Check your connection and try again.")
            )
            return None
        if not self._sheet:
            from tessel.web.sheet.dialog import Sheet

            self._sheet = Sheet(self._loop, self._pictures, self._logbook)
            self._sheet.render(self._loop.session)
        return self._sheet

    def _allow_drop(self, event: Js) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    def _take_file(self, event: Js, transfer: Js) -> None:
        async def hand_over(file: Js) -> None:
            if sheet := await self._loaded():
                await sheet.take_photo(file)

        # Cells copied from a spreadsheet come with a picture of themselves.
        if transfer.files.length and not (event.type == "paste" and closest(event, "textarea")):
            event.preventDefault()
            spawn(hand_over(transfer.files.item(0)))
