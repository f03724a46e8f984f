"""A game as a challenge to a friend. `formats/links.py` reads the link that this writes."""

from typing import NamedTuple

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.puzzle.game import Game, Phase
from tessel.core.text.figures import calendar_date, clock, move_count, square
from tessel.core.text.language import say


class Challenge(NamedTuple):
    line: str
    link: str


def challenge(game: Game, address: str) -> Challenge:
    """A result goes with the deal only once there is one."""
    deal = game.deal
    link = f"{address}#board={','.join(map(str, deal.board))}"
    if game.picture != PHOTO:
        link += f"&picture={game.picture}"
    if deal.day:
        puzzle = say("the Tessel daily for {date}", date=calendar_date(deal.day))
    else:
        puzzle = say("this {size} Tessel", size=square(deal.size))
    if game.phase is not Phase.SOLVED:
        return Challenge(say("Can you solve {puzzle}?", puzzle=puzzle), link)
    values = {"puzzle": puzzle, "time": clock(game.seconds), "moves": move_count(game.moves)}
    if game.hinted:
        line = say("I solved {puzzle} in {time} and {moves}, with hints. Your turn.", **values)
    else:
        line = say("I solved {puzzle} in {time} and {moves}. Your turn.", **values)
    return Challenge(line, f"{link}&time={game.seconds}&moves={game.moves}")
