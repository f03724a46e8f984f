"""Draws recent times as a line, with the best of them in green."""

from collections.abc import Sequence

from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import DNF, plot
from tessel.core.text import records_page
from tessel.web.platform.dom import Node

_MOST_TIMES, _MOST_SPEED_TIMES = 20, 50
_WIDTH, _HEIGHT = 280, 64  # The plot's part of the viewBox in sheet.html.


class Chart:
    def __init__(self, figure: Node) -> None:
        self._figure, self._drawing = figure, figure.find("svg")
        self._line, self._dots, self._best = map(figure.find, (".trend", ".dots", ".fastest"))
        self._high, self._low = figure.find(".high"), figure.find(".low")
        self._caption = figure.find("figcaption")

    def render(self, recent_ms: Sequence[int], kind: Kind) -> None:
        times = [ms for ms in recent_ms if ms != DNF][
            -(_MOST_SPEED_TIMES if kind is Kind.SPEED else _MOST_TIMES) :
        ]
        written = [records_page.chart_time(ms, kind) for ms in times]
        self._figure.flag("hidden", len(times) < 2)
        if len(times) < 2:
            return
        points = [f"{x:.1f} {y:.1f}" for x, y in plot(times, _WIDTH, _HEIGHT)]
        self._line.attribute("d", f"M{'L'.join(points)}")
        # A stroke with round ends and no length is a dot.
        self._dots.attribute("d", "".join(f"M{point}h0" for point in points))
        self._best.attribute("d", f"M{points[times.index(min(times))]}h0")
        self._high.text(records_page.chart_time(max(times), kind))
        self._low.text(records_page.chart_time(min(times), kind))
        self._caption.text(records_page.chart_caption(written))
        self._drawing.attribute("aria-label", records_page.chart_alternative(written))
