"""Records: streaks, the figures of one size and difficulty, and recent solves."""

from tessel.core import report
from tessel.core.deal import DEFAULT_SIZE, Kind
from tessel.core.intents import Learn
from tessel.core.records import category
from tessel.core.session import Session
from tessel.core.solves import Solve, records_of, rematch
from tessel.web.calendar import local_day, today
from tessel.web.dom import Js, Node, stamp
from tessel.web.logbook import Logbook
from tessel.web.loop import Loop
from tessel.web.panels import show_figure
from tessel.web.sheet.chart import Chart
from tessel.web.tasks import spawn

_RECENT = 5


class RecordsSection:
    def __init__(self, sheet: Node, loop: Loop, logbook: Logbook) -> None:
        self._loop, self._logbook = loop, logbook
        self._section = section = sheet.find(".records")
        self._solves: list[Solve] = []
        self._size, self._kind = DEFAULT_SIZE, Kind.FULL
        self._figures = {b.element.dataset.figure: b for b in section.find_all("[data-figure]")}
        self._chart = Chart(section.find(".chart"))
        self._choices = section.find_all(".categories button")
        for button in self._choices:
            button.on("click", self._choose)
        self._rows = [stamp("solve") for _ in range(_RECENT)]
        for age, row in enumerate(self._rows):
            row.attribute("value", str(age))
            row.on("click", self._play_again)
            section.find(".recent").element.append(row.element)

    def render(self, session: Session, opening: bool) -> None:
        if opening:
            deal = session.game.deal
            self._size, self._kind = deal.size, Kind.EASY if deal.kind is Kind.EASY else Kind.FULL
            self._draw()
            spawn(self.refresh())

    async def refresh(self) -> None:
        self._section.attribute("aria-busy", "true")
        self._solves = await self._logbook.solves()
        # This restores a best that had no room, or that two tabs wrote in the same instant.
        self._loop.dispatch(Learn(records_of(self._solves)))
        self._draw()
        self._section.attribute("aria-busy", "false")

    def _draw(self) -> None:
        records, shown = self._loop.session.records, category(self._size, self._kind)
        counted = [solve for solve in self._solves if solve.category == shown]
        self._section.mark("none", not (self._solves or records.seconds or records.days))
        figures = report.figures(records, shown, counted) | report.streak_figures(records, today())
        for name, figure in figures.items():
            show_figure(self._figures[name], figure)
        for button in self._choices:
            button.pressed(button.element.value in (str(self._size), self._kind))
        self._chart.render([solve.seconds for solve in counted])
        for age, row in enumerate(self._rows):
            row.flag("hidden", age >= len(self._solves))
            if age < len(self._solves):
                solve = self._solves[-1 - age]
                row.find("b").text(report.solve_result(solve))
                row.find("small").text(report.solve_detail(solve, local_day(solve.at)))

    def _choose(self, event: Js) -> None:
        button = event.currentTarget
        if button.name == "size":
            self._size = int(button.value)
        else:
            self._kind = Kind(button.value)
        self._draw()

    def _play_again(self, event: Js) -> None:
        self._loop.dispatch(rematch(self._solves[-1 - int(event.currentTarget.value)]))
