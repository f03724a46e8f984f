"""The Menu's first page, and the two small pages of unfinished games and of speed mode."""

from tessel.core.extras.session.choosing import earlier_tries
from tessel.core.extras.session.sheet import sheet_of
from tessel.core.extras.session.speed_times import is_speeding
from tessel.core.extras.text import menu
from tessel.core.extras.text.journey import standing
from tessel.core.extras.text.today import daily_detail
from tessel.core.pictures import PHOTO, Photo, picture_path
from tessel.core.puzzle.daily import daily_picture_path
from tessel.core.session.offers import games_set_aside
from tessel.core.session.state import Session
from tessel.core.text.figures import unbroken
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower
from tessel.web.platform.dom import Node

_FIRST_GAMES = 10


def view(sheet: Node, base: str) -> Follower:
    today, unfinished = sheet.find(".doors [value=today]"), sheet.find(".doors [value=unfinished]")
    older, speed = sheet.find("#unfinished-page .older"), sheet.find("#speed-page")
    rows = Rows(sheet.find("#unfinished-page .shelf"), "kept-game", more=older.find("button"))
    sheet.find("#unfinished-page .limit").text(unbroken(menu.unfinished_limit()))
    speed_sizes = speed.find_all(".sizes button")

    def address_of(picture: int, session: Session) -> str:
        photo = session.loaded.photo or Photo()
        return photo.url or "data:," if picture == PHOTO else base + picture_path(picture)

    def render(session: Session) -> None:
        games, tried = games_set_aside(session), earlier_tries(session)
        today.find("img").attribute("src", base + daily_picture_path(session.now.day))
        today.find("small").text(unbroken(daily_detail(session.records, session.now.day)))
        sheet.find(".doors [value=journey] small").text(
            unbroken(standing(session.experience.stars))
        )
        unfinished.flag("hidden", not games)
        unfinished.find("small").text(menu.unfinished_detail(session))
        sheet.find(".nothing-unfinished").flag("hidden", bool(games))
        lists_every_game = (shown := sheet_of(session)) and shown.lists_every_game
        listed = games if lists_every_game else games[:_FIRST_GAMES]
        older.flag("hidden", len(listed) == len(games))
        for row, game in rows.show(listed):
            for selector in (".row", ".icon"):
                row.find(selector).attribute("value", game.id)
            row.find(".icon").attribute("aria-label", menu.remove_label(game, session))
            row.find("img").attribute("src", address_of(game.picture, session))
            row.find("b").text(menu.game_name(game, session))
            row.find("small").text(unbroken(menu.game_summary(game, session)))
            row.find("small + small").text(
                unbroken(menu.game_story(game, session, game.id in tried))
            )
        is_on = is_speeding(session)
        speed.find(".primary").flag("hidden", is_on)
        speed.button("leave").flag("hidden", not is_on)
        size = session.game.deal.size if is_on else session.settings.speed_size
        for button in speed_sizes:
            button.pressed(int(button.element.value) == size)

    return render
