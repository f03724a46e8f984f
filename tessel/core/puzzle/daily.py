"""The daily puzzle.

A date must give the same deal and picture in every release, so none of these numbers may change.
"""

from tessel.core.pictures import picture_path
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Chance, Deal, Kind, shuffled

_SIZE, _MOVES = 4, 220
# From each day's number, the pictures that take turns. New pictures join in a new rota, which has
# to begin on a day that is still to come.
_ROTAS = {
    0: (12, 13, 14, 15, 16, 17),
    20819: (  # 1 January 2027
        *(42, 28, 26, 27, 29, 19, 35, 36, 21, 30, 33, 24, 31, 23, 32, 25),
        *(39, 20, 41, 18, 40, 37, 38, 22, 17, 43, 12, 34, 13, 14, 15, 16),
    ),
}

_WORD = 2**64 - 1


def daily_deal(day: Day) -> Deal:
    return Deal(shuffled(_SIZE, _MOVES, split_mix(day.number)), Kind.DAILY, day)


def daily_picture(day: Day) -> int:
    first = max((first for first in _ROTAS if first <= day.number), default=0)
    return _ROTAS[first][(day.number - first) % len(_ROTAS[first])]


def daily_picture_path(day: Day) -> str:
    return picture_path(daily_picture(day))


def split_mix(seed: int) -> Chance:
    """The SplitMix64 generator. Unlike `random`, no release of Python can change it."""

    def chance() -> float:
        nonlocal seed
        seed = mixed = (seed + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return ((mixed ^ mixed >> 31) >> 11) / (1 << 53)

    return chance
