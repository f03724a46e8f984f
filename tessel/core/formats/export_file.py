"""The file that Export writes and Import reads."""

from collections.abc import Iterable
from typing import NamedTuple

from tessel.core.formats.document import Document, Format, as_document, parse, value
from tessel.core.formats.stored_records import RECORDS
from tessel.core.formats.stored_solve import SOLVE
from tessel.core.records.bests import Records, merged, records_of
from tessel.core.records.solve import Solve
from tessel.core.refusal import Cause, RefusalError

LARGEST_FILE_MB = 32
_NAME = "tessel-records"


class Export(NamedTuple):
    records: Records
    solves: list[Solve]


def check_size(size: int) -> None:
    if size > LARGEST_FILE_MB * 1_000_000:
        raise RefusalError(Cause.EXPORT_TOO_LARGE, limit=LARGEST_FILE_MB)


def read_export(data: bytes) -> Export:
    """All of the file, or a refusal and none of it."""
    if not data.strip():
        raise RefusalError(Cause.EXPORT_EMPTY)
    document = parse(data)  # Given bytes, JSON finds the encoding and skips a byte-order mark.
    if document.get("format") != _NAME:
        raise RefusalError(Cause.NOT_AN_EXPORT)
    return EXPORT.from_document(EXPORT.migrated(document))


def additions(ours: Iterable[Solve], theirs: Iterable[Solve]) -> list[Solve]:
    """Their solves that we lack. Ours are never replaced, so importing twice changes nothing."""
    known = {solve.key for solve in ours}
    return list({solve.key: solve for solve in theirs if solve.key not in known}.values())


def _write(export: Export) -> Document:
    return {
        "format": _NAME,
        "records": RECORDS.to_document(export.records),
        "solves": [SOLVE.to_document(solve) for solve in export.solves],
    }


def _read(document: Document) -> Export:
    records = RECORDS.from_document(value(document, "records", dict))
    solves = [_solve(*row) for row in enumerate(value(document, "solves", list), start=1)]
    return Export(merged(records, records_of(solves)), solves)


def _solve(number: int, row: object) -> Solve:
    try:
        return SOLVE.from_document(as_document(row))
    except RefusalError as error:
        raise RefusalError(Cause.BAD_SOLVE, number=number, reason=error) from error


EXPORT = Format(_read, _write)
