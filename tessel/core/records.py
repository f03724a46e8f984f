"""The player's bests. Merging never loses one, so two tabs can write in any order."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tessel.core.deal import DEFAULT_SIZE, Deal

OPENING_BEST_SECONDS = 118


@dataclass(frozen=True)
class Records:
    seconds: Mapping[str, int] = field(default_factory=dict)
    """The best time in each category."""
    pictures: frozenset[int] = frozenset()
    """The pictures that have been solved."""


def category(deal: Deal) -> str:
    return f"{deal.size}-{deal.kind}"


def merged(ours: Records, theirs: Records) -> Records:
    return Records(_lowest(ours.seconds, theirs.seconds), ours.pictures | theirs.pictures)


def time_to_beat(records: Records, deal: Deal) -> int | None:
    """What BEST shows. The opening 1:58 is only ever shown, never stored."""
    best = records.seconds.get(category(deal))
    if deal.size == DEFAULT_SIZE and (best is None or best > OPENING_BEST_SECONDS):
        return OPENING_BEST_SECONDS
    return best


def _lowest(ours: Mapping[str, int], theirs: Mapping[str, int]) -> dict[str, int]:
    return {**ours, **{key: min(value, ours.get(key, value)) for key, value in theirs.items()}}
