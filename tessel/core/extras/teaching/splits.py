"""How long each stage of a speed solve took."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tessel.core.extras.teaching.stages import Part, Shape, stages
from tessel.core.puzzle.log import kept_runs
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError


def splits(solve: Solve) -> dict[Part, int]:
    """There are none if its log is missing, or cannot be played."""
    moves, times = "", [0]
    try:
        for (direction, length), ms in kept_runs(solve.log or ""):
            moves += direction * length
            times += [ms] * length
        found = [*stages(solve.deal.board, moves)] if moves else []
    except (RefusalError, IndexError):  # A move off the board's edge is the second.
        return {}
    # The end is compared with other ends, whether they were two rows or two columns.
    parts = (stage.part if stage.task.cells else Part(Shape.LAST_ROWS) for stage in found)
    return {part: times[one.end] - times[one.start] for part, one in zip(parts, found, strict=True)}


def mean_splits(each: Iterable[Mapping[Part, int]]) -> dict[Part, float]:
    times = defaultdict(list)
    for found in each:
        for part, ms in found.items():
            times[part].append(ms)
    return {part: sum(all_ms) / len(all_ms) for part, all_ms in times.items()}


def over_the_mean(ms: int, mean: float | None) -> float | None:
    """A difference too small to show in hundredths of a second is none."""
    return None if mean is None else ms - mean if abs(ms - mean) >= 5 else 0
