"""Pictures: the sizes, the gallery and the player's photo."""

import asyncio
from itertools import count

from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.extras.text import menu
from tessel.core.pictures import CATALOGUE, PHOTO, Photo, picture_path
from tessel.core.session.state import Session
from tessel.core.text.figures import unbroken
from tessel.core.text.titles import description, picture_number, title
from tessel.web.following import Follower
from tessel.web.platform.dom import Node, stamp

_RETRY_SECONDS = 3


def view(sheet: Node, base: str) -> Follower:
    sizes = {int(one.element.value): one for one in sheet.find_all("#pictures-page .sizes button")}
    gallery = {picture: _thumbnail(picture, base) for picture in (PHOTO, *CATALOGUE)}
    sheet.find(".gallery").children(gallery.values())

    def render(session: Session) -> None:
        game, photo = session.game, session.loaded.photo or Photo()
        picked = shown.picked_size if (shown := sheet_of(session)) else None
        for size, button in sizes.items():
            button.pressed(size == (picked or game.deal.size))
        sheet.find(".play-size").flag(
            "hidden", not picked or page_of(session) is not MenuPage.PICTURES
        )
        sheet.find(".play-size").text(menu.play_size_label(picked or game.deal.size))
        for picture, button in gallery.items():
            button.pressed(picture == game.picture)
            best = menu.picture_best(session.records, picture, game.deal.size)
            button.find(".best").text("" if session.settings.hide_clock else unbroken(best))
            number = photo.number if picture == PHOTO else picture
            button.find(".tick").flag("hidden", number not in session.records.pictures)
        for part in (gallery[PHOTO], sheet.find(".remove-photo")):
            part.flag("hidden", not photo.url)
        gallery[PHOTO].find("img").attribute("src", photo.url or "data:,")

    return render


def _thumbnail(picture: int, base: str) -> Node:
    button = stamp("thumbnail")
    button.attribute("value", str(picture))
    button.attribute("title", description(picture))
    button.toggle_class("photo", picture == PHOTO)
    button.find(".name").text(title(picture))
    button.find(".number").text(picture_number(picture))
    if picture != PHOTO:
        _load_until_it_comes(button.find("img"), base + picture_path(picture))
    return button


def _load_until_it_comes(image: Node, url: str) -> None:
    """A browser never asks again for an image that failed, so this does."""
    tries = count(2)

    def try_again() -> None:
        image.attribute("src", f"{url}?try={next(tries)}")  # A new address passes the cache.

    image.on("error", lambda _: asyncio.get_running_loop().call_later(_RETRY_SECONDS, try_again))
    image.attribute("src", url)
