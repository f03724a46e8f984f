"""A game as a challenge to a friend. `notation/links.py` reads the link that this writes."""

from typing import NamedTuple

from tessel.core.extras.text import daily
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.dates import Day, iso_date
from tessel.core.puzzle.deal import Deal
from tessel.core.puzzle.race import write_race
from tessel.core.records.dailies import streaks
from tessel.core.records.solve import Solve
from tessel.core.session.showing import is_card_lowered
from tessel.core.session.state import Session
from tessel.core.text.figures import calendar_date, clock, move_count, square
from tessel.core.text.language import listed, say


class Challenge(NamedTuple):
    line: str
    link: str
    has_photo: bool


def challenge(session: Session, address: str) -> Challenge:
    """The game on the board. A result goes with the deal only once there is one."""
    deal = session.game.deal
    if result := session.result:
        # The result card shares a daily as its result. With the card down, it is a race.
        return solved_challenge(session, result.solve, address, as_a_race=is_card_lowered(session))
    link = f"{address}#{_deal_fields(deal, session.game.picture)}"
    if deal.day:
        line = say(
            "Can you solve the Tessel daily for {date}?",
            date=calendar_date(deal.day, session.now.day),
        )
    else:
        line = say("Can you solve this {size} Tessel?", size=square(deal.size))
    return Challenge(line, link, session.game.picture == PHOTO)


def solved_challenge(
    session: Session, solve: Solve, address: str, as_a_race: bool = False
) -> Challenge:
    deal, day, size = solve.deal, solve.deal.day, square(solve.deal.size)
    link, has_photo = f"{address}#{_deal_fields(deal, solve.picture)}", solve.picture == PHOTO
    link += f"&time={solve.seconds}&moves={solve.moves}{'&hinted' if solve.hinted else ''}"
    if day and not as_a_race:
        return Challenge(_daily_result(session, solve, day), link, has_photo)
    if solve.log and (race := write_race(solve.log, deal.board)):
        link += f"&race={race}"
    values = {"size": size, "time": clock(solve.seconds), "moves": move_count(solve.moves)}
    if solve.hinted:
        line = say(
            "I solved this {size} Tessel in {time} and {moves}, with hints. Your turn.", **values
        )
    else:
        line = say("I solved this {size} Tessel in {time} and {moves}. Your turn.", **values)
    return Challenge(line, link, has_photo)


def _deal_fields(deal: Deal, picture: int) -> str:
    if deal.day:
        return f"daily={iso_date(deal.day)}"
    board = f"board={','.join(map(str, deal.board))}"
    return board if picture == PHOTO else f"{board}&picture={picture}"


def _daily_result(session: Session, solve: Solve, day: Day) -> str:
    lines = [
        say("Tessel daily, {date}", date=calendar_date(day, session.now.day)),
        # Translators: {facts} is a list, such as "1:20, 96 moves, streak 3".
        say("Solved in {facts}.", facts=listed(filter(None, _daily_facts(session, solve, day)))),
    ]
    if tiles := daily.story(solve):
        lines += [daily.story_in_words(tiles), *daily.story_in_squares(tiles)]
    return "\n".join(lines)


def _daily_facts(session: Session, solve: Solve, day: Day) -> tuple[str, ...]:
    moves = move_count(solve.moves)
    if solve.par and solve.shortest:
        # Translators: {moves} is a phrase, such as "52 moves".
        moves = say("{moves}, shortest {par}", moves=moves, par=solve.par)
    elif solve.par:
        moves = say("{moves}, shortest about {par}", moves=moves, par=solve.par)
    # An earlier daily is shared with the streak as it stood that day.
    until_then = {
        number: zone for number, zone in session.records.days.items() if number <= day.number
    }
    streak = streaks(until_then, day).current
    return (
        clock(solve.seconds),
        moves,
        say("with hints") if solve.hinted else "",
        _attempt(solve),
        # Translators: A daily puzzle that was solved after its day.
        say("after its day") if solve.late else say("streak {days}", days=streak) if streak else "",
    )


def _attempt(solve: Solve) -> str:
    if solve.restarted:
        return say("second try")
    return say("played again") if solve.known and not solve.hinted else ""
