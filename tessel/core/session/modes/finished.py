"""The end of a game: its score, the result card and par."""

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.puzzle.board import solved
from tessel.core.puzzle.deal import Kind, Target, is_same_deal
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.solve import LONGEST_LOG, Solve
from tessel.core.session.intents import Command, Intent, ParFound, Push, SolverUnavailable, Tap
from tessel.core.session.queries.speed import speed_session_number
from tessel.core.session.shelf import unfinished, with_ended
from tessel.core.session.state import Card, Finished, Search, Session, World, with_play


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
            if solve != result.solve and solve.key in session.ledger.recent:  # Unless deleted.
                session = session._replace(ledger=session.ledger.with_solves(solve))
            result = result._replace(par=par, solve=solve)
        case SolverUnavailable(board) if board == result.game.deal.board:
            result = result._replace(par=Search.FAILED)
        case _:
            return session
    return session._replace(mode=with_play(session.mode, result))


def scored(session: Session, game: Game, by_keys: bool, world: World) -> Session:
    """A solve ends every attempt at its deal, in every tab."""
    session = session._replace(now=world.now())
    day, shelf = game.deal.day, session.shelf
    solve = _solve_of(session, game)._replace(
        # A daily begun at 23:59 has all of the next day to end in.
        late=game.late or bool(day and session.now.day.number > day.number + 1),
        log=game.log if len(game.log or "") <= LONGEST_LOG else None,
        by_keys=by_keys,
        borrowed=2 * game.picture_since > game.moves,
        photo=session.photo.number if game.picture == PHOTO and session.photo else None,
    )
    if game.deal.kind is not Kind.SPEED:
        attempts = (one.id for one in unfinished(shelf) if is_same_deal(one.deal, game.deal))
        shelf = with_ended(shelf, (game.id, *attempts), solve.at)
    mode = with_play(session.mode, Finished(game, solve))
    return session._replace(mode=mode, shelf=shelf, ledger=session.ledger.with_solves(solve))


def abandoned(session: Session) -> Session:
    """The session with a DNF for its game."""
    solve = _solve_of(session, session.game)._replace(abandoned=True)
    return session._replace(ledger=session.ledger.with_solves(solve))


def _solve_of(session: Session, game: Game) -> Solve:
    day, is_speed, at = game.deal.day, game.deal.kind is Kind.SPEED, session.now.ms
    return Solve(
        game.deal,
        game.picture,
        int(game.ms),
        game.moves,
        game.hinted,
        game.used_undo,
        at,
        known=session.records.has_solved(day.number) if day else is_speed and game.restarted,
        restarted=game.restarted,
        game_id=game.id,
        speed_session=speed_session_number(session) if is_speed else 0,
        lag=max(0, session.ledger.summary.last_order + 1 - at),
    )


def shown_again(solve: Solve, target: Target | None) -> Finished:
    """The result of a daily that was solved earlier."""
    deal = solve.deal._replace(target=target or solve.deal.target)
    game = Game(solve.game_id or solve.key, deal, solved(deal.size), solve.picture, Phase.SOLVED)
    game = game._replace(moves=solve.moves, ms=solve.ms, hinted=solve.hinted, log=solve.log)
    return Finished(game, solve, card=Card.UP, shown_again=True)
