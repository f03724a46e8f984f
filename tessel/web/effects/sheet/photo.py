"""The player's own photo: decoding, cropping, keeping and removing it."""

from collections.abc import Awaitable

from tessel.core.formats.stored_photo import PHOTO_URL
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Command, OpenPhoto, PhotoCropped
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Session
from tessel.web.following import Follower, Work, on_errand
from tessel.web.ports import Database, Dispatch, Images, StoreError


def errands(images: Images, database: Database, dispatch: Dispatch) -> Follower:
    def begin(request: object, session: Session) -> Work | None:
        match request:
            case OpenPhoto(file):
                return open_photo(file)
            case Command.USE_PHOTO if session.sheet and session.sheet.cropping:
                dispatch(PhotoCropped(images.jpeg(*session.sheet.cropping)))
            case PhotoCropped(url):
                return store(
                    database.put("photo", {"photo": PHOTO_URL.write(url)}), Topic.PHOTO_NOT_KEPT
                )
            case Command.REMOVE_PHOTO:
                return store(database.clear("photo"), Topic.PHOTO_NOT_REMOVED)
        return None

    async def open_photo(file: object) -> None:
        try:
            dispatch(await images.decode(file))
        except RefusalError as refusal:
            dispatch(notice(Topic.PHOTO_REFUSED, reason=refusal))

    async def store(writing: Awaitable[None], on_failure: Topic) -> None:
        try:
            await writing
        except StoreError:
            dispatch(notice(on_failure))

    return on_errand(begin)
