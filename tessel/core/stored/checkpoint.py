"""The summary of all but the newest solves. It is a cache, so it has no migrations."""

import json
from typing import NamedTuple
from zlib import crc32

from tessel.core.records.summary import Series, SpeedSession, Summary
from tessel.core.stored.document import encode
from tessel.core.stored.records import RECORDS

_VERSION = 1  # Raise it when the fold changes, and every player's solves are counted again.


class Checkpoint(NamedTuple):
    summary: Summary = Summary()
    rows: int = 0
    through: str = ""
    """The key of the last row that it has counted."""


def write_checkpoint(checkpoint: Checkpoint) -> str:
    records, series, sessions, games, repeats, last_order = checkpoint.summary
    parts = RECORDS.versioned(records), dict(series), dict(sessions), games, sorted(repeats)
    text = encode([*parts, last_order, checkpoint.rows, checkpoint.through])
    return f"{_seal(text)} {text}"


def read_checkpoint(sealed: str) -> Checkpoint:
    """An empty one, unless this version wrote it and it is whole."""
    seal, _, text = sealed.partition(" ")
    if seal != _seal(text):
        return Checkpoint()
    records, series, sessions, games, repeats, last_order, rows, through = json.loads(text)
    summary = Summary(
        RECORDS.current(records),
        {name: Series(tuple(recent), *rest) for name, (recent, *rest) in series.items()},
        {name: SpeedSession(*fields) for name, fields in sessions.items()},
        tuple(games),
        frozenset(repeats),
        last_order,
    )
    return Checkpoint(summary, rows, through)


def _seal(text: str) -> str:
    return f"{_VERSION}:{crc32(text.encode(errors='replace'))}"
