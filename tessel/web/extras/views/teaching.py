"""The card above the board that the guide and the exercises speak from, and their marks on it."""

from collections.abc import Callable, Set

from tessel.core.extras.session.modes import Exercising, Reviewing, Wrapped
from tessel.core.extras.session.showing import goal_of
from tessel.core.extras.teaching.method import lit_tiles, marked
from tessel.core.extras.text import exercises
from tessel.core.extras.text.guide import guide_card
from tessel.core.puzzle.board import place
from tessel.core.session.showing import has_a_goal, is_guided
from tessel.core.session.state import Session
from tessel.core.text.figures import unbroken
from tessel.web.extras.views import gift, unclocked
from tessel.web.following import Follower, show, when_changed
from tessel.web.platform.dom import find


def view(light: Callable[[Set[int] | None], None]) -> Follower:
    """Nothing is drawn while there is no teaching, so that an ordinary move stays cheap."""
    parts = _cards(), unclocked.view(), gift.view(), _marks(light)

    def teaching(session: Session) -> Session | None:
        return session if session.is_covered or has_a_goal(session) else None

    return when_changed(teaching, lambda session: show(session, parts))


def _cards() -> Follower:
    app = find(".app")

    def render(session: Session) -> None:
        mode, goal = session.mode, goal_of(session)
        kinds: dict[type, str] = {Exercising: "exercise", Wrapped: "exercise", Reviewing: "review"}
        app.attribute(
            "data-teaching", kinds.get(type(mode)) or ("guide" if is_guided(session) else "")
        )
        if isinstance(mode, Exercising | Wrapped):
            app.find(".exercise h2").text(exercises.heading(mode))
            app.find(".exercise .about").text(exercises.card(session, mode, goal))
        if isinstance(mode, Exercising):
            app.find(".last-score").text("" if goal else unbroken(exercises.last_score(mode)))
            app.find(".show-me").text(exercises.show_label(mode))
            app.find(".move-on").text(exercises.move_on_label(mode))
            app.find(".move-on").toggle_class("primary", mode.waits_to_move_on)
        elif is_guided(session):
            card = guide_card(goal, session.shown.deal.size, session.settings.guide_ring)
            app.find(".guide p").text(card)

    return render


def _marks(light: Callable[[Set[int] | None], None]) -> Follower:
    finished, marks = find(".finished"), find(".marks")

    def render(session: Session) -> None:
        goal, board, size = goal_of(session), session.board, session.shown.deal.size
        light(lit_tiles(goal, board) if goal else None)
        for layer in (finished, marks):
            layer.flag("hidden", goal is None)
        if goal is None:
            return
        # What is finished is whole rows from the top, and whole columns from the left.
        finished.variable("--rows", sum(cell % size == size - 1 for cell in goal.finished))
        finished.variable("--columns", sum(cell // size == size - 1 for cell in goal.finished))
        for name, cell in zip((".goal-tile", ".goal-cell"), marked(goal, board), strict=True):
            row, column = place(board, cell)
            marks.find(name).variable("--x", column)
            marks.find(name).variable("--y", row)

    return render
