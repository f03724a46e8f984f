"""After the solve: its score, the result card and par."""

from tessel.core.puzzle.game import Game
from tessel.core.records.bests import improved, records_of
from tessel.core.records.known_boards import is_known, with_boards
from tessel.core.records.solve import LONGEST_LOG, Solve
from tessel.core.session.intents import Command, Intent, ParFound, SolverUnavailable
from tessel.core.session.shelf import shelved
from tessel.core.session.state import Card, Finished, Route, Search, Session, Watching, World


def scored(session: Session, game: Game, world: World) -> Session:
    now, day, records = world.now(), game.deal.day, session.records
    solve = Solve(
        game.deal._replace(target=None),
        game.picture,
        int(game.ms),
        game.moves,
        game.hinted,
        game.used_undo,
        now.ms,
        known=is_known(session.known, game.deal.board)
        or bool(day and records.has_solved(day.number)),
        # A daily begun at 23:59 has all of the next day to end in.
        late=bool(day and now.day.number > day.number + 1),
        log=game.log if len(game.log or "") <= LONGEST_LOG else None,
    )
    return session._replace(
        mode=Finished(game, solve, records),
        records=improved(records, records_of([solve])),
        known=with_boards(session.known, [game.deal.board]),
        shelf=shelved(session.shelf, game, now.ms),
        unfiled=(*session.unfiled, solve),
        now=now,
    )


def advance(session: Session, mode: Finished, intent: Intent) -> Session:
    match intent:
        case Command.RAISE_RESULT:
            return session._replace(mode=mode._replace(card=Card.UP))
        case Command.WATCH if mode.card is Card.UP and isinstance(mode.par, Route):
            return session._replace(mode=Watching(mode, mode.par.moves, mode.game.deal.board))
        case Command.RESUME if session.sheet:
            return session._replace(sheet=None)
    return with_par(session, mode, intent)


def with_par(session: Session, result: Finished, intent: Intent) -> Session:
    """Par improves for as long as the search lasts, also while its solution is being watched."""
    match intent:
        case ParFound(board, route) if board == result.game.deal.board:
            solve = result.solve._replace(par=len(route.moves), shortest=route.shortest)
            if result.listed and solve != result.solve:
                others = (one for one in session.unfiled if one.key != solve.key)
                session = session._replace(unfiled=(*others, solve))
            return with_result(session, result._replace(par=route, solve=solve))
        case SolverUnavailable(board) if board == result.game.deal.board:
            return with_result(session, result._replace(par=Search.FAILED))
    return session


def with_result(session: Session, result: Finished) -> Session:
    mode = session.mode
    return session._replace(
        mode=mode._replace(finished=result) if isinstance(mode, Watching) else result
    )
