"""Records: streaks, the figures of one size and difficulty, and recent solves."""

from tessel.core.records.solve import category
from tessel.core.session.state import Session
from tessel.core.text import records_page
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, stamp
from tessel.web.views.panels import show_figure
from tessel.web.views.sheet.chart import Chart

_RECENT = 5


def view(dialog: Node) -> Follower:
    section = dialog.find(".records")
    figures = {node.element.dataset.figure: node for node in section.find_all("[data-figure]")}
    chart, choices = Chart(section.find(".chart")), section.find_all(".categories button")
    rows = [stamp("solve") for _ in range(_RECENT)]
    section.find(".recent").children(rows)

    def render(session: Session) -> None:
        if not (sheet := session.sheet):
            return
        records, shown, solves = session.records, category(sheet.size, sheet.kind), sheet.solves
        counted = solves and tuple(solve for solve in solves if solve.category == shown)
        section.attribute("aria-busy", str(solves is None).lower())
        section.toggle_class("none", solves == () and not (records.seconds or records.days))
        texts = records_page.figures(records, shown, counted)
        for name, figure in (texts | records_page.streak_figures(records, session.now.day)).items():
            show_figure(figures[name], figure)
        for button in choices:
            button.pressed(button.element.value in (str(sheet.size), sheet.kind))
        chart.render([solve.seconds for solve in counted or ()])
        for age, row in enumerate(rows):
            row.flag("hidden", age >= len(solves or ()))
            if solves and age < len(solves):
                row.attribute("value", str(age))
                row.find("b").text(records_page.solve_result(solves[-1 - age]))
                row.find("small").text(
                    records_page.solve_detail(solves[-1 - age], session.now.zone)
                )

    return when_changed(lambda session: (session.sheet, session.records), render)
