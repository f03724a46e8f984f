"""A finished game, as it is remembered."""

from typing import NamedTuple

from tessel.core.puzzle.deal import Deal, Kind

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
    """The player had already solved this board, had a hint on it or given it up."""
    late: bool = False
    """A daily that was played after its day."""
    log: str | None = None
    abandoned: bool = False
    """A speed solve that did not finish."""
    restarted: bool = False
    game_id: str = ""
    """Empty for a solve from before ids were kept."""
    session: int = 0
    """For a speed solve, when its session began."""
    by_keys: bool = False
    """Most of its moves were made by key."""

    @property
    def seconds(self) -> int:
        return self.ms // 1000

    @property
    def key(self) -> str:
        """The same for every copy of this solve, in any tab or file. Keys sort by age."""
        return f"{self.at}-{self.ms}-{bytes(self.deal.board).hex()}"


def category(size: int, kind: Kind) -> str:
    """The daily is a full deal like any other."""
    return f"{size}-{Kind.FULL if kind is Kind.DAILY else kind}"
