"""The skills that a solve is made of, and which moves of a stage called on each."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

from tessel.core.extras.teaching.method import pair_of
from tessel.core.extras.teaching.stages import Stage
from tessel.core.extras.teaching.tasks import is_met, methods_goals
from tessel.core.extras.teaching.timeline import Effort, Timeline
from tessel.core.puzzle.board import Run, size_of, slide
from tessel.core.puzzle.runs import count_taps


class Skill(StrEnum):
    ONE_TILE = "one-tile"
    PAIR = "pair"
    TRAP = "trap"
    LAST_ROWS = "last-rows"
    RUNS = "runs"
    """It has no moves of its own: any stretch may have taps that a run would have saved."""


class Advice(NamedTuple):
    solves_wanted: int
    """How many more it takes before anything can be said."""
    skill: Skill | None = None
    """The one that costs most, if any stands out."""
    ms: int = 0
    """What it costs in each solve."""


class Stretch(NamedTuple):
    skill: Skill
    effort: Effort
    methods_moves: int
    """What the method takes to get as far."""
    methods_work: int
    """The same in a player's terms: one for each tap, and one to look at each goal."""


def stretches(stage: Stage, played: Timeline) -> Iterator[Stretch]:
    _, task, start, end, board = stage
    if not (line := task.cells):
        yield _stretch(Skill.LAST_ROWS, played.between(start, end), methods_goals(task, board))
        return
    boards = dict(
        enumerate(accumulate(map(Run, played.moves[start:end]), slide, initial=board), start)
    )
    singles, pair = task._replace(cells=line[:-2]), pair_of(line, size_of(board))
    # Tiles that are disturbed after this count against the pair, which is what disturbed them.
    paired = next(at for at in boards if is_met(singles, boards[at]))
    yield _stretch(Skill.ONE_TILE, played.between(start, paired), methods_goals(singles, board))

    cuts = [(Skill.PAIR, paired), (Skill.PAIR, end)]
    if trapped := [at for at in range(paired, end) if pair.is_trapped(boards[at])]:
        freed = next((at for at in range(trapped[-1], end) if not pair.is_near(boards[at])), end)
        cuts[1:1] = [(Skill.TRAP, trapped[0]), (Skill.PAIR, freed)]
    left = {at: [*methods_goals(task, boards[at])] for _, at in cuts}
    for (skill, begun), (_, ended) in pairwise(cuts):
        yield _stretch(skill, played.between(begun, ended), left[begun], left[ended])


def _stretch(
    skill: Skill, effort: Effort, goals: Iterable[str], left: Iterable[str] = ()
) -> Stretch:
    """`goals` are the method's from where it began, and `left` from where it ended."""
    (moves, work), (moves_left, work_left) = _size(goals), _size(left)
    return Stretch(skill, effort, moves - moves_left, work - work_left)


def _size(goals: Iterable[str]) -> tuple[int, int]:
    goals = [*goals]
    return sum(map(len, goals)), sum(map(count_taps, goals)) + len(goals)
