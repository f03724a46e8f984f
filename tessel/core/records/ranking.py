"""The one rule of which solves are ranked. A record needs a board that is new to the player."""

from enum import Enum, auto

from tessel.core.puzzle.deal import Kind
from tessel.core.records.averages import DNF
from tessel.core.records.solve import Solve


class Unranked(Enum):
    HINTED = auto()
    KNOWN = auto()
    CHOSEN = auto()
    """Entered, linked or played again, so it could be one move from solved."""
    ABANDONED = auto()
    """It would have been ranked had it been finished."""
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


def is_dnf(solve: Solve) -> bool:
    """A hint must not take a bad speed solve out of the averages, so it counts as giving up.

    An attempt after a Restart is left out, since the first was the DNF.
    """
    if solve.hinted:
        return solve.deal.kind is Kind.SPEED and not solve.restarted
    return why_unranked(solve) is Unranked.ABANDONED


def averaged_ms(solve: Solve) -> int | None:
    """What the solve counts as in an average, if it counts at all."""
    return DNF if is_dnf(solve) else None if why_unranked(solve) else solve.ms
