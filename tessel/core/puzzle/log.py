"""What happened in a game, and when, as text that only ever grows.

An entry is an action and then the time since the last, in base 26: `R3ep` is a run of three after
119 ms, `Z` is an undo, and `H` is a hint.
"""

import re
from collections import deque
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tessel.core.puzzle.board import Run
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import read_runs
from tessel.core.refusal import Cause, RefusalError

UNDO, HINT = "Z", "H"

_DIGITS = "abcdefghijklmnopqrstuvwxyz"
_AS_INT_SPELLS_THEM = str.maketrans(_DIGITS, "0123456789abcdefghijklmnop")
_ENTRY = r"([UDLR]\d?|[ZH])([a-z]{0,11})"


class Step(NamedTuple):
    """A run that was made on the board, by a move or by an undo."""

    run: Run
    ms: int
    """Since the game began."""


def entry(action: str, pause: int) -> str:
    digits = ""
    while pause > 0:
        pause, digit = divmod(pause, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return action + digits


def is_log(text: str) -> bool:
    """Whether it is spelt as a log. Only replaying it shows that it can be played."""
    return re.fullmatch(f"(?:{_ENTRY})*+", text) is not None


def entries(log: str) -> list[tuple[str, int]]:
    """Each action, with the time since the one before."""
    return [(action, _pause(digits)) for action, digits in re.findall(_ENTRY, log)]


def steps(log: str) -> Iterator[Step]:
    """Everything that moved on the board."""
    return _steps(log, [])


def kept_runs(log: str) -> list[Step]:
    """The runs that were not undone. Only these count as moves, here and everywhere."""
    kept: list[Step] = []
    deque(_steps(log, kept), maxlen=0)
    return kept


def _steps(log: str, kept: list[Step]) -> Iterator[Step]:
    ms = 0
    for action, digits in re.findall(_ENTRY, log):
        ms += _pause(digits)
        if action == UNDO:
            if not kept:
                raise RefusalError(Cause.NOT_A_MOVE, text=action)
            direction, length = kept.pop().run
            yield Step(Run(OPPOSITE[direction], length), ms)
        elif action != HINT:
            kept.append(Step(_run(action), ms))
            yield kept[-1]


@lru_cache(maxsize=1024)
def _pause(digits: str) -> int:
    return int(digits.translate(_AS_INT_SPELLS_THEM) or "0", len(_DIGITS))


@cache
def _run(action: str) -> Run:
    [run] = read_runs(action)
    return run


def moves_of(log: str) -> str:
    """One letter for each move."""
    return "".join(run.direction * run.length for run, _ in kept_runs(log))
