"""The Menu's first page, and the two small pages of unfinished games and of speed mode."""

from tessel.core.puzzle.daily import daily_picture_path
from tessel.core.session.queries.offers import games_set_aside
from tessel.core.session.state import Session, Speeding
from tessel.core.text import menu
from tessel.core.text.figures import unbroken
from tessel.web.following import Follower
from tessel.web.platform.dom import Node, Rows


def view(sheet: Node, base: str) -> Follower:
    today, unfinished = sheet.find(".doors [value=today]"), sheet.find(".doors [value=unfinished]")
    shelf, speed = Rows(sheet.find(".shelf"), "kept-game"), sheet.find("#speed-page")
    speed_sizes = speed.find_all(".sizes button")

    def render(session: Session) -> None:
        games = games_set_aside(session)
        today.find("img").attribute("src", base + daily_picture_path(session.now.day))
        today.find("small").text(unbroken(menu.daily_detail(session.records, session.now.day)))
        unfinished.flag("hidden", not games)
        unfinished.find("small").text(menu.unfinished_detail(session))
        sheet.find(".nothing-unfinished").flag("hidden", bool(games))
        for row, game in shelf.show(games):
            for selector in (".row", ".icon"):
                row.find(selector).attribute("value", game.id)
            row.find(".icon").attribute("aria-label", menu.remove_label(game))
            row.find("b").text(menu.game_name(game, session))
            row.find("small").text(unbroken(menu.game_summary(game)))
        is_speeding = isinstance(session.mode, Speeding)
        speed.find(".primary").flag("hidden", is_speeding)
        speed.button("leave").flag("hidden", not is_speeding)
        for button in speed_sizes:
            button.pressed(int(button.element.value) == session.settings.speed_size)

    return render
