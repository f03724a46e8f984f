"""The daily puzzle and its streaks.

A date must give the same deal and picture in every release, so none of these numbers may change.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tessel.core.deal import Chance, Day, Deal, Kind, shuffled
from tessel.core.intents import Begin

_SIZE, _MOVES = 4, 220
_PICTURES = (12, 13, 14, 15, 16, 17)

_MINUTES_A_DAY = 24 * 60
_WORD = 2**64 - 1


class Streaks(NamedTuple):
    current: int
    longest: int


def day_at(epoch_ms: float, zone: int) -> Day:
    return Day(int(epoch_ms // 60_000 + zone) // _MINUTES_A_DAY, zone)


def picture_of(day: Day) -> int:
    return _PICTURES[day.number % len(_PICTURES)]


def puzzle(day: Day) -> Begin:
    board = shuffled(_SIZE, _MOVES, _split_mix(day.number))
    return Begin(Deal(board, Kind.DAILY, day), picture_of(day))


def streaks(solved: Mapping[int, int], today: Day) -> Streaks:
    """`solved` gives the zone of each day whose puzzle was solved."""
    current = longest = length = 0
    last: Day | None = None
    for day in map(Day._make, sorted(solved.items())):
        length = length + 1 if last and _reaches(last, day) else 1
        longest, last = max(longest, length), day
        # After a flight west, a solved day can still lie ahead.
        if _reaches(day, today) and day.number <= today.number + 1:
            current = length
    return Streaks(current, longest)


def _reaches(earlier: Day, later: Day) -> bool:
    """Whether no day was missed in between. A flight that moves the clock far ahead skips one."""
    flew = later.zone - earlier.zone >= _MINUTES_A_DAY // 2
    return later.number - earlier.number <= (2 if flew else 1)


def _split_mix(seed: int) -> Chance:
    """The SplitMix64 generator. Unlike `random`, no release of Python can change it."""

    def chance() -> float:
        nonlocal seed
        seed = mixed = (seed + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return ((mixed ^ mixed >> 31) >> 11) / (1 << 53)

    return chance
