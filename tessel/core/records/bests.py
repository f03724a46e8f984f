"""The player's bests and streaks. A merge keeps the better of each, in any order."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from tessel.core.puzzle.deal import DEFAULT_SIZE, Deal, Kind
from tessel.core.records.dailies import latest_results
from tessel.core.records.solve import Solve, category

Key = TypeVar("Key")

OPENING_BEST_SECONDS = 118


class Records(NamedTuple):
    seconds: Mapping[str, int] = MappingProxyType({})
    """The best time in each category, and on each picture in it."""
    pictures: frozenset[int] = frozenset()
    """The pictures and photos that have been solved."""
    moves: Mapping[str, int] = MappingProxyType({})
    """The fewest moves in each category, among games without undo."""
    days: Mapping[int, int] = MappingProxyType({})
    """The zone of each day whose daily was solved in time."""
    late_days: frozenset[int] = frozenset()
    speed_ms: Mapping[str, int] = MappingProxyType({})
    """The best single and averages in each category of speed mode."""
    dailies: tuple[Solve, ...] = ()
    """The results of the latest days, of both kinds."""
    mini_days: Mapping[int, int] = MappingProxyType({})
    late_minis: frozenset[int] = frozenset()

    @property
    def streak_days(self) -> Mapping[int, int]:
        return {**self.mini_days, **self.days}

    def has_solved(self, day: int, kind: Kind = Kind.DAILY) -> bool:
        if kind is Kind.MINI:
            return day in self.mini_days or day in self.late_minis
        return day in self.days or day in self.late_days


def on_picture(name: str, picture: int) -> str:
    return f"{name}@{picture}"


def average_of(name: str, count: int) -> str:
    return f"{name}/{count}"


def improved(records: Records, by: Records) -> Records:
    """The better of each."""
    return Records(
        _lowest(records.seconds, by.seconds),
        records.pictures | by.pictures,
        _lowest(records.moves, by.moves),
        _lowest(records.days, by.days),
        records.late_days | by.late_days,
        _lowest(records.speed_ms, by.speed_ms),
        latest_results((*records.dailies, *by.dailies)),
        _lowest(records.mini_days, by.mini_days),
        records.late_minis | by.late_minis,
    )


def unexplained(records: Records, earned: Records) -> Records:
    """What is left of the records without those that some solves have earned."""
    explained = {solve.key for solve in earned.dailies}
    return Records(
        dict(records.seconds.items() - earned.seconds.items()),
        records.pictures - earned.pictures,
        dict(records.moves.items() - earned.moves.items()),
        {day: zone for day, zone in records.days.items() if day not in earned.days},
        records.late_days - earned.late_days,
        dict(records.speed_ms.items() - earned.speed_ms.items()),
        tuple(solve for solve in records.dailies if solve.key not in explained),
        {day: zone for day, zone in records.mini_days.items() if day not in earned.mini_days},
        records.late_minis - earned.late_minis,
    )


def possible(records: Records) -> Records:
    """Without a best of no moves or no time. Only a 3×3 can be solved within a second."""
    return records._replace(
        seconds={key: best for key, best in records.seconds.items() if best or key[0] == "3"},
        moves={key: best for key, best in records.moves.items() if best},
        speed_ms={key: best for key, best in records.speed_ms.items() if best},
    )


def time_to_beat(records: Records, deal: Deal) -> int | None:
    """What BEST shows. The opening 1:58 is only ever shown, never stored."""
    if deal.target or deal.kind is Kind.CUSTOM:
        return deal.target.seconds if deal.target else None
    best = records.seconds.get(category(deal.size, deal.kind))
    if deal.size == DEFAULT_SIZE and (best is None or best > OPENING_BEST_SECONDS):
        return OPENING_BEST_SECONDS
    return best


def _lowest(ours: Mapping[Key, int], theirs: Mapping[Key, int]) -> dict[Key, int]:
    both = {key: min(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()}
    return {**ours, **theirs, **both}
