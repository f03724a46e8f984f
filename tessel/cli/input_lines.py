"""The lines of a file or a pipe, read so that no input can fill the memory."""

import codecs
import io
from collections.abc import Iterator
from queue import Empty, Queue
from threading import Thread
from typing import Final

from tessel.core.notation.boards import LONGEST_TEXT

PAUSE: Final = None
"""Stands among the lines where whoever writes them has stopped, perhaps to wait for an answer."""

_PAUSE_SECONDS = 0.25
_LONGEST_SKIPPED_LINE = 1_000_000


class NotBoardsError(Exception):
    """The input is of a kind that is not worth reading further."""


def lines_of(file: io.FileIO) -> Iterator[str | None]:
    """Each line, cut to just over the longest that a board can be. Closes the file."""
    try:
        yield from _lines(file) if file.seekable() else _with_pauses(_lines(file))
    except NotBoardsError:
        yield PAUSE  # So that the board before the fault is still answered.
        raise


def _lines(file: io.FileIO) -> Iterator[str]:
    with io.BufferedReader(file) as data:
        # Windows PowerShell writes files as UTF-16.
        wide = data.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        with io.TextIOWrapper(data, "utf-16" if wide else "utf-8-sig", errors="replace") as text:
            while line := text.readline(LONGEST_TEXT + 1):
                if "\0\0\0\0" in line or ("\0" in line and "\ufffd" in line):
                    raise NotBoardsError("This is not text.")
                if len(line) > LONGEST_TEXT and not line.endswith("\n"):
                    _skip_line(text)
                yield line


def _skip_line(text: io.TextIOWrapper) -> None:
    rest = text.readline(_LONGEST_SKIPPED_LINE)
    if len(rest) == _LONGEST_SKIPPED_LINE and not rest.endswith("\n"):
        raise NotBoardsError(
            f"A line is over {_LONGEST_SKIPPED_LINE:,} characters, too long to be a board."
        )


def _with_pauses(lines: Iterator[str]) -> Iterator[str | None]:
    # A thread, because Windows cannot wait on a pipe with a timeout.
    arrivals: Queue[str | Exception] = Queue(maxsize=100)

    def read() -> None:
        try:
            for line in lines:
                arrivals.put(line)
            arrivals.put("")
        except Exception as error:
            arrivals.put(error)

    Thread(target=read, daemon=True).start()
    while True:
        try:
            arrival = arrivals.get(timeout=_PAUSE_SECONDS)
        except Empty:
            yield PAUSE
            continue
        if isinstance(arrival, Exception):
            raise arrival
        if not arrival:
            return
        yield arrival
