"""A friend's timed moves: short enough for a link, and checked by replaying them."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from tessel.core.puzzle.board import Board, count_home, is_solved, slide
from tessel.core.puzzle.log import Step, entry, is_log, steps
from tessel.core.puzzle.runs import write_run
from tessel.core.refusal import RefusalError

LONGEST_RACE = 1800  # Characters. Some chat apps cut a link at 2,000.
_CHARACTERS_A_MOVE = 2.2
_FINEST_UNIT_MS = 50


def write_race(log: str) -> str:
    """A unit of time and then the log in that unit, which is the finest that keeps it short."""
    played, unit = [*steps(log)], _FINEST_UNIT_MS
    room = _CHARACTERS_A_MOVE * max(30, sum(step.run.length for step in played))
    while len(text := _as_log(Step(run, round(ms / unit)) for run, ms in played)) > room:
        unit *= 2
    return f"{unit}{text}" if len(text) <= LONGEST_RACE else ""


def read_race(text: str, deal: Board) -> str:
    """The race as a log, or nothing unless it solves this deal with its last move."""
    written = len(text) <= LONGEST_RACE and re.fullmatch(r"([1-9][0-9]{0,6})(.+)", text)
    if not (written and is_log(written[2]) and solves(deal, written[2])):
        return ""
    return _as_log(Step(run, ticks * int(written[1])) for run, ticks in steps(written[2]))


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


def _as_log(played: Iterable[Step]) -> str:
    entries, last = [], 0
    for run, time in played:
        entries.append(entry(write_run(run), time - last))
        last = time
    return "".join(entries)
