"""The player's path on the 4×4: the next target, and the skill that is costing them most."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from tessel.core.extras.teaching.skills import Advice, Skill, Stretch, stretches
from tessel.core.extras.teaching.slips import forgiven
from tessel.core.extras.teaching.stages import stages
from tessel.core.extras.teaching.timeline import timeline
from tessel.core.puzzle.deal import DEFAULT_SIZE, Kind
from tessel.core.puzzle.race import solves
from tessel.core.records.averages import DNF, average
from tessel.core.records.solve import Solve, category
from tessel.core.records.summary import Summary

TARGET_SECONDS = (180, 120, 60, 30)
FEWEST_STUDIED, MOST_STUDIED = 5, 20
_AVERAGE_OF = 5
_WORTH_NAMING = 0.03  # The share of the player's time.


class Progress(NamedTuple):
    average_ms: float | None
    """Of five ranked 4×4s, from a full shuffle or in speed mode, whichever is better."""

    def has_met(self, seconds: int) -> bool:
        return self.average_ms is not None and self.average_ms < seconds * 1000

    @property
    def target_seconds(self) -> int | None:
        """None once every target is met."""
        return next(filterfalse(self.has_met, TARGET_SECONDS), None)


def progress(summary: Summary) -> Progress:
    names = (category(DEFAULT_SIZE, kind) for kind in (Kind.FULL, Kind.SPEED))
    series = [summary.series[name] for name in names if name in summary.series]
    averages = (average(one.recent_ms, _AVERAGE_OF) for one in series)
    best = min((ms for ms in averages if ms not in (None, DNF)), default=None)
    return Progress(best)


def worth_studying(newest: Iterable[Solve]) -> tuple[Solve, ...]:
    """Whole 4×4s that the player solved alone."""
    return tuple(
        solve
        for solve in newest
        if solve.log
        and solve.deal.size == DEFAULT_SIZE
        and solve.deal.kind in (Kind.FULL, Kind.DAILY, Kind.SPEED)
        and not (solve.hinted or solve.abandoned)
    )[:MOST_STUDIED]


def studied(solve: Solve) -> Iterator[Stretch]:
    """Nothing, if its log is damaged."""
    board = solve.deal.board
    if solve.log and solves(board, solve.log):
        played = timeline(forgiven(solve))
        for stage in stages(board, played.moves):
            yield from stretches(stage, played)


def advice(studies: Sequence[Sequence[Stretch]]) -> Advice:
    """A skill costs the time that it takes beyond the player's pace in the other skills.

    Pace is time over the work that the method needs, so it shows both looking and spare moves.
    """
    count, found = sum(map(bool, studies)), [one for study in studies for one in study]
    if count < FEWEST_STUDIED:
        return Advice(FEWEST_STUDIED - count)
    ms, work = dict.fromkeys(Skill, 0), dict.fromkeys(Skill, 0)
    for one in found:
        ms[one.skill] += one.effort.ms - one.effort.needless_ms
        work[one.skill] += one.methods_work
    all_ms, all_work = sum(ms.values()), sum(work.values())
    costs = {
        skill: ms[skill] - work[skill] * (all_ms - ms[skill]) / max(1, all_work - work[skill])
        for skill in Skill
    }
    costs[Skill.RUNS] = sum(one.effort.needless_ms for one in found)
    skill = max(costs, key=costs.__getitem__)
    is_worth_naming = costs[skill] > _WORTH_NAMING * all_ms
    return Advice(0, skill, round(costs[skill] / count)) if is_worth_naming else Advice(0)
