"""What the solver adds to the player's own game: a hint while it is played, and par after it."""

from tessel.core.extras.session.intents import HintFound, ParFound, SolverUnavailable
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.game import hinted, resumed
from tessel.core.puzzle.runs import Solution
from tessel.core.session.intents import Command, Intent
from tessel.core.session.kinds import traits
from tessel.core.session.playing import (
    advance_finished,
    advance_playing,
    with_guide_declined,
    with_tools,
)
from tessel.core.session.showing import is_guided
from tessel.core.session.state import Finished, Once, Playing, Search, Session, World


def advance_with_hints(session: Session, mode: Playing, intent: Intent, world: World) -> Session:
    game, hint = mode.game, mode.hint
    match intent:
        case Command.HINT if isinstance(hint, Solution) and game.accepts_moves:
            return session._replace(input_to_announce=Once(intent))  # It is said again.
        case Command.HINT if traits(game).has_help:
            if is_guided(session):  # The shortest way would contradict the guide's goal.
                hint = Solution(methods_way(Task(), game.board))
            hint = hint if isinstance(hint, Solution) else Search.PENDING
            asked = mode._replace(game=resumed(game), hint=hint, replaced="")
            return with_tools(with_guide_declined(session))._replace(mode=asked, sheet=None)
        case HintFound(board, solution) if hint is Search.PENDING and board == game.board:
            return session._replace(mode=mode._replace(game=hinted(game), hint=solution))
        # The player got no help, so the game can still set a record.
        case SolverUnavailable(board) if hint is Search.PENDING and board == game.board:
            return session._replace(mode=mode._replace(hint=Search.FAILED))
    return advance_playing(session, mode, intent, world)


def advance_with_par(session: Session, mode: Finished, intent: Intent, world: World) -> Session:
    """Par improves for as long as the search lasts."""
    match intent:
        case ParFound(board, par) if board == mode.game.deal.board:
            solve = mode.solve
            # For a result that is shown again, the search starts afresh with worse answers.
            if len(par.moves) <= (solve.par or solve.moves) and not solve.shortest:
                solve = solve._replace(par=len(par.moves), shortest=par.shortest)
            if solve != mode.solve and solve.key in session.ledger.recent:  # Unless deleted.
                session = session._replace(ledger=session.ledger.with_solves(solve))
            return session._replace(mode=mode._replace(par=par, solve=solve))
        case SolverUnavailable(board) if board == mode.game.deal.board:
            return session._replace(mode=mode._replace(par=Search.FAILED))
    return advance_finished(session, mode, intent, world)
