"""After the solve: its score, the result card and par."""

from tessel.core.puzzle.board import solved
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Target
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, improved, records_of
from tessel.core.records.daily_result import latest_results
from tessel.core.records.known_boards import is_known, with_boards
from tessel.core.records.solve import LONGEST_LOG, Solve
from tessel.core.session.intents import Command, Intent, ParFound, Push, SolverUnavailable, Tap
from tessel.core.session.shelf import has_ended, shelved
from tessel.core.session.state import Card, Finished, Route, Search, Session, Watching, World


def scored(session: Session, game: Game, world: World) -> Session:
    now, day, records = world.now(), game.deal.day, session.records
    is_days_first = day is not None and not records.has_solved(day.number)
    solve = _solve_of(session, game, now)
    solve = solve._replace(
        known=solve.known or bool(day and not is_days_first),
        # A daily begun at 23:59 has all of the next day to end in.
        late=game.late or bool(day and now.day.number > day.number + 1),
        log=game.log if len(game.log or "") <= LONGEST_LOG else None,
    )
    return _ended(session, game, solve)._replace(
        mode=Finished(game, solve, records),
        records=improved(records, records_of([solve])),
        daily_results=latest_results(session.daily_results, (solve,) if is_days_first else ()),
        now=now,
    )


def abandoned(session: Session, world: World) -> Session:
    """A speed solve that its own tab leaves unfinished is a DNF, and cannot be taken back."""
    game = session.game
    if has_ended(session.shelf, game) or not (game.is_speed and session.moved_in == game.id):
        return session
    return _ended(session, game, _solve_of(session, game, world.now())._replace(abandoned=True))


def _solve_of(session: Session, game: Game, now: Moment) -> Solve:
    return Solve(
        game.deal._replace(target=None),
        game.picture,
        int(game.ms),
        game.moves,
        game.hinted,
        game.used_undo,
        now.ms,
        known=is_known(session.known, game.deal.board),
        restarted=game.restarted,
        game_id=game.id,
    )


def _ended(session: Session, game: Game, solve: Solve) -> Session:
    """Its board has been met, and no tab may carry on with it."""
    return session._replace(
        known=with_boards(session.known, [game.deal.board]),
        shelf=shelved(session.shelf, game._replace(phase=Phase.SOLVED), solve.at),
        unfiled=(*session.unfiled, solve),
    )


def asks_for_the_next(mode: Finished, intent: Intent) -> bool:
    """In speed mode, Space at any time, or a tap once the winning fingers have come to rest."""
    return intent is Command.TOGGLE_PAUSE or (isinstance(intent, Tap) and mode.card is Card.ABSENT)


def shown_again(solve: Solve, target: Target | None, records: Records) -> Finished:
    """The result of a daily that was solved earlier."""
    deal = solve.deal._replace(target=target)
    game = Game(solve.game_id or solve.key, deal, solved(deal.size), solve.picture, Phase.SOLVED)
    days = {
        day: zone for day, zone in records.days.items() if not deal.day or day != deal.day.number
    }
    game = game._replace(moves=solve.moves, ms=solve.ms, hinted=solve.hinted, log=solve.log)
    return Finished(game, solve, records._replace(days=days), card=Card.UP, listed=False)


def advance(session: Session, mode: Finished, intent: Intent) -> Session:
    match intent:
        case Command.RESUME if session.sheet:
            return session._replace(sheet=None)
        case Tap() | Push("D") | Command.RESUME if mode.card is Card.UP:
            return session._replace(mode=mode._replace(card=Card.LOWERED))
        case Tap() | Push("U") | Command.RESUME if mode.card is Card.LOWERED:
            return session._replace(mode=mode._replace(card=Card.UP))
        case Command.RAISE_RESULT:
            return session._replace(
                mode=mode._replace(card=Card.ABSENT if mode.game.is_speed else Card.UP)
            )
        case Command.WATCH if mode.card is Card.UP and isinstance(mode.par, Route):
            return session._replace(mode=Watching(mode, mode.par.moves, mode.game.deal.board))
    return with_par(session, mode, intent)


def with_par(session: Session, result: Finished, intent: Intent) -> Session:
    """Par improves for as long as the search lasts, also while its solution is being watched."""
    match intent:
        case ParFound(board, route) if board == result.game.deal.board:
            solve = result.solve._replace(par=len(route.moves), shortest=route.shortest)
            if result.listed and solve != result.solve:
                others = (one for one in session.unfiled if one.key != solve.key)
                session = session._replace(unfiled=(*others, solve))
            if any(kept.key == solve.key for kept in session.daily_results):
                results = latest_results(session.daily_results, (solve,))
                session = session._replace(daily_results=results)
            return with_result(session, result._replace(par=route, solve=solve))
        case SolverUnavailable(board) if board == result.game.deal.board:
            return with_result(session, result._replace(par=Search.FAILED))
    return session


def with_result(session: Session, result: Finished) -> Session:
    mode = session.mode
    return session._replace(
        mode=mode._replace(finished=result) if isinstance(mode, Watching) else result
    )
