"""A lesson, played on the real board."""

from tessel.core.puzzle.board import Run, run_from
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Game, moved, undone
from tessel.core.puzzle.runs import read_runs, write_run
from tessel.core.session.intents import Command, Intent, Push, Tap
from tessel.core.session.modes.playing import with_blocked_move
from tessel.core.session.notice import Topic, notice
from tessel.core.session.places import left
from tessel.core.session.state import InLesson, Session, World
from tessel.core.teaching.lessons import LESSONS, demonstration, is_met


def lesson_begun(index: int) -> InLesson:
    board = LESSONS[index].board
    return InLesson(Game(f"lesson-{index}", Deal(board, Kind.CUSTOM), board), index)


def advance(session: Session, mode: InLesson, intent: Intent, world: World) -> Session:
    practice, is_last = mode.shown, mode.lesson == len(LESSONS) - 1
    match intent:
        case Command.NEXT_LESSON if is_last:
            return left(session)._replace(notice=notice(Topic.LESSONS_ENDED, answer=Command.PLAY))
        case Command.NEXT_LESSON:
            return session._replace(mode=lesson_begun(mode.lesson + 1))
        case Command.PLAY_NEXT_STEP if mode.showing is not None:
            return session._replace(mode=_shown_further(mode))
        case Command.SHOW_ME | Command.UNDO | Tap() | Push() if mode.showing is not None:
            return session._replace(mode=_handed_over(mode))
        case Command.SHOW_ME:
            start = lesson_begun(mode.lesson) if mode.met else mode
            runs = demonstration(LESSONS[mode.lesson], start.shown.board)
            return session._replace(mode=start._replace(showing=runs))
        case _ if mode.met:
            return session
        case Tap(cell) if run := run_from(practice.board, cell):
            practice = moved(practice, run)
        case Push(direction):
            practice = moved(practice, Run(direction))
        case Command.UNDO:
            practice = undone(practice)
    if practice is mode.shown:
        return with_blocked_move(session, intent)
    if not is_met(LESSONS[mode.lesson], practice.board):
        return session._replace(mode=mode._replace(shown=practice))
    done = tuple(sorted({*session.settings.lessons, mode.lesson}))
    settings = session.settings.changed("lessons", done)
    return session._replace(mode=mode._replace(shown=practice, met=True), settings=settings)


def _shown_further(mode: InLesson) -> InLesson:
    if not mode.showing:
        return _handed_over(mode)
    run = next(read_runs(mode.showing))
    return mode._replace(
        shown=moved(mode.shown, run), showing=mode.showing.removeprefix(write_run(run))
    )


def _handed_over(mode: InLesson) -> InLesson:
    """If Show me was stopped, the learner carries on from there. If it ended, they start over."""
    if mode.showing:
        return mode._replace(showing=None)
    return lesson_begun(mode.lesson)._replace(was_shown=True)
