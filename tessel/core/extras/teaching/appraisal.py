"""Judges each stage of a solve against the method, from the position in which it was begun."""

from collections.abc import Sequence
from typing import NamedTuple

from tessel.core.extras.teaching.method import by_rows
from tessel.core.extras.teaching.skills import Skill, Stretch, stretches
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
    """Its looking, and its spare moves at the player's own pace."""

    @property
    def spare_moves(self) -> int:
        return self.effort.moves - len(self.way)


class Appraisal(NamedTuple):
    stages: tuple[Judged, ...]
    best: Judged | None
    """None if the solve has no other stage than the worst."""
    worst: Judged | None
    """The stage with most time to gain, if any has some."""
    obeyed: bool
    """Every move was the method's own."""
    ahead_by: int
    """The moves saved on the method's whole solve, if they are so many that none is to spare."""


def appraised(solve: Solve) -> Appraisal:
    """Its log has to solve its deal."""
    deal = solve.deal
    played, whole_way = timeline(solve), methods_way(Task(), deal.board)
    obeyed, whole = played.moves == whole_way, played.so_far[-1]
    ahead_by = len(whole_way) - whole.moves if whole.moves < _FAR_AHEAD * len(whole_way) else 0
    ms_a_spare_move = 0 if ahead_by else max(1, (whole.ms - whole.looking_ms) / whole.moves)

    def to_gain(effort: Effort, methods_moves: int) -> float:
        return effort.looking_ms + max(0, effort.moves - methods_moves) * ms_a_spare_move

    def costliest(found: Sequence[Stretch]) -> Skill:
        gains = dict.fromkeys((*(one.skill for one in found), Skill.RUNS), 0.0)
        for skill, effort, methods_moves, _ in found:
            gains[skill] += to_gain(effort, methods_moves)
            gains[Skill.RUNS] += effort.needless_ms
        return max(gains, key=gains.__getitem__)

    judged = []
    # The guide's rows can finish a column by chance, which must not make its pupil a fringe solver.
    for stage in stages(deal.board, played.moves, by_rows(deal.size) if obeyed else ()):
        effort = played.between(stage.start, stage.end)
        skill = costliest([*stretches(stage, played)])
        way = methods_way(stage.task, stage.board)
        judged.append(Judged(stage, effort, way, skill, to_gain(effort, len(way))))

    with_a_gain = (one for one in judged if one.gain_ms and not obeyed)
    worst = max(with_a_gain, key=lambda one: one.gain_ms, default=None)
    others = (one for one in judged if one is not worst)
    # To match the method over a move or two is no feat, so such a stage is praised last.
    best = min(
        others,
        key=lambda one: (len(one.way) < deal.size, one.effort.moves / len(one.way)),
        default=None,
    )
    return Appraisal(tuple(judged), best, worst, obeyed, ahead_by)
