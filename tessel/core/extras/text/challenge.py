"""A game as a challenge to a friend. `notation/links.py` reads the link that this writes."""

from typing import NamedTuple

from tessel.core.extras.names import write_name
from tessel.core.extras.session import mini
from tessel.core.extras.text import daily
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.dates import Day, iso_date
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.race import write_race
from tessel.core.records.dailies import streaks
from tessel.core.records.solve import Solve
from tessel.core.session.showing import is_card_lowered
from tessel.core.session.state import Session
from tessel.core.text.figures import calendar_date, clock, dotted, move_count, square
from tessel.core.text.language import listed, say

_LONGEST_POST = 279  # As UTF-16 counts, with its link.
_STAR = "⭐"


class Challenge(NamedTuple):
    line: str
    link: str
    has_photo: bool = False


def challenge(session: Session, address: str) -> Challenge:
    """The game on the board. A result goes with the deal only once there is one."""
    game = session.game
    if found := mini.on_screen(session):
        game = session.shown
        if best := mini.best_result(session, found[1].day):
            return solved_challenge(session, best, address)
    elif result := session.result:
        # The result card shares a daily as its result. With the card down, it is a race.
        return solved_challenge(session, result.solve, address, as_a_race=is_card_lowered(session))
    deal, picture = game.deal, game.picture
    if deal.kind is Kind.DAILY and deal.day:
        date = calendar_date(deal.day, session.now.day)
        line = say("Can you solve the Tessel daily for {date}?", date=date)
    else:
        line = say("Can you solve this {size} Tessel?", size=square(deal.size))
    return Challenge(line, f"{address}#{_deal_fields(deal, picture)}", picture == PHOTO)


def solved_challenge(
    session: Session, solve: Solve, address: str, as_a_race: bool = False
) -> Challenge:
    deal, day, size = solve.deal, solve.deal.day, square(solve.deal.size)
    link, has_photo = f"{address}#{_deal_fields(deal, solve.picture)}", solve.picture == PHOTO
    # The name is never last, where a chat app would take its last mark for the message's.
    link += f"&from={write_name(name)}" if (name := session.settings.name) else ""
    hinted = "&hinted" if solve.hinted else ""
    if day and deal.kind is Kind.MINI:
        link += f"&stars={mini.stars_for(solve)}{hinted}"
        return Challenge(_mini_result(session, solve, day), link)
    link += f"&time={solve.seconds}&moves={solve.moves}{hinted}"
    if day and not as_a_race:
        return Challenge(
            _first_that_fits(_daily_results(session, solve, day), link), link, has_photo
        )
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
        return f"{deal.kind}={iso_date(deal.day)}"
    board = f"board={','.join(map(str, deal.board))}"
    return board if picture == PHOTO else f"{board}&picture={picture}"


def _mini_result(session: Session, solve: Solve, day: Day) -> str:
    """It has no count of moves, which would give the goal away."""
    hints = say("with hints") if solve.hinted else ""
    result = dotted(_STAR * mini.stars_for(solve), hints, _standing(session, solve, day))
    heading = say("Tessel Mini, {date}", date=calendar_date(day, session.now.day))
    return f"{heading}\n{result}"


def _daily_results(session: Session, solve: Solve, day: Day) -> list[list[str]]:
    """Its lines, and then ever fewer of them, to leave room for a long name."""
    heading = say("Tessel daily, {date}", date=calendar_date(day, session.now.day))
    hints, standing = say("with hints") if solve.hinted else "", _standing(session, solve, day)
    facts = (clock(solve.seconds), _moves_against_par(solve), hints, _attempt(solve), standing)
    # Translators: {facts} is a list, such as "1:20, 96 moves, streak 3".
    told = [heading, say("Solved in {facts}.", facts=listed(filter(None, facts)))]
    tiles = daily.story(solve)
    words, grid = (
        ([daily.story_in_words(tiles)], daily.story_in_squares(tiles)) if tiles else ([], [])
    )
    return [told + words + grid, told + grid, told, [heading, dotted(facts[0], hints)]]


def _first_that_fits(texts: list[list[str]], link: str) -> str:
    def fits(lines: list[str]) -> bool:
        return (
            sum(2 if ord(mark) > 0xFFFF else 1 for mark in "\n".join((*lines, link)))
            <= _LONGEST_POST
        )

    return "\n".join(next((lines for lines in texts if fits(lines)), texts[-1]))


def _moves_against_par(solve: Solve) -> str:
    moves = move_count(solve.moves)
    if solve.par and solve.shortest:
        # Translators: {moves} is a phrase, such as "52 moves".
        return say("{moves}, shortest {par}", moves=moves, par=solve.par)
    return say("{moves}, shortest about {par}", moves=moves, par=solve.par) if solve.par else moves


def _standing(session: Session, solve: Solve, day: Day) -> str:
    """An earlier day is shared with the streak as it stood then."""
    if solve.late:
        # Translators: A daily puzzle that was solved after its day.
        return say("after its day")
    days = session.records.streak_days
    streak = streaks({number: days[number] for number in days if number <= day.number}, day).current
    return say("streak {days}", days=streak) if streak else ""


def _attempt(solve: Solve) -> str:
    if solve.restarted:
        return say("second try")
    return say("played again") if solve.known and not solve.hinted else ""
