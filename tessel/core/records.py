"""The player's bests and streaks. Merging never loses one, so two tabs can write in any order."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from tessel.core.deal import DEFAULT_SIZE, Deal, Kind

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


def category(size: int, kind: Kind) -> str:
    """The daily is a full deal like any other."""
    return f"{size}-{Kind.FULL if kind is Kind.DAILY else kind}"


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
