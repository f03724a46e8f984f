"""The cached tally. If it cannot be read, it is worked out again from the solves."""

from typing import TypeVar

from tessel.core.records.averages import AVERAGES
from tessel.core.records.bests import Claim
from tessel.core.records.tally import Series, Tally
from tessel.core.stored.document import Document, Format, as_document, bad_field, count, value
from tessel.core.stored.records import RECORDS

T = TypeVar("T")


def _write(tally: Tally) -> Document:
    return {
        "rows": tally.rows,
        "last_key": tally.last_key,
        "records": RECORDS.versioned(tally.records),
        "struck": sorted(tally.struck),
        "recent_games": [*tally.recent_games],
        "repeats": sorted(tally.repeats),
        "series": {name: series._asdict() for name, series in tally.series.items()},
    }


def _read(document: Document) -> Tally:
    series = value(document, "series", dict)
    return Tally(
        {name: _read_series(as_document(found)) for name, found in series.items()},
        RECORDS.current(value(document, "records", dict)),
        frozenset(map(_read_claim, value(document, "struck", list))),
        count(document, "rows"),
        value(document, "last_key", str),
        _listed(document, "recent_games", str),
        frozenset(_listed(document, "repeats", str)),
    )


def _read_series(document: Document) -> Series:
    if len(value(document, "best_averages", list)) != len(AVERAGES):
        raise bad_field("best_averages")
    return Series(
        count(document, "solves"),
        _listed(document, "recent_ms", int),
        count(document, "rated_moves"),
        count(document, "pars"),
        value(document, "exact", bool),
        count(document, "best_ms"),
        _listed(document, "best_averages", int),
        count(document, "session"),
        count(document, "in_session"),
    )


def _listed(document: Document, name: str, kind: type[T]) -> tuple[T, ...]:
    found = value(document, name, list)
    if any(type(one) is not kind for one in found):
        raise bad_field(name)
    return tuple(found)


def _read_claim(found: object) -> Claim:
    match found:
        case [str("seconds" | "moves" as table), str(key), int(figure)]:
            return table, key, figure
    raise bad_field("struck")


def _with_repeats(document: Document) -> Document:
    """Version 1 to 2. A struck claim may be an unrecorded repeat, so such a tally starts again."""
    return _write(Tally()) if document.get("struck") else _write(Tally()) | document


def _with_sessions(document: Document) -> Document:
    """Version 2 to 3. Every solve so far was in the first session."""
    each = {name: as_document(found) for name, found in value(document, "series", dict).items()}
    added = {
        name: series | {"session": 0, "in_session": len(value(series, "recent_ms", list))}
        for name, series in each.items()
    }
    return document | {"series": added}


TALLY = Format(_read, _write, [_with_repeats, _with_sessions])
