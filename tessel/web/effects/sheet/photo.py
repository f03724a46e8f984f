"""The player's own photo: decoding, cropping, keeping and removing it."""

from collections.abc import Awaitable

from tessel.core.pictures.catalogue import Photo
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session import intents
from tessel.core.session.intents import Command, Intent, Request
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Cropping, Session
from tessel.core.stored.settings import KEPT_PHOTO
from tessel.web.effects.picture_loading import photo_in
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Database, Dispatch, Images, StoreError, Table


def requests(images: Images, database: Database, dispatch: Dispatch) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        match request:
            case intents.OpenPhoto(file):
                return unless_refused(images.decode(file))
            case Command.USE_PHOTO if session.sheet and session.sheet.cropping:
                return unless_refused(cropped(session.sheet.cropping))
            case intents.KeepPhoto(photo, replaces):
                return keep(photo, None if replaces else Photo())
            case Command.REMOVE_PHOTO if session.photo and session.photo.url:
                return remove(session.photo)
        return None

    async def cropped(cropping: Cropping) -> Intent:
        return intents.PhotoCropped(await images.jpeg(cropping.image, cropping.crop))

    async def unless_refused(answer: Awaitable[Intent]) -> None:
        try:
            dispatch(await answer)
        except RefusalError as refusal:
            dispatch(notice(Topic.PHOTO_REFUSED, reason=refusal))

    async def keep(photo: Photo, in_place_of: Photo | None) -> None:
        try:
            if (stored := await _swap(database, in_place_of, photo)) != photo:
                dispatch(intents.PhotoLoaded(stored))
        except StoreError:
            dispatch(notice(Topic.PHOTO_NOT_KEPT))

    async def remove(photo: Photo) -> None:
        try:
            stored = await _swap(database, photo, Photo())
        except StoreError:
            dispatch(intents.PhotoRemoved(photo))
            dispatch(notice(Topic.PHOTO_NOT_REMOVED))
        else:
            dispatch(intents.PhotoRemoved(photo))
            dispatch(intents.PhotoLoaded(stored))

    return on_request(begin)


async def _swap(database: Database, was: Photo | None, now: Photo) -> Photo:
    """Gives the photo that is then stored. If another tab has replaced `was`, theirs stays."""
    changes = {Table.PHOTO: {"photo": KEPT_PHOTO.write(now) if now.url else None}}
    while True:
        rows = await database.rows(Table.PHOTO)
        try:
            if (stored := photo_in(rows)).url and was not in (None, stored):
                return stored
        except RefusalError as refusal:
            if refusal.cause is Cause.NEWER_VERSION:
                raise StoreError from refusal
        if await database.write(changes, Table.PHOTO, rows):
            return now
