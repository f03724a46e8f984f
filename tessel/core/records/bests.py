"""The player's bests and streaks. A merge keeps the better of each, in any order."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeAlias, TypeVar

from tessel.core.pictures.catalogue import PHOTO
from tessel.core.puzzle.deal import DEFAULT_SIZE, Deal, Kind
from tessel.core.records.ranking import why_unranked
from tessel.core.records.solve import Solve, category

Key = TypeVar("Key")
Claim: TypeAlias = tuple[str, str, int]
"""A best that a solve would set: "seconds" or "moves", the key in that table, and the figure."""

OPENING_BEST_SECONDS = 118


class Records(NamedTuple):
    seconds: Mapping[str, int] = MappingProxyType({})
    """The best time in each category, and on each picture in it."""
    pictures: frozenset[int] = frozenset()
    """The pictures that have been solved."""
    moves: Mapping[str, int] = MappingProxyType({})
    """The fewest moves in each category, among games without undo."""
    days: Mapping[int, int] = MappingProxyType({})
    """The zone of each day whose puzzle was solved in time."""
    late_days: frozenset[int] = frozenset()
    edition: int = 0
    """Goes up when a best is withdrawn. A tab with an older edition cannot bring it back."""

    def has_solved(self, day: int) -> bool:
        return day in self.days or day in self.late_days


def on_picture(name: str, picture: int) -> str:
    return f"{name}@{picture}"


def claims(solve: Solve) -> Iterator[Claim]:
    name = category(solve.deal.size, solve.deal.kind)
    yield "seconds", name, solve.seconds
    if solve.picture != PHOTO and solve.deal.kind is not Kind.SPEED:
        yield "seconds", on_picture(name, solve.picture), solve.seconds
    if not solve.used_undo:
        yield "moves", name, solve.moves


def records_of(solves: Iterable[Solve]) -> Records:
    bests: dict[str, dict[str, int]] = {"seconds": {}, "moves": {}}
    days: dict[int, int] = {}
    pictures, late_days = set(), set()
    for solve in solves:
        if solve.deal.kind is not Kind.SPEED:
            pictures.add(solve.picture)
        if (day := solve.deal.day) and solve.late:
            late_days.add(day.number)
        elif day:
            days.setdefault(day.number, day.zone)
        for table, key, figure in () if why_unranked(solve) else claims(solve):
            bests[table][key] = min(figure, bests[table].get(key, figure))
    return Records(
        bests["seconds"], frozenset(pictures), bests["moves"], days, frozenset(late_days)
    )


def improved(records: Records, by: Records) -> Records:
    """The better of each."""
    better = Records(
        _lowest(records.seconds, by.seconds),
        records.pictures | by.pictures,
        _lowest(records.moves, by.moves),
        _lowest(records.days, by.days),
        records.late_days | by.late_days,
        records.edition,
    )
    return records if better == records else better


def merged(ours: Records, theirs: Records) -> Records:
    """Two tabs' copies of one player's records. Only the later edition's bests stand."""
    if theirs.edition > ours.edition:
        ours, theirs = theirs, ours
    if theirs.edition < ours.edition:
        theirs = Records({}, theirs.pictures - {PHOTO}, {}, theirs.days, theirs.late_days)
    return improved(ours, theirs)


def withdrawn(records: Records, struck: Collection[Claim]) -> Records:
    """Without the bests that these claims set."""
    seconds, moves = (
        {key: best for key, best in bests.items() if (table, key, best) not in struck}
        for table, bests in (("seconds", records.seconds), ("moves", records.moves))
    )
    return _next_edition(records, records._replace(seconds=seconds, moves=moves))


def with_new_photo(records: Records) -> Records:
    return _next_edition(records, records._replace(pictures=records.pictures - {PHOTO}))


def time_to_beat(records: Records, deal: Deal) -> int | None:
    """What BEST shows. The opening 1:58 is only ever shown, never stored."""
    if deal.target or deal.kind is Kind.CUSTOM:
        return deal.target.seconds if deal.target else None
    best = records.seconds.get(category(deal.size, deal.kind))
    if deal.size == DEFAULT_SIZE and (best is None or best > OPENING_BEST_SECONDS):
        return OPENING_BEST_SECONDS
    return best


def _next_edition(records: Records, changed: Records) -> Records:
    return records if changed == records else changed._replace(edition=records.edition + 1)


def _lowest(ours: Mapping[Key, int], theirs: Mapping[Key, int]) -> dict[Key, int]:
    return {**ours, **{key: min(value, ours.get(key, value)) for key, value in theirs.items()}}
