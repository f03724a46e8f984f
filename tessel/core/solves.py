"""Finished games, and what they add to the records."""

from collections.abc import Iterable
from typing import NamedTuple

from tessel.core.deal import Deal, Kind, Target, custom_deal
from tessel.core.game import Game
from tessel.core.intents import Begin
from tessel.core.records import Records, category


class Solve(NamedTuple):
    deal: Deal
    picture: int
    ms: int
    moves: int
    hinted: bool = False
    used_undo: bool = False
    at: int = 0
    """When it was finished, in milliseconds since 1970."""
    par: int | None = None
    shortest: bool = False

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    @property
    def key(self) -> str:
        """The same for every copy of this solve, in any tab or file."""
        return f"{self.at}-{self.ms}-{bytes(self.deal.board).hex()}"

    @property
    def category(self) -> str | None:
        """The category that it counts in, if it counts."""
        ranked = not self.hinted and self.deal.kind is not Kind.CUSTOM
        return category(self.deal.size, self.deal.kind) if ranked else None


def solve_of(game: Game, records: Records) -> Solve:
    """Only a day's first solve is the daily. After that, its board is one that the player knows."""
    board, day = game.deal.board, game.deal.day
    repeated = day is not None and day.number in records.days
    deal = Deal(board, Kind.CUSTOM) if repeated else Deal(board, game.deal.kind, day)
    return Solve(deal, game.picture, int(game.ms), game.moves, game.hinted, game.used_undo)


def rematch(solve: Solve) -> Begin:
    return Begin(custom_deal(solve.deal.board, Target(solve.seconds, solve.moves)), solve.picture)


def records_of(solves: Iterable[Solve]) -> Records:
    seconds: dict[str, int] = {}
    moves: dict[str, int] = {}
    days: dict[int, int] = {}
    pictures = set()
    for solve in solves:
        pictures.add(solve.picture)
        if solve.deal.day:
            days.setdefault(*solve.deal.day)
        if name := solve.category:
            seconds[name] = min(solve.seconds, seconds.get(name, solve.seconds))
            if not solve.used_undo:
                moves[name] = min(solve.moves, moves.get(name, solve.moves))
    return Records(seconds, frozenset(pictures), moves, days)
