"""The card above the board that the guide and the lessons speak from, and their marks on it."""

from pathlib import Path

from tessel.core.puzzle.board import place
from tessel.core.session.derived import goal_of, is_guided
from tessel.core.session.state import Learning, Reviewing, Session
from tessel.core.text import tutor_text
from tessel.core.text.lesson_text import lesson_words
from tessel.web.following import Follower
from tessel.web.platform.dom import add_to_page, find
from tessel.web.views.teaching import review_view


def views() -> list[Follower]:
    add_to_page(Path(__file__).with_name("teaching.html"), Path("styles/teaching"))
    return [_cards(), _marks(), review_view.view()]


def _cards() -> Follower:
    app = find(".app")

    def render(session: Session) -> None:
        mode = session.mode
        study = {Learning: "lesson", Reviewing: "review"}.get(type(mode))
        app.attribute("data-study", study or ("guide" if is_guided(session) else ""))
        if isinstance(mode, Learning):
            app.find(".lesson h2").text(tutor_text.lesson_heading(mode))
            app.find(".lesson p").text(lesson_words(mode.lesson))
            app.find(".show-me").text(tutor_text.show_label(mode))
            app.find(".next-lesson").text(tutor_text.next_label(mode))
            app.find(".next-lesson").toggle_class("primary", mode.met)
        elif is_guided(session):
            app.find(".guide p").text(tutor_text.guide_reason(session))

    return render


def _marks() -> Follower:
    finished, marks = find(".finished"), find(".marks")

    def render(session: Session) -> None:
        goal, board, size = goal_of(session), session.board, session.shown.deal.size
        for layer in (finished, marks):
            layer.flag("hidden", goal is None)
        if goal is None:
            return
        # Whole rows are finished first, and then the last two a column at a time.
        rows = min(len(goal.finished) // size, size - 2)
        finished.variable("--rows", rows)
        finished.variable("--columns", (len(goal.finished) - rows * size) // 2)
        for name, cell in ((".goal-cell", goal.cell), (".goal-tile", board.index(goal.tile))):
            row, column = place(board, cell)
            marks.find(name).variable("--x", column)
            marks.find(name).variable("--y", row)

    return render
