"""A finished game as it is remembered, and the one rule of which are ranked."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from tessel.core.pictures import PHOTO
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.records.averages import DNF

MOST_SOLVES = 250_000
LONGEST_LOG = 40_000  # Characters: about ten thousand runs.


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
    known: bool = False
    """Not its first try: a date that was already solved, or a speed deal that was restarted."""
    late: bool = False
    """A daily or a Mini that was played after its day."""
    log: str | None = None
    abandoned: bool = False
    """A speed solve that did not finish."""
    restarted: bool = False
    game_id: str = ""
    """Empty for a solve from before ids were kept."""
    speed_session: int = 0
    by_keys: bool = False
    """Most of its moves were made by key."""
    lag: int = 0
    """How far the clock was behind the solve before it, if the clock had gone back."""
    borrowed: bool = False
    """Most of it was played on another picture."""
    photo: int | None = None
    """The number of the player's photo, if that was its picture."""
    unknown: str = ""
    """Fields that a later release added, as JSON."""

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    @property
    def order(self) -> int:
        """Its place in the order of play."""
        return self.at + self.lag

    @property
    def key(self) -> str:
        """The same for every copy of this solve, in any tab or file. Keys sort by `order`."""
        return f"{self.order:013}-{self.ms}-{bytes(self.deal.board).hex()}"

    @property
    def picture_earned(self) -> int | None:
        if self.borrowed or self.deal.kind in (Kind.SPEED, Kind.MINI):
            return None
        return self.photo if self.picture == PHOTO else self.picture


def in_order(solves: Iterable[Solve]) -> list[Solve]:
    """The oldest first. Of two copies of one solve, the later one is kept."""
    return [solve for _, solve in sorted({solve.key: solve for solve in solves}.items())]


def category(size: int, kind: Kind) -> str:
    """The daily is a full deal like any other."""
    return f"{size}-{Kind.FULL if kind is Kind.DAILY else kind}"


class Unranked(Enum):
    HINTED = auto()
    KNOWN = auto()
    CHOSEN = auto()
    """Entered, linked or played again, so it could be one move from solved."""
    UNTIMED = auto()
    ABANDONED = auto()
    """It would have been ranked had it been finished."""
    IMPOSSIBLE = auto()
    """Shorter than its own par, which only an edited file can claim."""


def why_unranked(solve: Solve) -> Unranked | None:
    if solve.hinted:
        return Unranked.HINTED
    if solve.deal.kind is Kind.MINI:
        return Unranked.UNTIMED
    if solve.deal.kind is Kind.CUSTOM:
        return Unranked.CHOSEN
    if solve.known:
        return Unranked.KNOWN
    if solve.abandoned:
        return Unranked.ABANDONED
    return Unranked.IMPOSSIBLE if solve.moves < (solve.par or 1) else None


def averaged_ms(solve: Solve) -> int | None:
    """What the solve counts as in an average, if it counts at all: its time as it is listed."""
    reason, is_speed = why_unranked(solve), solve.deal.kind is Kind.SPEED
    # Speed mode once had hints, and one counted as giving up.
    if reason is Unranked.ABANDONED or (is_speed and solve.hinted and not solve.restarted):
        return DNF
    return None if reason else solve.ms - solve.ms % (10 if is_speed else 100)
