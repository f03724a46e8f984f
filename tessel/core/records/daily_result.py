"""The latest daily's first solve, which stays to be seen and shared all day."""

from tessel.core.records.solve import Solve


def later_result(ours: Solve | None, theirs: Solve | None) -> Solve | None:
    """The later day wins, then that day's first solve, then the copy with the better par."""

    def standing(solve: Solve) -> tuple[int, int, bool, int]:
        day = solve.deal.day.number if solve.deal.day else 0
        return day, -solve.at, solve.shortest, -(solve.par or solve.moves + 1)

    return max(filter(None, (ours, theirs)), key=standing, default=None)
