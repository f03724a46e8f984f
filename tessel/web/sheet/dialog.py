"""The dialog itself: it is open exactly when the session says so."""

from pathlib import Path

from pyscript import document, window

from tessel.core.intents import Command
from tessel.core.session import Session
from tessel.web import bundles
from tessel.web.dom import Js, find, listen
from tessel.web.logbook import Logbook
from tessel.web.loop import Loop
from tessel.web.picture_view import PictureView
from tessel.web.sheet.photo import PhotoSection
from tessel.web.sheet.play import PlaySection
from tessel.web.sheet.records import RecordsSection
from tessel.web.sheet.settings import SettingsSection
from tessel.web.sheet.share import ShareSection
from tessel.web.sheet.transfer import Transfer

_HISTORY_ENTRY = "more"
_STYLES = ("styles/sheet.css", "styles/sheet-records.css")


class Sheet:
    def __init__(self, loop: Loop, pictures: PictureView, logbook: Logbook) -> None:
        styles = "".join(Path(name).read_text(encoding="utf-8") for name in _STYLES)
        markup = Path(__file__).with_name("sheet.html").read_text(encoding="utf-8")
        document.head.insertAdjacentHTML("beforeend", f"<style>{styles}</style>")
        document.body.insertAdjacentHTML("beforeend", markup)
        self._loop = loop
        self._dialog = dialog = find(".sheet")
        self._status = dialog.find(".status")
        self._open = self._leaving = False
        play = PlaySection(dialog, loop)  # First, because it makes the photo's thumbnail.
        self._photo = PhotoSection(dialog, loop, pictures)
        records = RecordsSection(dialog, loop, logbook)
        Transfer(dialog, loop, logbook, records.refresh)
        share, settings = ShareSection(dialog, loop), SettingsSection(dialog, loop)
        self._sections = (play, self._photo, records, share, settings)
        # Only a built site has the file of licences.
        dialog.find(".licences").flag("hidden", not bundles.BASE)
        dialog.on("close", self._on_close)
        dialog.on("click", self._on_click)
        listen(window, "popstate", self._on_back)

    def render(self, session: Session) -> None:
        self._status.text(session.notice)
        was_open, self._open = self._open, session.more_open
        if self._open != was_open:
            (self._show if self._open else self._close)()
        if self._open:
            for section in self._sections:
                section.render(session, opening=not was_open)

    async def take_photo(self, file: Js) -> None:
        await self._photo.take(file)

    def _show(self) -> None:
        self._dialog.element.showModal()
        self._dialog.find(".sections").element.scrollTop = 0
        if not self._leaving:
            window.history.pushState(_HISTORY_ENTRY, "")

    def _close(self) -> None:
        self._dialog.element.close()
        if window.history.state == _HISTORY_ENTRY and not self._leaving:
            self._leaving = True
            window.history.back()

    def _on_back(self, _: Js) -> None:
        ours, self._leaving = self._leaving, False
        if not ours:
            self._loop.dispatch(Command.CLOSE_MORE)
        elif self._open:  # It was opened again before the step back had landed.
            window.history.pushState(_HISTORY_ENTRY, "")

    def _on_close(self, _: Js) -> None:
        if not self._dialog.element.open:
            self._loop.dispatch(Command.CLOSE_MORE)

    def _on_click(self, event: Js) -> None:
        # A click on the backdrop is the dialog's own, above its top edge.
        dialog = self._dialog.element
        if event.target == dialog and event.clientY < dialog.getBoundingClientRect().top:
            self._loop.dispatch(Command.CLOSE_MORE)
