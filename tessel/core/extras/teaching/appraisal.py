"""Judges each stage of a solve against the method, from the position in which it was begun."""

from collections.abc import Sequence
from typing import NamedTuple

from tessel.core.extras.teaching.method import by_rows
from tessel.core.extras.teaching.skills import Skill, Stretch, stretches
from tessel.core.extras.teaching.slips import forgiven, lasting_moves
from tessel.core.extras.teaching.stages import Stage, stages
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.extras.teaching.timeline import Effort, timeline
from tessel.core.records.solve import Solve

# Whoever needs less than this share of the method's moves is solving several lines at once. Their
# first stage is then long for a good reason.
_FAR_AHEAD = 0.7


class Judged(NamedTuple):
    stage: Stage
    effort: Effort
    way: str
    """The method's moves from the board on which the stage began."""
    skill: Skill
    """The one with most to gain in this stage."""
    gain_ms: float
    """Its looking, and its spare moves at the player's own pace. One slip is left out."""

    @property
    def spare_moves(self) -> int:
        return self.effort.moves - len(self.way)

    @property
    def is_mostly_pauses(self) -> bool:
        return self.effort.looking_ms > self.gain_ms / 2


class Appraisal(NamedTuple):
    stages: tuple[Judged, ...]
    worst: Judged | None
    """The stage with most time to gain, if any has some."""
    guided: bool
    """Every move was one that the guide or a hint had shown, but for a slip."""
    saved: int
    """How many fewer moves it took than the method's whole solve."""


def appraised(solve: Solve) -> Appraisal:
    """Its log has to solve its deal."""
    deal = solve.deal
    played, whole_way = timeline(solve), methods_way(Task(), deal.board)
    fair = timeline(forgiven(solve))
    obeyed, whole = fair.moves == whole_way, fair.so_far[-1]
    is_far_ahead = whole.moves < _FAR_AHEAD * len(whole_way)
    ms_a_spare_move = 0 if is_far_ahead else max(1, (whole.ms - whole.looking_ms) / whole.moves)

    def to_gain(effort: Effort, methods_moves: int) -> float:
        return effort.looking_ms + max(0, effort.moves - methods_moves) * ms_a_spare_move

    def costliest(found: Sequence[Stretch]) -> Skill:
        gains = dict.fromkeys((*(one.skill for one in found), Skill.RUNS), 0.0)
        for skill, effort, methods_moves, _ in found:
            gains[skill] += to_gain(effort, methods_moves)
            gains[Skill.RUNS] += effort.needless_ms
        return max(gains, key=gains.__getitem__)

    # The guide's rows can finish a column by chance, which must not make its pupil a fringe solver.
    order, judged = by_rows(deal.size) if lasting_moves(played.moves) == whole_way else (), []
    both = (stages(deal.board, one.moves, order) for one in (played, fair))
    for stage, same in zip(*both, strict=True):
        way = methods_way(stage.task, stage.board)
        skill = costliest([*stretches(same, fair)])
        gain_ms = to_gain(fair.between(same.start, same.end), len(way))
        judged.append(Judged(stage, played.between(stage.start, stage.end), way, skill, gain_ms))
    guided = obeyed and solve.hinted
    with_a_gain = (one for one in judged if one.gain_ms and not guided)
    worst = max(with_a_gain, key=lambda one: one.gain_ms, default=None)
    return Appraisal(tuple(judged), worst, guided, len(whole_way) - len(played.moves))
