"""Keeps `#pic`, which every tile is a window on, showing the game's picture."""

from contextlib import suppress
from pathlib import Path

from tessel.core import documents, pictures, saves
from tessel.core.intents import Choose, Lose, Notify
from tessel.core.pictures import DEFAULT_PICTURE, PHOTO
from tessel.core.session import Session
from tessel.core.vault import StoreError
from tessel.web import bundles, database
from tessel.web.dom import find
from tessel.web.loop import Loop
from tessel.web.tasks import spawn


class PictureView:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._group = find("#pic").element
        self._drawings = {
            DEFAULT_PICTURE: _inside(Path(pictures.path(DEFAULT_PICTURE)).read_bytes())
        }
        self._photo: str | None = None

    def follow(self, before: Session, after: Session) -> None:
        if after.game.picture != before.game.picture:
            spawn(self.show())

    async def show(self) -> None:
        picture = self._loop.session.game.picture
        drawing = await self._drawing(picture)
        if picture != self._loop.session.game.picture:
            return
        self._group.innerHTML = drawing or self._drawings[DEFAULT_PICTURE]
        if drawing is None:
            self._loop.dispatch(Lose(picture))
            if picture != PHOTO:
                self._loop.dispatch(Notify(f"{pictures.title(picture)} did not download."))

    async def photo(self) -> str | None:
        """The player's photo as a data URL, if there is one."""
        if self._photo is None:
            with suppress(StoreError, ValueError):
                for text in await database.texts("photo"):
                    self._photo = self._photo or saves.read_photo(documents.read(text))
        return self._photo

    async def play_photo(self, url: str) -> None:
        """Play this photo, and keep it if storage allows."""
        self._photo = url
        self._loop.dispatch(Choose("picture", PHOTO))
        await self.show()
        try:
            await database.put("photo", {"photo": documents.write(saves.write_photo(url))})
        except StoreError:
            self._loop.dispatch(Notify("Your photo will play, but it will not be kept."))

    async def remove_photo(self) -> None:
        try:
            await database.clear("photo")
        except StoreError:
            self._loop.dispatch(Notify("Storage is blocked, so a stored photo may remain."))
        self._photo = None
        self._loop.dispatch(Lose(PHOTO))

    async def _drawing(self, picture: int) -> str | None:
        if picture == PHOTO:
            url = await self.photo()
            return url and f'<image href="{url}" width="332" height="332"/>'
        if picture not in self._drawings:
            with suppress(bundles.DownloadError, ValueError):
                self._drawings[picture] = _inside(await bundles.download(pictures.path(picture)))
        return self._drawings.get(picture)


def _inside(svg: bytes) -> str:
    text = svg.decode()
    return text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")]
