"""The end of a game: the solve that it is remembered as."""

from tessel.core.pictures import PHOTO
from tessel.core.puzzle.deal import Kind, is_same_deal
from tessel.core.puzzle.game import Game
from tessel.core.records.solve import LONGEST_LOG, Solve
from tessel.core.records.summary import SpeedSession
from tessel.core.session.kinds import traits
from tessel.core.session.saved_games import unfinished, with_ended
from tessel.core.session.state import Finished, Session, World


def scored(session: Session, game: Game, by_keys: bool, world: World) -> Session:
    """A solve ends every attempt at its deal, in every tab."""
    session = session._replace(now=world.now())
    saved, photo = session.saved_games, session.loaded.photo
    solve = solve_of(session, game)._replace(
        by_keys=by_keys,
        borrowed=2 * game.picture_since > game.moves,
        photo=photo.number if game.picture == PHOTO and photo else None,
    )
    if traits(game).is_kept:
        attempts = (one.id for one in unfinished(saved) if is_same_deal(one.deal, game.deal))
        saved = with_ended(saved, (game.id, *attempts), solve.at)
    ledger = session.ledger.with_solves(solve)
    return session._replace(mode=Finished(game, solve), saved_games=saved, ledger=ledger)


def abandoned(session: Session) -> Session:
    """The session with a DNF for its game."""
    solve = solve_of(session, session.game)._replace(abandoned=True)
    return session._replace(ledger=session.ledger.with_solves(solve))


def solve_of(session: Session, game: Game) -> Solve:
    day, is_speed, at = game.deal.day, game.deal.kind is Kind.SPEED, session.now.ms
    has_solved = day is not None and session.records.has_solved(day.number, game.deal.kind)
    return Solve(
        game.deal,
        game.picture,
        int(game.ms),
        game.moves,
        game.hinted,
        game.used_undo,
        at,
        log=game.log if len(game.log or "") <= LONGEST_LOG else None,
        known=has_solved if day else is_speed and game.restarted,
        # One begun at 23:59 has all of the next day to end in.
        late=game.late or bool(day and session.now.day.number > day.number + 1),
        restarted=game.restarted,
        game_id=game.id,
        speed_session=speed_session_number(session) if is_speed else 0,
        lag=max(0, session.ledger.summary.last_order + 1 - at),
    )


def speed_session_number(session: Session) -> int:
    """The latest that the log has, unless the player has begun another since."""
    played = session.ledger.summary.speed_sessions.values()
    last = max(played, key=lambda one: one.keys[-1], default=SpeedSession())
    return max(session.experience.session_began, last.number)
