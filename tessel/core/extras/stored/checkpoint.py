"""The summary of all but the newest solves. It is a cache, so it has no migrations."""

import json
from zlib import crc32

from tessel.core.records.summary import Series, SpeedSession, Summary
from tessel.core.stored.document import encode
from tessel.core.stored.records import RECORDS

_VERSION = 3  # Raise it when the fold changes, and every player's solves are counted again.


def write_checkpoint(summary: Summary) -> str:
    records, series, sessions, games, repeats, *rest = summary
    text = encode(
        [RECORDS.versioned(records), dict(series), dict(sessions), games, [*repeats], *rest]
    )
    return f"{crc32(text.encode(), _VERSION)} {text}"


def read_checkpoint(sealed: str) -> Summary:
    """An empty one, unless this version wrote it and it is whole."""
    seal, _, text = sealed.partition(" ")
    if seal != str(crc32(text.encode(), _VERSION)):
        return Summary()
    records, series, sessions, games, repeats, *rest = json.loads(text)
    return Summary(
        RECORDS.current(records),
        {name: Series(tuple(times), *more) for name, (times, *more) in series.items()},
        {name: SpeedSession(tuple(keys), *more) for name, (keys, *more) in sessions.items()},
        tuple(games),
        frozenset(repeats),
        *rest,
    )
