"""The file that Export writes and Import reads."""

import json
from collections.abc import Iterable, Iterator

from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.journey.stars import MOST_STARS
from tessel.core.extras.session.intents import Earned
from tessel.core.extras.stored.spreadsheet import FIRST_COLUMN
from tessel.core.records.bests import Records, possible, unexplained
from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.document import (
    Document,
    as_document,
    bad_field,
    decode,
    encode,
    is_count,
    value,
    version_of,
)
from tessel.core.stored.records import RECORDS
from tessel.core.stored.solve import SOLVE

LARGEST_EXPORT_MB = 250  # A kilobyte for each solve of a full list. A usual one takes half of that.

EXPORT_NAME = "tessel-records.json"

_FORMAT = "tessel-records"
_VERSION = 2
# In a version 1 file, the records and the solves had no version of their own.
_UNVERSIONED = {"version": 1}


def write_export(records: Records, lines: Iterable[str], earned: Earned) -> str:
    """Each solve has a line to itself, so that a text editor can open the file."""
    bests = RECORDS.versioned(records._replace(dailies=()))
    journey = {name: found for name, found in earned._asdict().items() if found}
    head = encode({"version": _VERSION, "format": _FORMAT, "records": bests, **journey})[:-1]
    solves = ",\n".join(lines)
    return f'{head},"solves":[\n{solves}\n]}}\n'


def check_export_size(size: int) -> None:
    """A file is read into memory whole, so its size is checked before it is read."""
    if size > LARGEST_EXPORT_MB * 1_000_000:
        raise RefusalError(Cause.EXPORT_TOO_LARGE, limit=LARGEST_EXPORT_MB)


def read_export(data: bytes) -> tuple[Records, Iterator[Solve], Earned]:
    """Each solve is checked as it is taken, so that a long list need not be one long task."""
    document = _parsed(data)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise RefusalError(Cause.NOT_AN_EXPORT)
    version_of(document, _VERSION)
    solves = value(document, "solves", list)
    if len(solves) > MOST_SOLVES:
        raise RefusalError(Cause.TOO_MANY_SOLVES, limit=MOST_SOLVES)
    records = RECORDS.current(_UNVERSIONED | value(document, "records", dict))
    unchecked = (_read_solve(found, at) for at, found in enumerate(solves, start=1))
    return records, unchecked, _read_earned(document)


def remainder_of(records: Records, earned: Records) -> Records:
    """No solve in the file stands behind these bests, so no player could delete a false one."""
    if possible(remainder := unexplained(records, earned)) != remainder:
        raise RefusalError(Cause.IMPOSSIBLE_BEST)
    return remainder


def _parsed(data: bytes) -> object:
    try:
        return decode(data)
    except json.JSONDecodeError as error:
        if not (text := error.doc.lstrip()):
            raise RefusalError(Cause.EXPORT_EMPTY) from error
        if text.lstrip('"').startswith(FIRST_COLUMN):
            raise RefusalError(Cause.SPREADSHEET, name=EXPORT_NAME) from error
        if not text.startswith("{"):
            raise RefusalError(Cause.NOT_AN_EXPORT) from error
        raise RefusalError(Cause.BROKEN_JSON, line=error.lineno, column=error.colno) from error
    except ValueError as error:
        raise RefusalError(Cause.NOT_JSON) from error


def _read_solve(found: object, number: int) -> Solve:
    try:
        return SOLVE.current(_UNVERSIONED | as_document(found))
    except RefusalError as error:
        raise RefusalError(Cause.BAD_SOLVE, number=number, reason=error) from error


def _read_earned(document: Document) -> Earned:
    """A file from before the journey has neither field."""
    for name in Earned._fields:
        if not all(map(is_count, value(document, name, list, []))):
            raise bad_field(name)
    if len(stars := document.get("stars", [])) > len(PUZZLES) or max(stars, default=0) > MOST_STARS:
        raise bad_field("stars")
    return Earned(tuple(document.get("lessons", ())), tuple(stars))
