"""A month of dailies, any past one of which can be played."""

from tessel.core.records.month import Mark, month
from tessel.core.session.state import Session
from tessel.core.text import records_page
from tessel.core.text.figures import month_name, weekday_initials
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, Rows


def view(sheet: Node) -> Follower:
    calendar = sheet.find(".calendar")
    days = Rows(calendar.find(".days"), "day")
    for heading, initial in zip(calendar.find_all(".weekdays i"), weekday_initials(), strict=True):
        heading.text(initial)

    def months_back(session: Session) -> int:
        return session.sheet.months_back if session.sheet else 0

    def render(session: Session) -> None:
        shown = month(session.records, session.now.day, months_back(session))
        calendar.find("b").text(month_name(shown[0].day))
        calendar.find(".later").flag("disabled", not months_back(session))
        calendar.variable("--first-weekday", shown[0].weekday + 1)
        for button, date in days.show(shown):
            day, mark = date.day, date.mark
            button.find("span").text(str(date.of_month))
            button.attribute("value", str(day.number))
            button.attribute("data-mark", mark)
            button.attribute("aria-label", records_page.day_label(day, mark))
            button.attribute("aria-current", "date" if day == session.now.day else "false")
            button.flag("disabled", mark is Mark.AHEAD)

    return when_changed(lambda one: (months_back(one), one.records, one.now.day), render)
