"""Gets the picture on screen: a drawing from the host, or else a photo."""

import asyncio
from contextlib import suppress

from tessel.core.pictures import PHOTO, picture_path
from tessel.core.session.intents import PictureUnavailable
from tessel.core.session.page import missing_picture
from tessel.core.session.state import Drawing, Session
from tessel.web.following import Follower, while_wanted
from tessel.web.ports import Dispatch, DownloadError, Downloads

_RETRY_SECONDS = 5


def effects(downloads: Downloads, dispatch: Dispatch) -> list[Follower]:
    return [_load_drawing(downloads, dispatch), _retry_drawing(downloads, dispatch)]


def _load_drawing(downloads: Downloads, dispatch: Dispatch) -> Follower:
    fetched: dict[int, str] = {}

    def wanted(session: Session) -> Drawing | None:
        """A picture's source is left empty here, since it has yet to be fetched."""
        if session.shown.picture != PHOTO:
            return Drawing(session.shown.picture, "")
        if session.shown.lent_photo:
            return Drawing(PHOTO, session.shown.lent_photo)
        photo = session.loaded.photo
        return None if photo is None else Drawing(PHOTO, photo.url)

    async def load(drawing: Drawing) -> None:
        picture = drawing.picture
        if picture != PHOTO and picture not in fetched:
            with suppress(DownloadError):
                fetched[picture] = await downloads.read(picture_path(picture), _whole_svg)
        source = drawing.source or fetched.get(picture)
        dispatch(Drawing(picture, source) if source else PictureUnavailable(picture))

    return while_wanted(wanted, load)


def _retry_drawing(downloads: Downloads, dispatch: Dispatch) -> Follower:
    """Keeps asking for a picture for as long as the notice says that it did not download."""

    async def keep_trying(picture: int) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(DownloadError):
                dispatch(Drawing(picture, await downloads.read(picture_path(picture), _whole_svg)))

    return while_wanted(missing_picture, keep_trying)


def _whole_svg(data: bytes) -> str:
    if not data.rstrip().endswith(b"</svg>"):
        raise ValueError("cut short")
    return data.decode()
