"""The file that Export writes and Import reads. The format is in docs/formats.md."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from tessel.core import documents, saves
from tessel.core.documents import DamagedError, NewerError, value
from tessel.core.records import Records, merged
from tessel.core.solves import Solve, records_of

LARGEST_FILE_MB = 32
_FORMAT = "tessel-records"


class BackupError(ValueError):
    """A file cannot be imported. The message names the cause."""


class Backup(NamedTuple):
    records: Records
    solves: list[Solve]


def write(backup: Backup) -> str:
    return documents.write(
        {
            "format": _FORMAT,
            "records": saves.write_records(backup.records),
            "solves": [saves.write_solve(solve) for solve in backup.solves],
        }
    )


def check_size(size: int) -> None:
    if size > LARGEST_FILE_MB * 1_000_000:
        raise BackupError(f"The file is over the limit of {LARGEST_FILE_MB} MB.")


def read(data: bytes) -> Backup:
    """All of the file, or a BackupError and none of it."""
    found = _parsed(data)
    if not isinstance(found, dict) or found.get("format") != _FORMAT:
        raise BackupError("The file is not an export from Tessel.")
    try:
        document = documents.current(found)
        records, whole = saves.read_records(value(document, "records", dict))
        if not whole:
            raise DamagedError("“records” holds something that is not a record")
        rows = enumerate(value(document, "solves", list), start=1)
        solves = [_solve(number, row) for number, row in rows]
    except NewerError as error:
        raise BackupError(f"The file is from a newer Tessel: {error}.") from error
    except DamagedError as error:
        raise BackupError(f"The file is damaged: {error}.") from error
    return Backup(merged(records, records_of(solves)), solves)


def additions(ours: Iterable[Solve], theirs: Iterable[Solve]) -> list[Solve]:
    """Their solves that we lack. Ours are never replaced, so importing twice changes nothing."""
    known = {solve.key for solve in ours}
    return list({solve.key: solve for solve in theirs if solve.key not in known}.values())


def _parsed(data: bytes) -> object:
    if not data.strip():
        raise BackupError("The file is empty.")
    try:
        return json.loads(data)  # Given bytes, it finds the encoding and skips a byte-order mark.
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BackupError(f"The file is not whole JSON: it breaks at {where}.") from error
    except (ValueError, RecursionError) as error:
        raise BackupError("The file is not JSON text.") from error


def _solve(number: int, row: object) -> Solve:
    if not isinstance(row, dict):
        raise DamagedError(f"solve {number} is not a JSON object")
    try:
        return saves.read_solve(row)
    except DamagedError as error:
        raise DamagedError(f"in solve {number}, {error}") from error
