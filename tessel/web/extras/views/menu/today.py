"""Today: its two puzzles, the friends' results, the streak, and a month of days to play."""

from functools import cache

from tessel.core.extras.records.month import Mark, mark_of, month
from tessel.core.extras.session.friends import line_key, tables
from tessel.core.extras.session.sheet import sheet_of
from tessel.core.extras.text import today as words
from tessel.core.extras.text.figures import month_name, weekday_initials
from tessel.core.puzzle.daily import daily_picture, daily_picture_path
from tessel.core.puzzle.deal import DATED
from tessel.core.records.dailies import streaks
from tessel.core.session.offers import todays_result
from tessel.core.session.state import Install, Session
from tessel.core.text.figures import calendar_date, unbroken
from tessel.core.text.language import current
from tessel.core.text.titles import title
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node


def view(sheet: Node, base: str) -> Follower:
    page, show_month = sheet.find("#today-page"), _calendar(sheet, base)
    show_tables = _tables(page)
    parts = sheet.find_all("[data-install]")
    by_way = [(Install[part.element.dataset.install.upper()], part) for part in parts]

    def render(session: Session) -> None:
        today, picture = session.now.day, daily_picture(session.now.day)
        page.find("img").attribute("src", base + daily_picture_path(today))
        page.find(".date").text(calendar_date(today, today))
        page.find("h3").text(title(picture))
        page.find(".until").text(unbroken(words.today_status(session)))
        for kind in DATED:
            door = page.button(kind)
            door.find("small").text(words.puzzle_detail(session, kind))
            door.find(".tick").flag("hidden", not todays_result(session, kind))
        page.find(".rests").text(unbroken(words.rest_days(session.records, today)))
        for name, figure in words.streak_figures(session.records, today).items():
            page.find(f"[data-figure={name}]").text(figure)
        page.button("install").flag("hidden", session.status.install is not Install.BY_PROMPT)
        is_by_hand = session.status.install in (Install.BY_HAND, Install.IN_THE_DOCK)
        page.find("[value=install]").flag("hidden", not is_by_hand)
        for way, part in by_way:
            part.flag("hidden", way is not session.status.install)
        show_month(session)
        show_tables(session)

    return render


def _tables(page: Node) -> Follower:
    days, lists = (
        Rows(page.find(".tables"), "table"),
        cache(lambda table: Rows(table.find("ol"), "line")),
    )

    def render(session: Session) -> None:
        shown = [*tables(session).items()]
        page.find(".no-friends").flag("hidden", bool(shown))
        for table, (day, lines) in days.show(shown):
            table.find("summary").text(words.table_heading(day, session.now.day))
            table.flag("open", day >= session.now.day.number or day == shown[0][0])
            for row, (line, is_own) in lists(table).show(lines):
                row.toggle_class("own", is_own)
                row.find("bdi").text(words.who(line, is_own))
                row.find("small").text(words.line_detail(line))
                row.find(".time").text("" if line.stars else words.line_result(line))
                row.find(".stars").flag("hidden", not line.stars)
                row.find(".stars").attribute("data-stars", str(line.stars))
                row.find(".stars").attribute("aria-label", words.line_result(line))
                row.find("button").flag("hidden", is_own)
                row.find("button").attribute("value", line_key(line))
                row.find("button").attribute("aria-label", words.remove_label(line))

    return when_changed(lambda one: (one.loaded.table, one.records, one.now.day), render)


def _calendar(sheet: Node, base: str) -> Follower:
    calendar = sheet.find(".calendar")
    days = Rows(calendar.find(".days"), "day")
    for heading, initial in zip(calendar.find_all(".weekdays i"), weekday_initials(), strict=True):
        heading.text(initial)

    def months_back(session: Session) -> int:
        return shown.months_back if (shown := sheet_of(session)) else 0

    def render(session: Session) -> None:
        shown = [*month(session.now.day, months_back(session)).items()]
        first, weekday = shown[0][0], shown[0][1].weekday()
        calendar.find("b").text(month_name(first))
        calendar.find(".later").flag("disabled", not months_back(session))
        calendar.variable("--first-weekday", (weekday - current().first_weekday()) % 7 + 1)
        records, today = session.records, session.now.day
        rested = streaks(records.streak_days, today).rested
        for button, (day, date) in days.show(shown):
            mark = mark_of(records, rested, day, today)
            button.find("span").text(str(date.day))
            button.attribute("value", str(day.number))
            button.attribute("data-mark", mark)
            is_collected = mark in (Mark.SOLVED, Mark.LATE)
            picture = f'url("{base}{daily_picture_path(day)}")'
            button.variable("background-image", picture if is_collected else "none")
            button.attribute("aria-label", words.day_label(records, day, mark, today))
            for kind in DATED:
                button.toggle_class(f"has-{kind}", records.has_solved(day.number, kind))
            button.attribute("aria-current", "date" if day == today else "false")
            button.flag("disabled", mark is Mark.AHEAD)

    return when_changed(lambda one: (months_back(one), one.records, one.now.day), render)
