"""Records: the figures of one size and difficulty, and the newest solves."""

from operator import attrgetter

from tessel.core.extras.session.sheet import MenuPage, page_of, sheet_of
from tessel.core.extras.session.solves import has_something_to_lose
from tessel.core.extras.session.work import is_listing_due
from tessel.core.extras.text import records_page
from tessel.core.puzzle.dates import Moment
from tessel.core.records.solve import Solve, category
from tessel.core.records.summary import Series
from tessel.core.session.state import Session
from tessel.web.extras.platform.rows import Rows
from tessel.web.extras.views.menu.chart import draw_chart
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node
from tessel.web.views.panels import show_figure


def view(dialog: Node) -> Follower:
    section = dialog.find(".records")
    figures = {node.element.dataset.figure: node for node in section.find_all("[data-figure]")}
    rows = Rows(section.find(".recent"), "solve", more=section.button("list-more"))

    def render(session: Session) -> None:
        section.attribute("aria-busy", str(is_listing_due(session)).lower())
        if not (sheet := sheet_of(session)) or page_of(session) is not MenuPage.RECORDS:
            return
        newest = sheet.listing.newest if sheet.listing and not session.loaded.reading else ()
        every = {} if session.loaded.reading else session.ledger.summary.series
        section.toggle_class("none", not session.loaded.reading and session.ledger.is_empty)
        section.find(".export").flag(
            "hidden", not (session.loaded.reading or has_something_to_lose(session))
        )
        section.find(".reading").text(records_page.reading_line(session.loaded.reading))
        texts = records_page.figures(session, sheet.size, sheet.kind)
        for name, figure in texts.items():
            show_figure(figures[name], figure)
        section.find(".of-size").element.value = str(sheet.size)
        section.find(".of-kind").element.value = str(sheet.kind)
        series = every.get(category(sheet.size, sheet.kind), Series())
        draw_chart(section.find(".chart"), series.recent_ms, sheet.kind)
        for row, solve in rows.show(newest[: sheet.listed]):
            _show_solve(row, solve, solve.key == sheet.chosen_solve, session.now)
        section.find(".older").flag("hidden", len(newest) <= sheet.listed)

    return when_changed(attrgetter("sheet", "ledger", "loaded.reading", "experience"), render)


def _show_solve(row: Node, solve: Solve, is_chosen: bool, now: Moment) -> None:
    row.find("b").text(records_page.solve_result(solve))
    row.find("small").text(records_page.solve_detail(solve, now))
    row.find(".summary").attribute("aria-expanded", str(is_chosen).lower())
    row.find(".quiet").flag("hidden", not is_chosen)
    row.button("share-solve").flag("hidden", solve.abandoned)
    for command in ("choose-solve", "rematch", "review-solve", "share-solve", "delete-solve"):
        row.button(command).attribute("value", solve.key)
