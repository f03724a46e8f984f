"""The one rule of which solves are ranked."""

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


def averaged_ms(solve: Solve) -> int | None:
    """What the solve counts as in an average, if it counts at all: its time as it is listed."""
    reason, is_speed = why_unranked(solve), solve.deal.kind is Kind.SPEED
    # Speed mode once had hints, and one counted as giving up.
    if reason is Unranked.ABANDONED or (is_speed and solve.hinted and not solve.restarted):
        return DNF
    return None if reason else solve.ms - solve.ms % (10 if is_speed else 100)
