"""How long each stage of a speed solve took."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tessel.core.puzzle.log import standing
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError
from tessel.core.teaching.stages import Part, stages


def splits(solve: Solve) -> dict[Part, int]:
    """There are none if its log is missing, or cannot be played."""
    moves, times = "", [0]
    try:
        for (direction, length), ms in standing(solve.log or ""):
            moves += direction * length
            times += [ms] * length
        found = [*stages(solve.deal.board, moves)] if moves else []
    except (RefusalError, IndexError):  # A move off the board's edge is the second.
        return {}
    return {stage.part: times[stage.end] - times[stage.start] for stage in found}


def mean_splits(each: Iterable[Mapping[Part, int]]) -> dict[Part, float]:
    """Only of the stages that more than one solve has had."""
    times = defaultdict(list)
    for found in each:
        for part, ms in found.items():
            times[part].append(ms)
    return {part: sum(all_ms) / len(all_ms) for part, all_ms in times.items() if len(all_ms) > 1}
