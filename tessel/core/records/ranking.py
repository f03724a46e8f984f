"""The one rule of which solves are ranked. A record needs a board that is new to the player."""

from enum import Enum, auto

from tessel.core.puzzle.deal import Kind
from tessel.core.records.solve import Solve


class Unranked(Enum):
    HINTED = auto()
    KNOWN = auto()
    CHOSEN = auto()
    """Entered, linked or played again, so it could be one move from solved."""
    ABANDONED = auto()
    """It would have been ranked had it been finished, so it counts in averages as a DNF."""
    IMPOSSIBLE = auto()
    """Shorter than its own par, which only an edited file can claim."""


def why_unranked(solve: Solve) -> Unranked | None:
    if solve.hinted:
        return Unranked.HINTED
    if solve.deal.kind is Kind.CUSTOM:
        return Unranked.CHOSEN
    if solve.known:
        return Unranked.KNOWN
    if solve.abandoned:
        return Unranked.ABANDONED
    return Unranked.IMPOSSIBLE if solve.moves < (solve.par or 1) else None
