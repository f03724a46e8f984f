"""Speed mode's averages, its session's times, and a solve's splits."""

from collections.abc import Iterator

from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.extras.session.speed_times import Times, current_times, is_speeding, new_bests
from tessel.core.extras.teaching.splits import over_the_mean, splits
from tessel.core.extras.text import speed, speed_times, stages
from tessel.core.extras.text.figures import stopwatch
from tessel.core.records.averages import AVERAGES, COUNTS, DNF
from tessel.core.records.summary import SpeedSession
from tessel.core.session.state import Finished, Session
from tessel.core.text.figures import unbroken
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower, show, when_changed
from tessel.web.platform.dom import Node, find, stamp


def views() -> list[Follower]:
    return [_placing(), _averages(), _times(), *map(_splits, _places_of_splits())]


def _placing() -> Follower:
    """While the Session page is open it borrows the averages and the list."""
    averages, times, page = find(".averages").element, find(".times").element, find("#session-page")

    def is_open(session: Session) -> bool:
        return page_of(session) is MenuPage.SESSION

    def render(session: Session) -> None:
        if is_open(session):
            page.element.append(averages, times)
        else:
            find(".prog > div").element.after(averages)
            find(".result").element.before(times)

    return when_changed(is_open, render)


def _averages() -> Follower:
    table = find(".averages")
    rows = [row.find_all("td") for row in table.find_all("tbody tr")]

    def render(session: Session) -> None:
        figures = speed_times.averages(session)
        table.variable("--letters", max(len(text) for row in figures for text in row))
        for cells, texts in zip(rows, figures, strict=True):
            for cell, text in zip(cells, texts, strict=True):
                cell.text(text)
        bettered = new_bests(session)
        for cell, count in zip(rows[-1], COUNTS, strict=True):
            cell.toggle_class("new-best", count in bettered)

    def shown(session: Session) -> object:
        return is_speeding(session) and (
            current_times(session),
            session.ledger,
            session.loaded.reading,
            new_bests(session),
        )

    return when_changed(shown, render)


def _times() -> Follower:
    panel = find(".times")
    rows = Rows(panel.find(".list"), "time", more=panel.button("list-more-times"))

    def render(session: Session) -> None:
        panel.find("h2").text(unbroken(speed_times.summary(current_times(session))))
        times = current_times(session) or Times(0, SpeedSession())
        ms, listed = times.ms, times.listed
        panel.button("new-session").flag("disabled", not ms)
        for count in AVERAGES:
            panel.find(f'.copies [value="{count}"]').flag("disabled", len(ms) < count)
        best = times.totals.best_ms
        for row, at in rows.show(range(len(ms))[::-1][:listed]):
            figures, is_best = speed_times.row(times, at), ms[at] == best != DNF
            row.attribute("value", times.solves[at].key)
            row.attribute("aria-label", speed_times.row_in_words(figures, is_best))
            row.toggle_class("best", is_best)
            for column, figure in enumerate(figures, 1):
                row.find(f":nth-child({column})").text(figure)
        panel.button("list-more-times").flag("hidden", len(times.totals.keys) <= listed)

    def shown(session: Session) -> object:
        times = current_times(session)
        return times and (times.solves, times.totals, times.listed)

    def newest(session: Session) -> object:
        times = current_times(session)
        return times and [solve.key for solve in times.solves[-1:]]

    to_the_top = when_changed(newest, lambda _: panel.find(".rows").element.scrollTo(0, 0))
    return when_changed(shown, lambda session: show(session, (render, to_the_top)))


def _places_of_splits() -> Iterator[Node]:
    """They stand beside the board where there is room, and otherwise lie over it."""
    for holder in (".cards", ".board"):
        find(holder).element.append((panel := stamp("splits")).element)
        yield panel


def _splits(panel: Node) -> Follower:
    rows = Rows(panel.find("tbody"), "split")

    def solved(session: Session) -> Finished | None:
        return session.result if is_speeding(session) else None

    def render(session: Session) -> None:
        panel.flag("hidden", not (result := solved(session)))
        if not result:
            return
        times, found = current_times(session), splits(result.solve)
        panel.find("p").text(unbroken(speed.bests_or_why_not(session, result)))
        panel.find("p").toggle_class("new-best", bool(new_bests(session)))
        panel.find("table").flag("hidden", not found)
        panel.variable("--rows", len(found))
        for row, (part, ms) in rows.show([*found.items()]):
            ms_over = over_the_mean(ms, times.mean_splits.get(part) if times else None)
            row.find("th").text(stages.part_label(part))
            row.find("td").text(stopwatch(ms, 2))
            row.find("td + td").text(speed_times.against_the_mean(ms_over))
            row.toggle_class("quicker", (ms_over or 0) < 0)

    def shown(session: Session) -> object:
        result = solved(session)
        return result and (result.solve.key, current_times(session), new_bests(session))

    return when_changed(shown, render)
