"""The cached tally. If it cannot be read, it is worked out again from the solves."""

from tessel.core.records.averages import AVERAGES
from tessel.core.records.bests import Claim
from tessel.core.records.tally import Series, Tally
from tessel.core.stored.document import (
    Document,
    Format,
    as_document,
    bad_field,
    count,
    is_count,
    value,
)
from tessel.core.stored.records import RECORDS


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
        _texts(document, "recent_games"),
        frozenset(_texts(document, "repeats")),
    )


def _read_series(document: Document) -> Series:
    if len(value(document, "best_averages", list)) != len(AVERAGES):
        raise bad_field("best_averages")
    return Series(
        count(document, "solves"),
        _times(document, "recent_ms"),
        count(document, "rated_moves"),
        count(document, "pars"),
        value(document, "exact", bool),
        count(document, "best_ms"),
        _times(document, "best_averages"),
    )


def _times(document: Document, name: str) -> tuple[int, ...]:
    times = value(document, name, list)
    if not all(map(is_count, times)):
        raise bad_field(name)
    return tuple(times)


def _texts(document: Document, name: str) -> tuple[str, ...]:
    texts = value(document, name, list)
    if not all(isinstance(text, str) for text in texts):
        raise bad_field(name)
    return tuple(texts)


def _read_claim(found: object) -> Claim:
    match found:
        case [str("seconds" | "moves" as table), str(key), int(figure)]:
            return table, key, figure
    raise bad_field("struck")


def _with_repeats(document: Document) -> Document:
    """Version 1 to 2. A struck claim may be an unrecorded repeat, so such a tally starts again."""
    return _write(Tally()) if document.get("struck") else _write(Tally()) | document


TALLY = Format(_read, _write, [_with_repeats])
