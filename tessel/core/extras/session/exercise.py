"""An exercise on the real board: a lesson, a board of practice, or a try from a review."""

from tessel.core.extras.session.choosing import to_play
from tessel.core.extras.session.modes import Exercising, Learning, Practising, Reviewing
from tessel.core.extras.teaching.drills import drill
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.tasks import is_met, methods_way
from tessel.core.puzzle.board import Board, Run, run_from
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Game, moved, new_game, undone
from tessel.core.puzzle.runs import read_runs, write_moves, write_run
from tessel.core.session.intents import Command, Intent, Push, Tap
from tessel.core.session.places import left
from tessel.core.session.playing import with_blocked_move
from tessel.core.session.state import Session, World


def lesson_begun(index: int, session: Session, world: World) -> Exercising:
    _, board, task = LESSONS[index]
    way = methods_way(task, board)
    return Exercising(_game_on(board, session, world), task, way, Learning(index))


def practice_begun(purpose: Practising, session: Session, world: World) -> Exercising:
    board, task, way = drill(purpose.skill, world.chance)
    return Exercising(_game_on(board, session, world), task, way, purpose)


def _game_on(board: Board, session: Session, world: World) -> Game:
    return new_game(Deal(board, Kind.CUSTOM), world.chance, session.shown.picture)


def advance(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    game = mode.shown
    match intent:
        case Command.MOVE_ON:
            return _moved_on(session, mode, world)
        case Command.START_AGAIN:
            return session._replace(mode=_from_the_start(mode))
        case Command.PLAY_NEXT_STEP if mode.showing is not None:
            return session._replace(mode=_shown_further(mode))
        case Command.SHOW_ME | Command.UNDO | Tap() | Push() if mode.showing is not None:
            return session._replace(mode=_handed_over(mode))
        case Command.SHOW_ME | Command.HINT if mode.showing is None:
            return session._replace(mode=being_shown(mode))
        case _ if mode.met:
            return session
        case Tap(cell) if run := run_from(game.board, cell):
            game = moved(game, run)
        case Push(direction):
            game = moved(game, Run(direction))
        case Command.UNDO:
            game = undone(game)
    if game is mode.shown:
        return with_blocked_move(session, intent)
    began_at = world.stopwatch() if mode.began_at is None else mode.began_at
    mode = mode._replace(
        shown=game._replace(ms=world.stopwatch() - began_at),
        began_at=began_at,
        moves_shown=min(mode.moves_shown, game.moves),
    )
    return _met(session, mode) if is_met(mode.task, game.board) else session._replace(mode=mode)


def _met(session: Session, mode: Exercising) -> Session:
    """If Show me made half of the moves, it ends as a showing does: the player has yet to try."""
    if 2 * mode.moves_shown >= len(mode.way):
        return session._replace(mode=mode._replace(showing=""))
    if isinstance(mode.purpose, Learning):
        ticks = {*session.experience.lessons, LESSONS[mode.purpose.lesson].tick}
        session = session.remembering(lessons=tuple(sorted(ticks)))
    return session._replace(mode=mode._replace(met=True))


def _moved_on(session: Session, mode: Exercising, world: World) -> Session:
    match mode.purpose:
        case Learning(lesson) if lesson + 1 < len(LESSONS):
            return session._replace(mode=lesson_begun(lesson + 1, session, world))
        case Learning():
            return to_play(session, world)
        case Practising(skill, last):
            last = mode._replace(purpose=Practising(skill)) if mode.met else last
            return session._replace(mode=practice_begun(Practising(skill, last), session, world))
    session = left(session)
    if mode.met and isinstance(session.mode, Reviewing):
        return session._replace(mode=session.mode._replace(tried=mode))
    return session


def being_shown(mode: Exercising) -> Exercising:
    """The method can carry on from any board. Any other way has to begin at the deal."""
    if mode.met or not mode.task.order:
        return _from_the_start(mode)._replace(showing=write_moves(mode.way))
    game = mode.shown
    return mode._replace(showing=write_moves(methods_way(mode.task, game.board, game.history)))


def _shown_further(mode: Exercising) -> Exercising:
    if not mode.showing:
        return _handed_over(mode)
    run = next(read_runs(mode.showing))
    return mode._replace(
        shown=moved(mode.shown, run),
        showing=mode.showing.removeprefix(write_run(run)),
        moves_shown=mode.moves_shown + run.length,
    )


def _handed_over(mode: Exercising) -> Exercising:
    """If Show me was stopped, the player carries on from there. If it ended, they start over."""
    return mode._replace(showing=None) if mode.showing else _from_the_start(mode)


def _from_the_start(mode: Exercising) -> Exercising:
    was = mode.shown
    game = Game(was.id, was.deal, was.deal.board, was.picture)
    return Exercising(game, mode.task, mode.way, mode.purpose)
