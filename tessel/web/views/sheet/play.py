"""The Play tab: the daily, sizes, the gallery and unfinished games."""

from itertools import count

from tessel.core.pictures.catalogue import CATALOGUE, PHOTO, picture_path
from tessel.core.puzzle.game import Phase
from tessel.core.session.queries.offers import games_set_aside
from tessel.core.session.state import Session
from tessel.core.text import records_page
from tessel.core.text.figures import unbroken
from tessel.core.text.titles import description, picture_number, title
from tessel.web.following import Follower
from tessel.web.platform.dom import Node, Rows, Timer, stamp

_RETRY_MS = 3000


def view(sheet: Node, base: str) -> Follower:
    shelf = Rows(sheet.find(".shelf"), "kept-game")
    undo, redo = map(sheet.find, (".undo", ".redo"))
    sizes = {int(button.element.value): button for button in sheet.find_all(".sizes button")}
    gallery = {picture: _thumbnail(picture, base) for picture in (*CATALOGUE, PHOTO)}
    sheet.find(".gallery").children(gallery.values())

    def render(session: Session) -> None:
        game = session.game
        for row, kept in shelf.show(games_set_aside(session)):
            for selector in (".back", ".icon"):
                row.find(selector).attribute("value", kept.id)
            row.find(".icon").attribute("aria-label", records_page.remove_label(kept))
            row.find("b").text(records_page.game_name(kept, session))
            row.find("small").text(unbroken(records_page.game_summary(kept)))
        daily = records_page.daily_detail(session.records, session.now.day)
        sheet.find(".daily small").text(unbroken(daily))
        unsolved = game.phase is not Phase.SOLVED
        undo.flag("disabled", not (unsolved and game.history))
        redo.flag("disabled", not (unsolved and game.undone))
        for size, button in sizes.items():
            button.pressed(size == session.settings.size)
        for picture, button in gallery.items():
            button.pressed(picture == game.picture)
            best = records_page.picture_best(session.records, picture, session.settings.size)
            button.find(".best").text(unbroken(best))
            button.find(".tick").flag("hidden", picture not in session.records.pictures)
        for part in (gallery[PHOTO], sheet.find(".remove-photo")):
            part.flag("hidden", not session.photo)
        gallery[PHOTO].find("img").attribute("src", session.photo or "data:,")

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
        image.attribute("loading", "lazy")  # It waits while the image is out of sight.
        image.attribute("src", f"{url}?try={next(tries)}")  # A new address passes the cache.

    retry = Timer(_RETRY_MS, try_again)
    image.on("error", lambda _: retry.set())
    image.attribute("src", url)
