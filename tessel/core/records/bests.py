"""The player's bests and streaks. Merging never loses one, so two tabs can write in any order."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from tessel.core.puzzle.deal import DEFAULT_SIZE, Deal, Kind
from tessel.core.records.solve import Solve, category

Key = TypeVar("Key")

OPENING_BEST_SECONDS = 118


class Records(NamedTuple):
    seconds: Mapping[str, int] = MappingProxyType({})
    """The best time in each category."""
    pictures: frozenset[int] = frozenset()
    """The pictures that have been solved."""
    moves: Mapping[str, int] = MappingProxyType({})
    """The fewest moves in each category, among games without undo."""
    days: Mapping[int, int] = MappingProxyType({})
    """The zone of each day whose puzzle has been solved."""


def records_of(solves: Iterable[Solve]) -> Records:
    seconds: dict[str, int] = {}
    moves: dict[str, int] = {}
    days: dict[int, int] = {}
    pictures = set()
    for solve in solves:
        pictures.add(solve.picture)
        if solve.deal.day:
            days.setdefault(*solve.deal.day)
        if name := solve.category:
            seconds[name] = min(solve.seconds, seconds.get(name, solve.seconds))
            if not solve.used_undo:
                moves[name] = min(solve.moves, moves.get(name, solve.moves))
    return Records(seconds, frozenset(pictures), moves, days)


def merged(ours: Records, theirs: Records) -> Records:
    return Records(
        _lowest(ours.seconds, theirs.seconds),
        ours.pictures | theirs.pictures,
        _lowest(ours.moves, theirs.moves),
        _lowest(ours.days, theirs.days),
    )


def time_to_beat(records: Records, deal: Deal) -> int | None:
    """What BEST shows. The opening 1:58 is only ever shown, never stored."""
    if deal.kind is Kind.CUSTOM:
        return deal.target.seconds if deal.target else None
    best = records.seconds.get(category(deal.size, deal.kind))
    if deal.size == DEFAULT_SIZE and (best is None or best > OPENING_BEST_SECONDS):
        return OPENING_BEST_SECONDS
    return best


def _lowest(ours: Mapping[Key, int], theirs: Mapping[Key, int]) -> dict[Key, int]:
    return {**ours, **{key: min(value, ours.get(key, value)) for key, value in theirs.items()}}
