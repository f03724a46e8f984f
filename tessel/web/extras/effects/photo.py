"""The player's own photo: reading, cropping, keeping and removing it."""

from collections.abc import Awaitable, Mapping

from tessel.core.extras.session.intents import (
    OpenPhoto,
    PhotoCropped,
    PhotoLoaded,
    PhotoRemoved,
    RestorePhoto,
)
from tessel.core.extras.session.news import News
from tessel.core.extras.session.pictures import new_photo
from tessel.core.extras.session.sheet import Cropping, sheet_of
from tessel.core.extras.stored.photo import KEPT_PHOTO
from tessel.core.pictures import PHOTO, Photo
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Command, Intent, PictureUnavailable, notice
from tessel.core.session.state import Session
from tessel.web.app import App, Errands
from tessel.web.extras.ports import Database, Images, Table
from tessel.web.following import Follower, while_true
from tessel.web.ports import Dispatch, StoreError


def errands(images: Images, database: Database, app: App) -> Errands:
    dispatch = app.dispatch

    async def use(_: Command) -> None:
        if (sheet := sheet_of(app.session)) and sheet.cropping:
            await unless_refused(cropped(sheet.cropping))

    async def cropped(cropping: Cropping) -> Intent:
        url = await images.jpeg(cropping.image, cropping.crop)
        return PhotoCropped(new_photo(url, app.world.chance))

    async def unless_refused(answer: Awaitable[Intent]) -> None:
        try:
            dispatch(await answer)
        except RefusalError as refusal:
            dispatch(notice(News.PHOTO_REFUSED, reason=refusal))

    async def keep(photo: Photo, in_place_of: Photo | None) -> None:
        try:
            if (stored := await _swap(database, in_place_of, photo)) != photo:
                dispatch(PhotoLoaded(stored))
        except StoreError:
            dispatch(notice(News.PHOTO_NOT_KEPT))

    async def remove(_: Command) -> None:
        if not ((photo := app.session.loaded.photo) and photo.url):
            return
        try:
            stored = await _swap(database, photo, Photo())
        except StoreError:
            dispatch(PhotoRemoved(photo))
            dispatch(notice(News.PHOTO_NOT_REMOVED))
        else:
            dispatch(PhotoRemoved(photo))
            dispatch(PhotoLoaded(stored))

    return {
        OpenPhoto: lambda intent: unless_refused(images.decode(intent.file)),
        Command.USE_PHOTO: use,
        PhotoCropped: lambda intent: keep(intent.photo, in_place_of=None),
        Command.REMOVE_PHOTO: remove,
        RestorePhoto: lambda intent: keep(intent.photo, in_place_of=Photo()),
    }


async def _swap(database: Database, was: Photo | None, now: Photo) -> Photo:
    """Gives the photo that is then stored. If another tab has replaced `was`, theirs stays."""
    changes = {Table.PHOTO: {"photo": KEPT_PHOTO.write(now) if now.url else None}}
    while True:
        rows = await database.rows(Table.PHOTO)
        try:
            if (stored := _photo_in(rows)).url and was not in (None, stored):
                return stored
        except RefusalError as refusal:
            if refusal.cause is Cause.NEWER_VERSION:
                raise StoreError from refusal
        if await database.write(changes, Table.PHOTO, rows):
            return now


def _photo_in(rows: Mapping[str, str]) -> Photo:
    return KEPT_PHOTO.read(rows["photo"]) if rows else Photo()


def loading(database: Database, dispatch: Dispatch) -> Follower:
    def is_wanted(session: Session) -> bool:
        is_on_board = session.shown.picture == PHOTO and not session.shown.lent_photo
        return (is_on_board or session.sheet is not None) and session.loaded.photo is None

    async def load() -> None:
        try:
            dispatch(PhotoLoaded(_photo_in(await database.rows(Table.PHOTO))))
        except (StoreError, RefusalError):
            dispatch(PictureUnavailable(PHOTO))

    return while_true(is_wanted, load)
