"""The player's own photo: decoding, cropping, keeping and removing it."""

from collections.abc import Awaitable

from tessel.core.refusal import RefusalError
from tessel.core.session import intents
from tessel.core.session.intents import Command, Intent, Request
from tessel.core.session.notice import Topic, notice
from tessel.core.session.state import Cropping, Session
from tessel.core.stored.settings import PHOTO_URL
from tessel.web.following import Follower, Work, on_request
from tessel.web.ports import Database, Dispatch, Images, StoreError


def requests(images: Images, database: Database, dispatch: Dispatch) -> Follower:
    def begin(request: Request, session: Session) -> Work | None:
        match request:
            case intents.OpenPhoto(file):
                return unless_refused(images.decode(file))
            case Command.USE_PHOTO if session.sheet and session.sheet.cropping:
                return unless_refused(cropped(session.sheet.cropping))
            case intents.KeepPhoto(url):
                return keep(url)
            case Command.REMOVE_PHOTO if session.photo:
                return remove(session.photo)
        return None

    async def cropped(cropping: Cropping) -> Intent:
        return intents.PhotoCropped(await images.jpeg(cropping.image, cropping.crop))

    async def unless_refused(answer: Awaitable[Intent]) -> None:
        try:
            dispatch(await answer)
        except RefusalError as refusal:
            dispatch(notice(Topic.PHOTO_REFUSED, reason=refusal))

    async def keep(url: str) -> None:
        try:
            await database.put("photo", {"photo": PHOTO_URL.write(url)})
        except StoreError:
            dispatch(notice(Topic.PHOTO_NOT_KEPT))

    async def remove(url: str) -> None:
        try:
            await database.delete("photo", "photo")
        except StoreError:
            dispatch(intents.PhotoRemoved(url))
            dispatch(notice(Topic.PHOTO_NOT_REMOVED))
        else:
            dispatch(intents.PhotoRemoved(url))

    return on_request(begin)
