"""After the solve: its score, the result card and par."""

from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Game
from tessel.core.records.bests import merged, records_of, time_to_beat
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command, Intent, ParFound, SolverUnavailable
from tessel.core.session.state import Card, Finished, Route, Search, Session, Watching, World


def scored(session: Session, game: Game, world: World) -> Session:
    board, kind, day, _ = game.deal
    now = world.now()
    # Only a day's first solve is the daily. After that, its board is one that the player knows.
    repeated = day is not None and day.number in session.records.days
    deal = Deal(board, Kind.CUSTOM) if repeated else Deal(board, kind, day)
    solve = Solve(deal, game.picture, int(game.ms), game.moves, game.hinted, game.used_undo, now.ms)
    best = time_to_beat(session.records, deal)
    new_best = solve.category is not None and (best is None or solve.seconds < best)
    return session._replace(
        mode=Finished(game, solve, new_best),
        records=merged(session.records, records_of([solve])),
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
    finished = with_par(mode, intent)
    return session if finished is mode else session._replace(mode=finished)


def with_par(mode: Finished, intent: Intent) -> Finished:
    """Par improves for as long as the search lasts, also while its solution is being watched."""
    match intent:
        case ParFound(board, route) if board == mode.game.deal.board:
            solve = mode.solve._replace(par=len(route.moves), shortest=route.shortest)
            return mode._replace(par=route, solve=solve)
        case SolverUnavailable(board) if board == mode.game.deal.board:
            return mode._replace(par=Search.FAILED)
    return mode
