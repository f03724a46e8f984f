"""Speed mode's averages, in the picture card. They come with the sheet, which reads the solves."""

from tessel.core.session.state import Session
from tessel.core.text import records_page
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import find


def view() -> Follower:
    rows = [row.find_all("td") for row in find(".averages").find_all("tbody tr")]

    def render(session: Session) -> None:
        figures = records_page.speed_averages(session.listing, session.game.deal.size)
        for cells, texts in zip(rows, figures, strict=True):
            for cell, text in zip(cells, texts, strict=True):
                cell.text(text)

    return when_changed(lambda session: (session.listing, len(session.game.board)), render)
