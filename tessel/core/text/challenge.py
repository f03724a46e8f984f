"""A game as a challenge to a friend. `notation/links.py` reads the link that this writes."""

from typing import NamedTuple

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.puzzle.dates import iso_date
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.race import write_race
from tessel.core.records.dailies import streaks
from tessel.core.records.solve import Solve
from tessel.core.session.state import Session
from tessel.core.text.figures import calendar_date, clock, dotted, move_count, square
from tessel.core.text.language import say


class Challenge(NamedTuple):
    line: str
    link: str


def challenge(session: Session, address: str) -> Challenge:
    """A result goes with the deal only once there is one."""
    game, result = session.game, session.result
    link, day, size = f"{address}#{_deal_fields(game)}", game.deal.day, square(game.deal.size)
    if result is None and day:
        return Challenge(
            say("Can you solve the Tessel daily for {date}?", date=calendar_date(day)), link
        )
    if result is None:
        return Challenge(say("Can you solve this {size} Tessel?", size=size), link)
    solve = result.solve
    link += f"&time={solve.seconds}&moves={solve.moves}{'&hinted' if solve.hinted else ''}"
    # The result card keeps a daily's link short. Shared from More, it carries the race too.
    if (
        solve.log
        and (session.sheet or not day)
        and (race := write_race(solve.log, game.deal.board))
    ):
        link += f"&race={race}"
    if day:
        heading = say("Tessel daily, {date}", date=calendar_date(day))
        return Challenge(dotted(heading, *_daily_facts(session, solve)), link)
    values = {"size": size, "time": clock(solve.seconds), "moves": move_count(solve.moves)}
    if solve.hinted:
        line = say(
            "I solved this {size} Tessel in {time} and {moves}, with hints. Your turn.", **values
        )
    else:
        line = say("I solved this {size} Tessel in {time} and {moves}. Your turn.", **values)
    return Challenge(line, link)


def _deal_fields(game: Game) -> str:
    if game.deal.day:
        return f"daily={iso_date(game.deal.day)}"
    board = f"board={','.join(map(str, game.deal.board))}"
    return board if game.picture == PHOTO else f"{board}&picture={game.picture}"


def _daily_facts(session: Session, solve: Solve) -> tuple[str, ...]:
    moves = move_count(solve.moves)
    if solve.par and solve.shortest:
        moves = say("{moves}, par {par}", moves=moves, par=solve.par)
    elif solve.par:
        moves = say("{moves}, par about {par}", moves=moves, par=solve.par)
    streak = streaks(session.records.days, session.now.day).current
    return (
        clock(solve.seconds),
        moves,
        say("with hints") if solve.hinted else "",
        _attempt(solve),
        say("late") if solve.late else say("streak {days}", days=streak) if streak else "",
    )


def _attempt(solve: Solve) -> str:
    if solve.restarted:
        return say("second try")
    return say("played again") if solve.known and not solve.hinted else ""
