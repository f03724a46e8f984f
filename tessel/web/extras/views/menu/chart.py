"""Draws recent times as a line, with the best of them in green."""

from collections.abc import Sequence

from tessel.core.extras.text import records_page
from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import DNF, plot
from tessel.web.platform.dom import Node

_MOST_TIMES, _MOST_SPEED_TIMES = 20, 50
_WIDTH, _HEIGHT = 268, 64  # The plot's part of the viewBox in menu.html.


def draw_chart(figure: Node, recent_ms: Sequence[int], kind: Kind) -> None:
    most = _MOST_SPEED_TIMES if kind is Kind.SPEED else _MOST_TIMES
    times = [ms for ms in recent_ms if ms != DNF][-most:]
    figure.flag("hidden", len(times) < 2)
    if len(times) < 2:
        return
    points = [f"{x:.1f} {y:.1f}" for x, y in plot(times, _WIDTH, _HEIGHT)]
    figure.find(".trend").attribute("d", f"M{'L'.join(points)}")
    # A stroke with round ends and no length is a dot.
    figure.find(".dots").attribute("d", "".join(f"M{point}h0" for point in points))
    figure.find(".fastest").attribute("d", f"M{points[times.index(min(times))]}h0")
    figure.find(".high").text(records_page.chart_time(max(times), kind))
    figure.find(".low").text(records_page.chart_time(min(times), kind))
    written = [records_page.chart_time(ms, kind) for ms in times]
    figure.find("figcaption").text(records_page.chart_caption(written))
    figure.find("svg").attribute("aria-label", records_page.chart_alternative(written))
