"""Gets the picture on screen: a drawing from the host, or the photo from storage."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from tessel.core.pictures.catalogue import PHOTO, Photo, picture_path
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import PhotoLoaded, PictureUnavailable
from tessel.core.session.queries.work import missing_picture
from tessel.core.session.state import Drawing, Session
from tessel.core.stored.settings import KEPT_PHOTO
from tessel.web.following import Follower, apart_from_moves, while_true, while_wanted
from tessel.web.ports import (
    Database,
    Dispatch,
    DownloadError,
    Downloads,
    Platform,
    StoreError,
    Table,
)

_RETRY_SECONDS = 5


def follow(platform: Platform, dispatch: Dispatch) -> Follower:
    return apart_from_moves(
        _load_photo(platform.database, dispatch),
        _load_drawing(platform.downloads, dispatch),
        _retry_drawing(platform.downloads, dispatch),
    )


def photo_in(rows: Mapping[str, str]) -> Photo:
    return KEPT_PHOTO.read(rows["photo"]) if rows else Photo()


def _load_photo(database: Database, dispatch: Dispatch) -> Follower:
    def is_wanted(session: Session) -> bool:
        is_shown = session.shown.picture == PHOTO or session.sheet is not None
        return is_shown and session.photo is None

    async def load() -> None:
        try:
            dispatch(PhotoLoaded(photo_in(await database.rows(Table.PHOTO))))
        except (StoreError, RefusalError):
            dispatch(PictureUnavailable(PHOTO))

    return while_true(is_wanted, load)


def _load_drawing(downloads: Downloads, dispatch: Dispatch) -> Follower:
    fetched: dict[int, str] = {}

    def wanted(session: Session) -> Drawing | None:
        """A picture's source is left empty here, since it has yet to be fetched."""
        if session.shown.picture != PHOTO:
            return Drawing(session.shown.picture, "")
        return None if session.photo is None else Drawing(PHOTO, session.photo.url)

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
