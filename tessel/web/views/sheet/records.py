"""Records: the figures of one size and difficulty, and the newest solves."""

from tessel.core.puzzle.dates import Moment
from tessel.core.records.solve import Solve, category
from tessel.core.records.tally import Listing, Series
from tessel.core.session.state import Session, SolvesLoading
from tessel.core.text import records_page
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, Rows
from tessel.web.views.panels import show_figure
from tessel.web.views.sheet.chart import draw_chart


def view(dialog: Node) -> Follower:
    section = dialog.find(".records")
    figures = {node.element.dataset.figure: node for node in section.find_all("[data-figure]")}
    rows = Rows(section.find(".recent"), "solve", more=section.button("list-more"))

    def render(session: Session) -> None:
        if not (sheet := session.sheet):
            return
        records, listing, shown = session.records, session.listing, category(sheet.size, sheet.kind)
        is_read = isinstance(listing, Listing)
        newest = listing.newest if isinstance(listing, Listing) else ()
        series = listing.tally.series.get(shown) if isinstance(listing, Listing) else None
        is_busy = isinstance(listing, SolvesLoading) and not listing.failed
        section.attribute("aria-busy", str(is_busy).lower())
        section.toggle_class("none", is_read and not (newest or records.seconds))
        section.find(".reading").text(records_page.reading_line(listing))
        texts = records_page.figures(records, shown, listing)
        for name, figure in texts.items():
            show_figure(figures[name], figure)
        section.find(".of-size").element.value = str(sheet.size)
        section.find(".of-kind").element.value = str(sheet.kind)
        draw_chart(section.find(".chart"), (series or Series()).recent_ms, sheet.kind)
        for row, solve in rows.show(newest[: sheet.listed]):
            _show_solve(row, solve, solve.key == sheet.chosen_solve, session.now)
        section.find(".older").flag("hidden", len(newest) <= sheet.listed)

    return when_changed(lambda session: (session.sheet, session.records, session.listing), render)


def _show_solve(row: Node, solve: Solve, is_chosen: bool, now: Moment) -> None:
    row.find("b").text(records_page.solve_result(solve))
    row.find("small").text(records_page.solve_detail(solve, now))
    row.find(".summary").attribute("aria-expanded", str(is_chosen).lower())
    row.find(".quiet").flag("hidden", not is_chosen)
    row.button("share-solve").flag("hidden", solve.abandoned)
    for command in ("choose-solve", "rematch", "review-solve", "share-solve", "delete-solve"):
        row.button(command).attribute("value", solve.key)
