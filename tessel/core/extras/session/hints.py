"""What the solver adds to the player's own game: a hint while it is played, and par after it."""

from tessel.core.extras.session.intents import HintFound, ParFound, SolverUnavailable
from tessel.core.extras.session.lost import watched
from tessel.core.extras.session.showing import goal_of
from tessel.core.puzzle.game import hinted, resumed
from tessel.core.puzzle.runs import Solution
from tessel.core.session.intents import Command, Intent
from tessel.core.session.kinds import traits
from tessel.core.session.offers import is_beginner
from tessel.core.session.playing import advance_finished, advance_playing, with_guide_declined
from tessel.core.session.showing import is_guided
from tessel.core.session.state import Finished, Once, Playing, Search, Session, World


def advance_with_hints(session: Session, mode: Playing, intent: Intent, world: World) -> Session:
    game, hint = mode.game, mode.hint
    match intent:
        case Command.HINT if (isinstance(hint, Solution) or mode.shows_goal) and game.accepts_moves:
            return session._replace(input_to_announce=Once(intent))  # It is said again.
        case Command.HINT if traits(game).has_help:
            return with_guide_declined(session)._replace(mode=_asked(session, mode), sheet=None)
        case HintFound(board, solution) if hint is Search.PENDING and board == game.board:
            return session._replace(mode=mode._replace(game=hinted(game), hint=solution))
        # The player got no help, so the game can still set a record.
        case SolverUnavailable(board) if hint is Search.PENDING and board == game.board:
            return session._replace(mode=mode._replace(hint=Search.FAILED))
    after = advance_playing(session, mode, intent, world)
    return watched(mode, _with_the_goal_kept(session, after) if mode.shows_goal else after)


def _asked(session: Session, mode: Playing) -> Playing:
    """The shortest way teaches a beginner nothing, and would contradict the guide."""
    mode = mode._replace(game=resumed(mode.game), replaced="")
    if is_guided(session) or is_beginner(session.records):
        return mode._replace(game=hinted(mode.game), shows_goal=True)
    return mode if isinstance(mode.hint, Solution) else mode._replace(hint=Search.PENDING)


def _with_the_goal_kept(before: Session, after: Session) -> Session:
    if not after.playing or after.playing.shows_goal:
        return after
    kept = after._replace(mode=after.playing._replace(shows_goal=True))
    was, now = goal_of(before), goal_of(kept)
    return kept if was and now and (was.aim, was.tile) == (now.aim, now.tile) else after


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
