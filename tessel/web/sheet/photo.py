"""The player's own photo: choosing, decoding, keeping and removing it. The browser decodes."""

from pyscript import document, window

from tessel.core.crop import PhotoError, check_file, undecodable, working_size
from tessel.core.intents import Command, Notify
from tessel.core.session import Session
from tessel.web.dom import Js, Node
from tessel.web.loop import Loop
from tessel.web.picture_view import PictureView
from tessel.web.sheet.cropper import Cropper
from tessel.web.sheet.files import on_file
from tessel.web.tasks import handler, outcome, spawn


class PhotoSection:
    def __init__(self, sheet: Node, loop: Loop, pictures: PictureView) -> None:
        self._loop, self._pictures = loop, pictures
        self._cropper = Cropper(sheet)
        self._thumbnail, self._remove = sheet.find(".gallery .photo"), sheet.find(".remove-photo")
        self._choose = sheet.find(".choose-photo")
        on_file(self._choose, sheet.find(".photo-file"), self.take)
        self._remove.on("click", handler(self._forget))
        sheet.find(".crop .accept").on("click", handler(self._accept))
        sheet.find(".crop .cancel").on("click", lambda _: self._cancel())

    def render(self, session: Session, opening: bool) -> None:
        if opening:
            self._cropper.close()
            spawn(self._show_thumbnail())

    async def take(self, file: Js) -> None:
        try:
            photo = await _decoded(file)
        except PhotoError as error:
            self._loop.dispatch(Notify(str(error)))
            return
        self._loop.dispatch(Command.OPEN_MORE)
        self._cropper.open(photo)

    async def _accept(self) -> None:
        url = self._cropper.jpeg()
        self._cancel()
        await self._pictures.play_photo(url)
        await self._show_thumbnail()

    def _cancel(self) -> None:
        self._cropper.close()
        self._choose.element.focus()

    async def _forget(self) -> None:
        await self._pictures.remove_photo()
        await self._show_thumbnail()
        self._choose.focus()

    async def _show_thumbnail(self) -> None:
        url = await self._pictures.photo()
        for node in (self._thumbnail, self._remove):
            node.flag("hidden", url is None)
        self._thumbnail.find("img").attribute("src", url or "data:,")


async def _decoded(file: Js) -> Js:
    """The file as a canvas: upright, opaque and small enough to work on."""
    check_file(file.name, file.size)
    image, url = document.createElement("img"), window.URL.createObjectURL(file)
    try:
        # Loading reads only the header, so the limit applies before any pixel is decoded.
        image.src = url
        if not await outcome(image, "onload", "onerror"):
            raise undecodable(file.name, file.type)
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = working_size(
            file.name, image.naturalWidth, image.naturalHeight
        )
        context = canvas.getContext("2d")
        context.fillStyle = window.getComputedStyle(document.body).getPropertyValue("--card")
        context.fillRect(0, 0, canvas.width, canvas.height)
        context.imageSmoothingQuality = "high"
        context.drawImage(image, 0, 0, canvas.width, canvas.height)
    finally:
        window.URL.revokeObjectURL(url)
    return canvas
