"""A lesson, played on the real board."""

from tessel.core.puzzle.board import Run, run_from
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Game, moved, undone
from tessel.core.puzzle.runs import read_runs, write_run
from tessel.core.session.intents import Command, Intent, Push, Tap
from tessel.core.session.state import Finished, Learning, Playing, Session
from tessel.core.teaching.lessons import LESSONS, demonstration, is_met


def lesson_begun(index: int, waiting: Playing | Finished) -> Learning:
    board = LESSONS[index].board
    return Learning(waiting, Game(f"lesson-{index}", Deal(board, Kind.CUSTOM), board), index)


def advance(session: Session, mode: Learning, intent: Intent) -> Session:
    practice, is_last = mode.shown, mode.lesson == len(LESSONS) - 1
    match intent:
        case Command.RESUME | Command.CLOSE_LAYER:
            return session._replace(mode=mode.waiting)
        case Command.NEXT_LESSON:
            following = mode.waiting if is_last else lesson_begun(mode.lesson + 1, mode.waiting)
            return session._replace(mode=following)
        case Command.WATCH_NEXT if mode.showing is not None:
            return session._replace(mode=_shown_further(mode))
        case Command.WATCH | Command.UNDO | Tap() | Push() if mode.showing is not None:
            return session._replace(mode=_handed_over(mode))
        case Command.WATCH | Command.HINT:
            start = lesson_begun(mode.lesson, mode.waiting) if mode.met else mode
            runs = demonstration(LESSONS[mode.lesson], start.shown.board)
            return session._replace(mode=start._replace(showing=runs))
        case Tap(cell) if not mode.met and (run := run_from(practice.board, cell)):
            return _practised(session, mode, moved(practice, run))
        case Push(direction) if not mode.met:
            return _practised(session, mode, moved(practice, Run(direction)))
        case Command.UNDO if not mode.met:
            return _practised(session, mode, undone(practice))
    return session


def _practised(session: Session, mode: Learning, practice: Game) -> Session:
    if practice is mode.shown:
        return session
    if not is_met(LESSONS[mode.lesson], practice.board):
        return session._replace(mode=mode._replace(shown=practice))
    done = tuple(sorted({*session.settings.lessons, mode.lesson}))
    settings = session.settings.changed("lessons", done)
    return session._replace(mode=mode._replace(shown=practice, met=True), settings=settings)


def _shown_further(mode: Learning) -> Learning:
    if not mode.showing:
        return _handed_over(mode)
    run = next(read_runs(mode.showing))
    return mode._replace(
        shown=moved(mode.shown, run), showing=mode.showing.removeprefix(write_run(run))
    )


def _handed_over(mode: Learning) -> Learning:
    """The learner carries on from where the showing stopped, or starts over after all of it."""
    if mode.showing:
        return mode._replace(showing=None)
    return lesson_begun(mode.lesson, mode.waiting)._replace(was_shown=True)
