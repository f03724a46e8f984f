"""The Mini: the day's small puzzle. It is played as the journey's are, and filed as a solve."""

from tessel.core.extras.journey.minis import mini_deal, mini_way
from tessel.core.extras.journey.stars import earned
from tessel.core.extras.session import exercise, unclocked
from tessel.core.extras.session.intents import PlayMini
from tessel.core.extras.session.modes import Exercising, OnTheMini, Played
from tessel.core.puzzle.board import solved
from tessel.core.puzzle.daily import daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase, new_game
from tessel.core.records.dailies import result_of
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command, Intent
from tessel.core.session.scoring import solve_of
from tessel.core.session.state import Session, World


def play(session: Session, intent: Command | PlayMini, world: World) -> Session:
    """One that is on screen carries on, and one that has been solved shows its best result."""
    session = session.remembering(has_met_the_mini=True)._replace(now=world.now())
    number, played, late = (
        intent if isinstance(intent, PlayMini) else PlayMini(session.now.day.number)
    )
    if (shown := on_screen(session)) and shown[1].day.number == number:
        return exercise.begun(session, shown[0])
    day = Day(number, session.now.zone)
    game = new_game(mini_deal(day), world.chance, daily_picture(day))
    mode = unclocked.resumed(game, mini_way(day), OnTheMini(day, late), played or Played())
    if not played and (best := best_result(session, day)):
        game = game._replace(board=solved(game.deal.size), phase=Phase.SOLVED, history=mode.way)
        mode = mode._replace(shown=game._replace(moves=best.moves, hinted=best.hinted), met=True)
    return exercise.begun(session, mode)


def advance(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    session = unclocked.advance(session, mode, intent, world)
    if not (found := on_screen(session)) or mode.met or found[0].shown.board == mode.shown.board:
        return session
    (mode, (day, late)), session = found, session._replace(now=world.now())
    late = day.number < session.now.day.number if late is None else late
    session = session._replace(mode=mode._replace(purpose=OnTheMini(day, late)))
    if not mode.met:
        return session
    solve = solve_of(session, mode.shown._replace(late=late, ms=0, log=None))
    solve = solve._replace(par=len(mode.way), shortest=True)
    return session._replace(ledger=session.ledger.with_solves(solve))


def on_screen(session: Session) -> tuple[Exercising, OnTheMini] | None:
    match session.mode:
        case Exercising(purpose=OnTheMini() as purpose) as mode:
            return mode, purpose
    return None


def best_result(session: Session, day: Day) -> Solve | None:
    return result_of(session.records.dailies, Kind.MINI, day.number)


def stars_for(solve: Solve) -> int:
    return earned(solve.moves, solve.par or 0, solve.hinted)
