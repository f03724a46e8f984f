"""The card above the board that the guide and the lessons speak from, and their marks on it."""

from tessel.core.puzzle.board import place
from tessel.core.session.queries.board import goal_of, is_guided
from tessel.core.session.queries.layers import is_lesson_or_review
from tessel.core.session.state import InLesson, Reviewing, Session
from tessel.core.text import lessons
from tessel.core.text.guide import guide_card
from tessel.web.following import Follower, show, when_changed
from tessel.web.platform.dom import find


def view() -> Follower:
    """Nothing is drawn while there is no teaching, so that an ordinary move stays cheap."""
    cards, marks = _cards(), _marks()

    def teaching(session: Session) -> Session | None:
        return session if is_lesson_or_review(session) or is_guided(session) else None

    return when_changed(teaching, lambda session: show(session, (cards, marks)))


def _cards() -> Follower:
    app = find(".app")

    def render(session: Session) -> None:
        mode = session.mode
        kind = {InLesson: "lesson", Reviewing: "review"}.get(type(mode))
        app.attribute("data-teaching", kind or ("guide" if is_guided(session) else ""))
        if isinstance(mode, InLesson):
            app.find(".lesson h2").text(lessons.lesson_title(mode.lesson))
            app.find(".lesson p").text(lessons.lesson_words(mode.lesson))
            app.find(".show-me").text(lessons.show_label(mode))
            app.find(".next-lesson").text(lessons.next_label(mode))
            app.find(".next-lesson").toggle_class("primary", mode.met)
        elif is_guided(session):
            app.find(".guide p").text(guide_card(goal_of(session), session.shown.deal.size))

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
