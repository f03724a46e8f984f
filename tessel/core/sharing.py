"""A game as a challenge to a friend. `links` reads what this writes."""

from typing import NamedTuple

from tessel.core.game import Game, Phase
from tessel.core.pictures import PHOTO
from tessel.core.wording import calendar_date, clock, counted


class Challenge(NamedTuple):
    line: str
    link: str


def challenge(game: Game, address: str) -> Challenge:
    """A result goes with the deal only once there is one."""
    deal = game.deal
    link = f"{address}#board={','.join(map(str, deal.board))}"
    if game.picture != PHOTO:
        link += f"&picture={game.picture}"
    puzzle = (
        f"the Tessel daily for {calendar_date(deal.day)}"
        if deal.day
        else f"this {deal.size}×{deal.size} Tessel"
    )
    if game.phase is not Phase.SOLVED:
        return Challenge(f"Can you solve {puzzle}?", link)
    result = f"{clock(game.seconds)} and {counted(game.moves, 'move')}"
    return Challenge(
        f"I solved {puzzle} in {result}{', with hints' if game.hinted else ''}. Your turn.",
        f"{link}&time={game.seconds}&moves={game.moves}",
    )
