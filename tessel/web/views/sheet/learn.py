"""Learn: the list of lessons, and the way to the guide."""

from tessel.core.session.state import Session
from tessel.core.teaching.lessons import LESSONS
from tessel.core.text import menu
from tessel.core.text.lessons import lesson_title
from tessel.web.following import Follower, when_changed
from tessel.web.platform.dom import Node, Rows


def view(sheet: Node) -> Follower:
    lessons = Rows(sheet.find(".lessons"), "lesson")

    def render(session: Session) -> None:
        settings = session.settings
        sheet.find(".guide-me b").text(menu.guide_label(settings.guide))
        for row, index in lessons.show(range(len(LESSONS))):
            row.attribute("value", str(index))
            row.find(".number").text(str(index + 1))
            row.find("b").text(lesson_title(index))
            row.find(".tick").flag("hidden", index not in settings.lessons)

    return when_changed(lambda session: session.settings, render)
