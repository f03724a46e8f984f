"""A finished game, as it is remembered."""

from typing import NamedTuple

from tessel.core.puzzle.deal import Deal, Kind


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


def category(size: int, kind: Kind) -> str:
    """The daily is a full deal like any other."""
    return f"{size}-{Kind.FULL if kind is Kind.DAILY else kind}"
