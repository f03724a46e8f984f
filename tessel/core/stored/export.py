"""The file that Export writes and Import reads, both a piece at a time."""

from collections.abc import Iterable, Iterator

from tessel.core.records.bests import Records
from tessel.core.records.solve import MOST_SOLVES, Solve
from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.document import Document, as_document, encode, value, version_of
from tessel.core.stored.json_stream import ObjectStream
from tessel.core.stored.records import RECORDS
from tessel.core.stored.solve import SOLVE

# From version 2, the records and each solve carry their own versions. Before, all were version 1.
VERSION = 2
_UNVERSIONED = {"version": 1}
_NAME = "tessel-records"

EXPORT_END = "\n]}\n"


def export_start(records: Records) -> str:
    head = {"version": VERSION, "format": _NAME, "records": RECORDS.versioned(records)}
    return f'{encode(head).removesuffix("}")},"solves":['


def export_solves(solves: Iterable[Solve], written: int) -> str:
    """One a line, to follow the `written` solves that are in the file already."""
    lines = enumerate(map(SOLVE.write, solves), start=written)
    return "".join(f"{',' if before else ''}\n{line}" for before, line in lines)


class ExportReader:
    """Feed it the file, then no bytes, then ask for the records. Any of these may refuse."""

    def __init__(self) -> None:
        self._stream = ObjectStream("solves")
        self._head: Document = {}
        self._solves = 0

    def feed(self, data: bytes) -> Iterator[Solve]:
        for name, found in self._stream.feed(data):
            if name == "solves[]":
                yield self._solve(found)
            elif name in ("format", "version", "records", "solves"):
                self._head[name] = found
                if self._head.get("format", _NAME) != _NAME:
                    raise RefusalError(Cause.NOT_AN_EXPORT)
                if {"format", "version"} <= self._head.keys():
                    version_of(self._head, VERSION)

    def records(self) -> Records:
        if "format" not in self._head:
            raise RefusalError(Cause.NOT_AN_EXPORT)
        version_of(self._head, VERSION)
        value(self._head, "solves", list)
        return RECORDS.current(_UNVERSIONED | value(self._head, "records", dict))

    def _solve(self, found: object) -> Solve:
        self._solves += 1
        if self._solves > MOST_SOLVES:
            raise RefusalError(Cause.TOO_MANY_SOLVES, limit=MOST_SOLVES)
        try:
            return SOLVE.current(_UNVERSIONED | as_document(found))
        except RefusalError as error:
            raise RefusalError(Cause.BAD_SOLVE, number=self._solves, reason=error) from error
