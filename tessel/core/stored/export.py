"""The file that Export writes and Import reads."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from tessel.core.records.bests import Records, unexplained
from tessel.core.records.solve import MOST_SOLVES, Solve, in_order
from tessel.core.records.summary import summarised
from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.document import as_document, decode, encode, value, version_of
from tessel.core.stored.records import RECORDS
from tessel.core.stored.solve import SOLVE
from tessel.core.stored.spreadsheet import FIRST_COLUMN

LARGEST_EXPORT_MB = 250  # A kilobyte for each solve of a full list. A usual one takes half of that.

EXPORT_NAME = "tessel-records.json"

_FORMAT = "tessel-records"
_VERSION = 2
# In a version 1 file, the records and the solves had no version of their own.
_UNVERSIONED = {"version": 1}


class Export(NamedTuple):
    solves: list[Solve]
    earned: Records
    """By those solves."""
    remainder: Records
    """The rest of the file's records."""


def write_export(records: Records, solves: Iterable[Solve]) -> str:
    """Each solve has a line to itself, so that a text editor can open the file."""
    records = records._replace(dailies=())
    head = {"version": _VERSION, "format": _FORMAT, "records": RECORDS.versioned(records)}
    lines = ",".join(f"\n{SOLVE.write(solve)}" for solve in solves)
    return f'{encode(head).removesuffix("}")},"solves":[{lines}\n]}}\n'


def check_export_size(size: int) -> None:
    """A file is read into memory whole, so its size is checked before it is read."""
    if size > LARGEST_EXPORT_MB * 1_000_000:
        raise RefusalError(Cause.EXPORT_TOO_LARGE, limit=LARGEST_EXPORT_MB)


def read_export(data: bytes) -> Export:
    document = _parsed(data)
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise RefusalError(Cause.NOT_AN_EXPORT)
    version_of(document, _VERSION)
    solves = value(document, "solves", list)
    if len(solves) > MOST_SOLVES:
        raise RefusalError(Cause.TOO_MANY_SOLVES, limit=MOST_SOLVES)
    records = RECORDS.current(_UNVERSIONED | value(document, "records", dict))
    # An edited file may list a solve twice.
    solves = in_order(_read_solve(found, number) for number, found in enumerate(solves, start=1))
    earned = summarised(solves).records
    remainder = unexplained(records, earned)
    _check_possible(remainder)
    return Export(solves, earned, remainder)


def _check_possible(remainder: Records) -> None:
    """No solve stands behind these bests, so the player could never delete a false one."""
    # Only a 3×3 can be solved within a second.
    seconds = {key: best for key, best in remainder.seconds.items() if not key.startswith("3-")}
    for bests in (remainder.moves, seconds, remainder.speed_ms):
        if 0 in bests.values():
            raise RefusalError(Cause.IMPOSSIBLE_BEST)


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
