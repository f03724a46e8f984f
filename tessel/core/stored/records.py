"""Bests and streaks: as an export has them, and as the head of the log and its cache do."""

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
    count_if_any,
    is_count,
    value,
)
from tessel.core.stored.solve import SOLVE

T = TypeVar("T")


class Head(NamedTuple):
    """The head of the log has its remainder. The cached copy has all of the records."""

    records: Records = Records()
    log_id: str = ""
    """A log that the browser has cleared begins again under another."""
    revision: int = 0
    last_order: int = 0
    """In the cached copy, that of the last solve."""
    unknown: str = ""


def _write(records: Records) -> Document:
    minis = {
        "mini_days": sorted(records.mini_days.items()),
        "late_minis": sorted(records.late_minis),
    }
    return {
        "seconds": dict(sorted(records.seconds.items())),
        "moves": dict(sorted(records.moves.items())),
        "pictures": sorted(records.pictures),
        "days": sorted(records.days.items()),
        "late_days": sorted(records.late_days),
        "speed_ms": dict(sorted(records.speed_ms.items())),
        "dailies": [*map(SOLVE.versioned, records.dailies)],
        **{name: days for name, days in minis.items() if days},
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
        mini_days=dict(filter(is_day, part("mini_days", list))),
        late_minis=frozenset(filter(is_count, part("late_minis", list))),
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


def _read_head(document: Document) -> Head:
    """Damage costs only the entries that have it. An earlier release's records have no log id."""
    revision, order = (count_if_any(document, name) or 0 for name in ("revision", "last_order"))
    return Head(_salvage(document), value(document, "log_id", str, ""), revision, order)


def _write_head(head: Head) -> Document:
    fields = head._asdict()
    return _write(fields.pop("records")) | fields


RECORDS = Format(_read, _write, [{"late_days": []}])
HEAD = Format(_read_head, _write_head, [{"late_days": []}], known=(*Records._fields, *Head._fields))
