"""Today: the daily puzzle, the streak, and a month of dailies to play."""

from tessel.core.extras.records.month import Mark, mark_of, month
from tessel.core.extras.session.sheet import sheet_of
from tessel.core.extras.text import menu
from tessel.core.extras.text.figures import month_name, weekday_initials
from tessel.core.puzzle.daily import daily_picture, daily_picture_path
from tessel.core.session.state import Install, Session
from tessel.core.text.figures import calendar_date, unbroken
from tessel.core.text.language import current
from tessel.core.text.titles import title
from tessel.web.extras.platform.rows import Rows
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node


def view(sheet: Node, base: str) -> Follower:
    page, show_month = sheet.find("#today-page"), _calendar(sheet, base)
    parts = sheet.find_all("[data-install]")
    by_way = [(Install[part.element.dataset.install.upper()], part) for part in parts]

    def render(session: Session) -> None:
        today, picture = session.now.day, daily_picture(session.now.day)
        page.find("img").attribute("src", base + daily_picture_path(today))
        page.find(".date").text(calendar_date(today, today))
        page.find("h3").text(title(picture))
        page.find(".until").text(unbroken(menu.today_status(session)))
        page.button("daily").text(menu.today_button(session))
        for name, figure in menu.streak_figures(session.records, today).items():
            page.find(f"[data-figure={name}]").text(figure)
        page.button("install").flag("hidden", session.status.install is not Install.BY_PROMPT)
        is_by_hand = session.status.install in (Install.BY_HAND, Install.IN_THE_DOCK)
        page.find("[value=install]").flag("hidden", not is_by_hand)
        for way, words in by_way:
            words.flag("hidden", way is not session.status.install)
        show_month(session)

    return render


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
        for button, (day, date) in days.show(shown):
            mark = mark_of(session.records, day, session.now.day)
            button.find("span").text(str(date.day))
            button.attribute("value", str(day.number))
            button.attribute("data-mark", mark)
            is_collected = mark in (Mark.SOLVED, Mark.LATE)
            picture = f'url("{base}{daily_picture_path(day)}")'
            button.variable("background-image", picture if is_collected else "none")
            button.attribute("aria-label", menu.day_label(day, mark, session.now.day))
            button.attribute("aria-current", "date" if day == session.now.day else "false")
            button.flag("disabled", mark is Mark.AHEAD)

    return when_changed(lambda one: (months_back(one), one.records, one.now.day), render)
