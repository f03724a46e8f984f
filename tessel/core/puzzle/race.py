"""A friend's timed moves: short enough for a link, and checked by replaying them."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import accumulate

from tessel.core.puzzle.board import Board, count_home, is_solved, slide
from tessel.core.puzzle.deal import Target
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import Step, entry, is_log, kept_runs, steps
from tessel.core.puzzle.runs import write_run
from tessel.core.refusal import RefusalError

LONGEST_RACE = 1800  # Characters. Some chat apps cut a link at 2,000.
_CHARACTERS_A_MOVE = 2.2
_FINEST_UNIT_MS = 50
_TIME_SLACK = 0.05  # No unit is more than a twelfth of the race.
_LONGEST_SECONDS = 10**6  # As many digits as a link's time may have.


def write_race(log: str, deal: Board) -> str:
    """A unit of time, and then the log in that unit. The unit doubles until the text is short."""
    if not solves(deal, log):
        return ""
    played, unit = kept_runs(log), _FINEST_UNIT_MS
    room = _CHARACTERS_A_MOVE * max(30, sum(step.run.length for step in played))
    while len(text := _as_log(Step(run, round(ms / unit)) for run, ms in played)) > room:
        unit *= 2
    return f"{unit}{text}" if len(text) <= LONGEST_RACE else ""


def read_race(text: str) -> str:
    """The race as a log, or nothing if it is not spelt as one."""
    written = len(text) <= LONGEST_RACE and re.fullmatch(r"([1-9][0-9]{0,6})(.+)", text)
    if not (written and is_log(written[2])):
        return ""
    try:
        return _as_log(Step(run, ticks * int(written[1])) for run, ticks in steps(written[2]))
    except RefusalError:
        return ""


def with_race(target: Target, deal: Board, log: str) -> Target:
    """The result to beat, with this log as its race only if the two tell of the same solve."""
    if not solves(deal, log):
        return target
    played = [*steps(log)]
    ms, moves = played[-1].ms, sum(step.run.length for step in played)
    seconds = ms // 1000 if target.seconds is None else target.seconds
    # A race's times are rounded to its unit. Older links have the moves that were undone as well.
    is_in_time = abs(ms - 1000 * seconds) <= 1100 + _TIME_SLACK * ms and seconds < _LONGEST_SECONDS
    has_the_moves = target.moves is None or _fewest_kept(played) <= target.moves <= moves
    return target._replace(seconds=seconds, race=log) if is_in_time and has_the_moves else target


def can_be_played(deal: Board, log: str) -> bool:
    try:
        reduce(slide, (step.run for step in steps(log)), deal)
    except RefusalError:
        return False
    return True


def solves(deal: Board, log: str) -> bool:
    try:
        *before, last = accumulate((step.run for step in steps(log)), slide, initial=deal)
    except RefusalError:
        return False
    return is_solved(last) and not any(map(is_solved, before))


def tiles_home_at(deal: Board, log: str, ms: float) -> int:
    times, counts = _course(deal, log)
    return counts[bisect_right(times, ms) if ms else 0]


@lru_cache(maxsize=1)
def _course(deal: Board, log: str) -> tuple[list[int], list[int]]:
    played = [*steps(log)]
    boards = accumulate((step.run for step in played), slide, initial=deal)
    return [step.ms for step in played], [*map(count_home, boards)]


def _fewest_kept(played: Iterable[Step]) -> int:
    """The moves that are left if every step straight back was an undo."""
    kept: list[str] = []
    for direction in "".join(run.direction * run.length for run, _ in played):
        if kept and kept[-1] == OPPOSITE[direction]:
            kept.pop()
        else:
            kept.append(direction)
    return len(kept)


def _as_log(played: Iterable[Step]) -> str:
    entries, last = [], 0
    for run, time in played:
        entries.append(entry(write_run(run), time - last))
        last = time
    return "".join(entries)
