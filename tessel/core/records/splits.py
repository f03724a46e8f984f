"""How long each stage of a speed solve took."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tessel.core.puzzle.log import standing
from tessel.core.puzzle.race import solves
from tessel.core.records.solve import Solve
from tessel.core.teaching.stages import Part, stages


def splits(solve: Solve) -> dict[Part, int]:
    """There are none without a log that solves the deal."""
    if not solve.log or not solves(solve.deal.board, solve.log):
        return {}
    played = standing(solve.log)
    moves = "".join(direction * length for (direction, length), _ in played)
    times = [0, *(ms for run, ms in played for _ in range(run.length))]
    return {one.part: times[one.end] - times[one.start] for one in stages(solve.deal.board, moves)}


def mean_splits(each: Iterable[Mapping[Part, int]]) -> dict[Part, float]:
    """Only of the stages that more than one solve has had."""
    times = defaultdict(list)
    for found in each:
        for part, ms in found.items():
            times[part].append(ms)
    return {part: sum(all_ms) / len(all_ms) for part, all_ms in times.items() if len(all_ms) > 1}
