"""The results that friends' links have brought."""

from tessel.core.extras.journey.stars import MOST_STARS
from tessel.core.extras.records.table import Line, Table
from tessel.core.puzzle.dates import LAST_DAY
from tessel.core.puzzle.deal import DATED, Kind
from tessel.core.stored.document import (
    Document,
    Format,
    as_document,
    bad_field,
    count,
    count_if_any,
    value,
)


def _read_line(document: Document) -> Line:
    if document.get("kind") not in DATED:
        raise bad_field("kind")
    kind = Kind(document["kind"])
    return Line(
        count(document, "day", LAST_DAY),
        kind,
        value(document, "name", str),
        value(document, "hinted", bool),
        count(document, "stars", MOST_STARS + 1) if kind is Kind.MINI else None,
        count_if_any(document, "seconds"),
        count_if_any(document, "moves"),
    )


def _read(document: Document) -> Table:
    return tuple(_read_line(as_document(found)) for found in value(document, "lines", list))


TABLE = Format(_read, lambda table: {"lines": [line._asdict() for line in table]})
