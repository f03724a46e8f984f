"""An exercise on the real board: a lesson, an unclocked puzzle, practice, or a review's try."""

from tessel.core.extras.session.modes import Exercising, Practising, Reviewing, Wrapped
from tessel.core.extras.teaching.drills import drill
from tessel.core.extras.teaching.tasks import is_met, methods_way
from tessel.core.puzzle.board import Run, run_from
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Game, moved, new_game, undone
from tessel.core.puzzle.runs import read_runs, write_moves, write_run
from tessel.core.session.intents import Command, Intent, Push, Tap
from tessel.core.session.places import entered, left
from tessel.core.session.playing import with_blocked_move
from tessel.core.session.state import Session, World


def practice_begun(purpose: Practising, session: Session, world: World) -> Exercising:
    board, task, way = drill(purpose.skill, world.chance)
    game = new_game(Deal(board, Kind.CUSTOM), world.chance, session.shown.picture)
    return Exercising(game, task, way, purpose)


def begun(session: Session, mode: Exercising | Wrapped) -> Session:
    """One exercise takes the place of another, so that Back is never a long way."""
    if isinstance(session.mode, Exercising | Wrapped):
        return session._replace(mode=mode, sheet=None, notice=None)
    return entered(session, mode)


def advance(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    game = mode.shown
    match intent:
        case Command.MOVE_ON:
            return _moved_on(session, mode, world)
        case Command.START_AGAIN:
            return session._replace(mode=from_the_start(mode))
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
    if mode.moves_shown and 2 * mode.moves_shown >= len(mode.way):
        return session._replace(mode=mode._replace(showing=""))
    return session._replace(mode=mode._replace(met=True))


def _moved_on(session: Session, mode: Exercising, world: World) -> Session:
    if isinstance(mode.purpose, Practising):
        skill, last = mode.purpose
        last = mode._replace(purpose=Practising(skill)) if mode.met else last
        return session._replace(mode=practice_begun(Practising(skill, last), session, world))
    session = left(session)
    if mode.met and isinstance(session.mode, Reviewing):
        return session._replace(mode=session.mode._replace(tried=mode))
    return session


def being_shown(mode: Exercising) -> Exercising:
    """The method can carry on from any board. Any other way has to begin at the deal."""
    if mode.met or not mode.task.order:
        return from_the_start(mode)._replace(showing=write_moves(mode.way))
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
    return mode._replace(showing=None) if mode.showing else from_the_start(mode)


def from_the_start(mode: Exercising) -> Exercising:
    was = mode.shown
    game = Game(was.id, was.deal, was.deal.board, was.picture, lent_photo=was.lent_photo)
    return Exercising(game, mode.task, mode.way, mode.purpose)
