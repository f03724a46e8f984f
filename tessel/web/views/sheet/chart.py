"""Draws recent times as a line, with the best of them in green."""

from collections.abc import Sequence

from tessel.core.records.averages import plot
from tessel.core.text import records_page
from tessel.core.text.figures import clock
from tessel.web.platform.dom import Node

_MOST_TIMES = 20
_WIDTH, _HEIGHT = 280, 64  # The plot's part of the viewBox in sheet.html.


class Chart:
    def __init__(self, figure: Node) -> None:
        self._figure, self._drawing = figure, figure.find("svg")
        self._line, self._dots, self._best = map(figure.find, (".trend", ".dots", ".fastest"))
        self._high, self._low = figure.find(".high"), figure.find(".low")
        self._caption = figure.find("figcaption")

    def render(self, all_seconds: Sequence[int]) -> None:
        seconds = all_seconds[-_MOST_TIMES:]
        self._figure.flag("hidden", len(seconds) < 2)
        if len(seconds) < 2:
            return
        points = [f"{x:.1f} {y:.1f}" for x, y in plot(seconds, _WIDTH, _HEIGHT)]
        self._line.attribute("d", f"M{'L'.join(points)}")
        # A stroke with round ends and no length is a dot.
        self._dots.attribute("d", "".join(f"M{point}h0" for point in points))
        self._best.attribute("d", f"M{points[seconds.index(min(seconds))]}h0")
        self._high.text(clock(max(seconds)))
        self._low.text(clock(min(seconds)))
        self._caption.text(records_page.chart_caption(seconds))
        self._drawing.attribute("aria-label", records_page.chart_alternative(seconds))
