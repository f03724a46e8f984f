"""What the line under the board and a screen reader say in a lesson, a review or the guide."""

from tessel.core.session.derived import goal_of
from tessel.core.session.state import Learning, Reviewing, Search, Session
from tessel.core.teaching.lessons import LESSONS
from tessel.core.text import review_text
from tessel.core.text.guide_text import goal_line, goal_reason
from tessel.core.text.language import say
from tessel.core.text.lesson_text import lesson_title, lesson_words


def tutor_note(session: Session) -> str:
    """Its bold words are between asterisks."""
    goal, size = goal_of(session), session.shown.deal.size
    match mode := session.mode:
        case Reviewing():
            return review_text.position_line(mode)
        case Learning(met=True, lesson=lesson) if lesson == len(LESSONS) - 1:
            return say("*Done.* You can solve any board")
        case Learning(met=True):
            return say("*Done.* On to the next")
        case Learning(was_shown=True, shown=practice) if not practice.started:
            return say("Now *you try*")
    return goal_line(goal, size) if goal else say("*Slide* a tile into the gap")


def lesson_heading(mode: Learning) -> str:
    return f"{mode.lesson + 1}/{len(LESSONS)} {lesson_title(mode.lesson)}"


def show_label(mode: Learning) -> str:
    return say("Show me") if mode.showing is None else say("Stop")


def next_label(mode: Learning) -> str:
    if mode.lesson == len(LESSONS) - 1:
        return say("Finish")
    return say("Next") if mode.met else say("Skip")


def guide_reason(session: Session) -> str:
    goal = goal_of(session)
    reason = goal_reason(goal, session.shown.deal.size) if goal else ""
    return reason or say("Work from the top left, one goal at a time.")


def tutor_news(before: Session, after: Session) -> str:
    """What is new, apart from the move itself."""
    was, mode, note = before.mode, after.mode, tutor_note(after).replace("*", "")
    if isinstance(mode, Reviewing):
        is_new = not isinstance(was, Reviewing) or was.review != mode.review
        if is_new and (isinstance(mode.review, Search) or mode.review.done):
            return f"{review_text.headline(mode)}."
        stepped = isinstance(was, Reviewing) and was.position != mode.position and not mode.playing
        return f"{note}." if stepped else ""
    if isinstance(mode, Learning) and after.shown.id != before.shown.id:
        return f"{lesson_title(mode.lesson)}. {lesson_words(mode.lesson)}"
    if (goal_of(before) or isinstance(was, Learning)) and tutor_note(after) == tutor_note(before):
        return ""
    goal = goal_of(after)
    return f"{note}. {goal_reason(goal, after.shown.deal.size) if goal else ''}".strip()
