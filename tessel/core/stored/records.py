"""Bests and streaks: as an export has them, as they are cached, and at the head of the log."""

from contextlib import suppress
from typing import NamedTuple, TypeVar

from tessel.core.records.bests import Records
from tessel.core.refusal import RefusalError
from tessel.core.stored.deal_fields import is_day
from tessel.core.stored.document import (
    Document,
    Format,
    as_document,
    bad_field,
    count,
    count_if_any,
    is_count,
    unknown_fields,
    value,
    with_unknown,
)
from tessel.core.stored.solve import SOLVE

T = TypeVar("T")


class Cached(NamedTuple):
    """What the screen needs of the log before the log has been read."""

    records: Records = Records()
    log_id: str = ""
    """Empty for records from before the log had a head."""
    last_order: int = 0


class Head(NamedTuple):
    """It changes with every write to the log."""

    id: str = ""
    """A log that the browser has cleared begins again under another id."""
    revision: int = 0
    remainder: Records = Records()
    unknown: str = ""


def _write(records: Records) -> Document:
    optional = {
        "speed_ms": dict(sorted(records.speed_ms.items())),
        "dailies": [*map(SOLVE.versioned, records.dailies)],
    }
    return {
        "seconds": dict(sorted(records.seconds.items())),
        "moves": dict(sorted(records.moves.items())),
        "pictures": sorted(records.pictures),
        "days": sorted(records.days.items()),
        "late_days": sorted(records.late_days),
        **{name: part for name, part in optional.items() if part},
    }


def _salvage(document: Document) -> Records:
    """The records without any entry that is damaged."""

    def part(name: str, kind: type[T]) -> T:
        found = document.get(name)
        return found if isinstance(found, kind) else kind()

    def bests(name: str) -> dict[str, int]:
        return {key: best for key, best in part(name, dict).items() if is_count(best)}

    dailies = []
    for found in part("dailies", list):
        with suppress(RefusalError):
            dailies.append(SOLVE.current(as_document(found)))
    return Records(
        seconds=bests("seconds"),
        moves=bests("moves"),
        pictures=frozenset(filter(is_count, part("pictures", list))),
        days=dict(filter(is_day, part("days", list))),
        late_days=frozenset(filter(is_count, part("late_days", list))),
        speed_ms=bests("speed_ms"),
        dailies=tuple(solve for solve in dailies if solve.deal.day),
    )


def _read(document: Document) -> Records:
    """Refuses the document if salvaging it would drop anything."""
    value(document, "seconds", dict)
    records = _salvage(document)
    for name, kept in records._asdict().items():
        found = document.get(name, [])
        if not isinstance(found, dict | list) or len(found) != len(kept):
            raise bad_field(name)
    return records


def _with_late_days(document: Document) -> Document:
    """Version 1 to 2."""
    return document | {"late_days": []}


def _cached(records: Records, document: Document) -> Cached:
    log_id, last_order = value(document, "log_id", str, ""), count_if_any(document, "last_order")
    return Cached(records, log_id, last_order or 0)


def _write_cached(cached: Cached) -> Document:
    return _write(cached.records) | {"log_id": cached.log_id, "last_order": cached.last_order}


def _read_head(document: Document) -> Head:
    remainder = RECORDS.current(value(document, "remainder", dict))
    unknown = unknown_fields(document, {"version", *Head._fields})
    return Head(value(document, "id", str), count(document, "revision"), remainder, unknown)


def _write_head(head: Head) -> Document:
    return with_unknown(head._asdict() | {"remainder": RECORDS.versioned(head.remainder)})


RECORDS = Format(_read, _write, [_with_late_days])
CACHED = Format(
    lambda document: _cached(_read(document), document),
    _write_cached,
    [_with_late_days],
    lambda document: _cached(_salvage(document), document),
)
HEAD = Format(_read_head, _write_head)
