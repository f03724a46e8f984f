"""The end of a game: its score, the result card and par."""

from tessel.core.puzzle.board import solved
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Kind, Target
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, improved, records_of
from tessel.core.records.dailies import latest_results
from tessel.core.records.known_boards import is_known, with_boards
from tessel.core.records.solve import LONGEST_LOG, Solve
from tessel.core.session.intents import Command, Intent, ParFound, Push, SolverUnavailable, Tap
from tessel.core.session.shelf import shelved
from tessel.core.session.state import Card, Finished, GivenUp, Search, Session, World, with_play


def advance(session: Session, mode: Finished, intent: Intent, world: World) -> Session:
    match intent:
        case Tap() | Push("D") | Command.LOWER_RESULT if mode.card is Card.UP:
            return session._replace(mode=mode._replace(card=Card.LOWERED))
        case Tap() | Push("U") if mode.card is Card.LOWERED:
            return session._replace(mode=mode._replace(card=Card.UP))
        case Command.RAISE_RESULT:
            return session._replace(mode=mode._replace(card=Card.UP))
    return with_par(session, mode, intent)


def with_par(session: Session, result: Finished, intent: Intent) -> Session:
    """Par improves for as long as the search lasts."""
    match intent:
        case ParFound(board, par) if board == result.game.deal.board:
            solve = result.solve
            # For a result that is shown again, the search starts afresh with worse answers.
            if len(par.moves) <= (solve.par or solve.moves) and not solve.shortest:
                solve = solve._replace(par=len(par.moves), shortest=par.shortest)
            if result.listed and solve != result.solve:
                others = (one for one in session.unfiled if one.key != solve.key)
                session = session._replace(unfiled=(*others, solve))
            if any(kept.key == solve.key for kept in session.daily_results):
                results = latest_results(session.daily_results, (solve,))
                session = session._replace(daily_results=results)
            result = result._replace(par=par, solve=solve)
        case SolverUnavailable(board) if board == result.game.deal.board:
            result = result._replace(par=Search.FAILED)
        case _:
            return session
    return session._replace(mode=with_play(session.mode, result))


def scored(session: Session, game: Game, by_keys: bool, world: World) -> Session:
    now, day, records = world.now(), game.deal.day, session.records
    is_days_first = day is not None and not records.has_solved(day.number)
    solve = _solve_of(session, game, now)
    solve = solve._replace(
        known=solve.known or bool(day and not is_days_first),
        # A daily begun at 23:59 has all of the next day to end in.
        late=game.late or bool(day and now.day.number > day.number + 1),
        log=game.log if len(game.log or "") <= LONGEST_LOG else None,
        by_keys=by_keys,
    )
    return _ended(session, game, solve)._replace(
        mode=with_play(session.mode, Finished(game, solve, records)),
        records=improved(records, records_of([solve])),
        daily_results=latest_results(session.daily_results, (solve,) if is_days_first else ()),
        now=now,
    )


def abandoned(session: Session, how: GivenUp, world: World) -> Session:
    """The session with its game ended. A false start leaves no solve."""
    solve = _solve_of(session, session.game, world.now())
    ended = _ended(session, session.game, solve._replace(abandoned=True))
    return ended if how is GivenUp.DNF else ended._replace(unfiled=session.unfiled)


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
        session=session.settings.session_began if game.deal.kind is Kind.SPEED else 0,
    )


def _ended(session: Session, game: Game, solve: Solve) -> Session:
    """From now on its board counts as known, and no tab may carry on with the game."""
    return session._replace(
        known=with_boards(session.known, [game.deal.board]),
        shelf=shelved(session.shelf, game._replace(phase=Phase.SOLVED), solve.at),
        unfiled=(*session.unfiled, solve),
    )


def shown_again(solve: Solve, target: Target | None, records: Records) -> Finished:
    """The result of a daily that was solved earlier."""
    deal = solve.deal._replace(target=target)
    game = Game(solve.game_id or solve.key, deal, solved(deal.size), solve.picture, Phase.SOLVED)
    days = {
        day: zone for day, zone in records.days.items() if not deal.day or day != deal.day.number
    }
    game = game._replace(moves=solve.moves, ms=solve.ms, hinted=solve.hinted, log=solve.log)
    return Finished(game, solve, records._replace(days=days), card=Card.UP, listed=False)
