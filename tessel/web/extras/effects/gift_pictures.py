"""A gift's picture: cut up and sent, and then checked, put together, kept and saved."""

from collections.abc import Awaitable, Mapping
from contextlib import suppress

from tessel.core.extras.gifts.cutting import cut_up, put_together
from tessel.core.extras.gifts.gift import Gift
from tessel.core.extras.gifts.jpeg import bare_jpeg
from tessel.core.extras.gifts.likeness import check_likeness, likeness
from tessel.core.extras.session import giving, receiving
from tessel.core.extras.session.intents import (
    CutPhoto,
    GiftPhotoFound,
    OfferPicture,
    PictureRefused,
)
from tessel.core.extras.session.news import News
from tessel.core.extras.stored.photo import KEPT_PHOTO
from tessel.core.pictures import PHOTO_SIDE, Photo, picture_path
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import Command, Topic, notice
from tessel.web.app import App, Errands
from tessel.web.extras.ports import Database, FileError, Files, Handover, Images, Table
from tessel.web.following import Follower, Work, while_wanted
from tessel.web.ports import StoreError

_JUMBLED, _WHOLE = "tessel-puzzle.jpg", "tessel-gift.jpg"


def sending(files: Files, app: App) -> Errands:
    def send(_: Command) -> Work | None:
        if not (cut := giving.cut_photo(app.session)):
            return None
        return or_else_save(files.share(_JUMBLED, cut.jpeg) if files.can_share() else None, cut)

    async def or_else_save(sharing: Awaitable[Handover] | None, cut: CutPhoto) -> None:
        if sharing and (outcome := await sharing) is not Handover.NEEDS_A_PRESS:
            if outcome is Handover.DONE:
                app.dispatch(notice(News.PICTURE_SENT, answer=Command.SEND_GIFT))
        elif await files.hand_over(_JUMBLED, cut.jpeg) is Handover.DONE:
            app.dispatch(notice(News.PICTURE_SAVED_TO_SEND, answer=Command.SEND_GIFT))

    return {Command.SEND_PICTURE: send}


def opening(images: Images, files: Files, database: Database, base: str, app: App) -> Errands:
    async def offer(intent: OfferPicture) -> None:
        if not (gift := receiving.awaiting_picture(app.session)):
            return
        try:
            image, crop = await images.decode(intent.file)
            check_likeness(images.sample(image), gift.likeness)
        except RefusalError as refusal:
            app.dispatch(PictureRefused(refusal))
            return
        url = images.data_url(images.collage(image, put_together(crop.width, crop.height)))
        app.dispatch(GiftPhotoFound(gift.likeness, url, was_offered=True))
        try:
            await _write(database, {gift.likeness.hex(): KEPT_PHOTO.write(Photo(url))})
        except StoreError:
            app.dispatch(notice(News.PHOTO_NOT_KEPT))

    async def save(_: Command) -> None:
        game, outcome = app.session.shown, None
        with suppress(FileError):
            url = game.lent_photo or images.data_url(
                await images.load(base + picture_path(game.picture))
            )
            outcome = await files.hand_over(_WHOLE, bare_jpeg(url))
        if outcome is not Handover.DONE:  # The browser itself tells of a download.
            app.dispatch(notice(News.PICTURE_NOT_SAVED))

    async def paste(pasting: Awaitable[object | None]) -> None:
        refused = PictureRefused(RefusalError(Cause.NOTHING_TO_PASTE))
        app.dispatch(refused if (file := await pasting) is None else OfferPicture(file))

    return {
        OfferPicture: offer,
        Command.PASTE_PICTURE: lambda _: paste(files.pasted_picture()),
        Command.SAVE_PICTURE: save,
    }


def effects(images: Images, database: Database, app: App) -> list[Follower]:
    async def cut(photo: Photo) -> None:
        try:
            image = images.collage(await images.load(photo.url), cut_up(PHOTO_SIDE))
        except FileError:
            app.dispatch(notice(Topic.PHOTO_UNREADABLE))
        else:
            app.dispatch(
                CutPhoto(photo, bare_jpeg(images.data_url(image)), likeness(images.sample(image)))
            )

    async def look_for(gift: Gift) -> None:
        """If it cannot be read, the friend is asked for it again."""
        with suppress(StoreError, RefusalError):
            for text in (await database.get(Table.GIFTS, [gift.likeness.hex()])).values():
                app.dispatch(GiftPhotoFound(gift.likeness, KEPT_PHOTO.read(text).url))

    async def clear_out(_: set[bytes]) -> None:
        with suppress(StoreError):
            stored = {*await database.keys(Table.GIFTS)}
            if spare := stored - {one.hex() for one in receiving.photos_to_keep(app.session)}:
                await _write(database, dict.fromkeys(spare))

    return [
        while_wanted(giving.photo_to_cut, cut),
        while_wanted(receiving.awaiting_picture, look_for),
        while_wanted(receiving.photos_to_keep, clear_out),
    ]


async def _write(database: Database, rows: Mapping[str, str | None]) -> None:
    while not await database.write(
        {Table.GIFTS: rows}, Table.GIFTS, await database.rows(Table.GIFTS)
    ):
        pass
