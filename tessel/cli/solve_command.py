"""`tessel solve`: boards in, one line out for each."""

import argparse
import codecs
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tessel.api import BoardError, solve
from tessel.core.formats.notation import count_cells, is_blank
from tessel.core.puzzle.board import SIZES
from tessel.solver.tables import TablesError

_BAD_BOARD = 2
_CLOSED_PIPE = 141  # What a shell reports of a program that SIGPIPE ended.


class _Entry(NamedTuple):
    source: str
    text: str


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "boards",
        nargs="*",
        metavar="BOARD",
        help="such as '1 2 3/4 5 6/0 7 8'; default: one a line from standard input",
    )
    parser.add_argument("--quick", action="store_true", help="settle for nearly the shortest")
    parser.epilog = "Prints each board's length, its moves, and 'shortest' (proved) or 'found'."
    parser.set_defaults(run=run)


def shielded(arguments: list[str]) -> list[str]:
    """Put a space before each board that starts with its gap, or it would pass for an option."""
    return [f" {text}" if re.match(r"-+[^\w-]", text) else text for text in arguments]


def run(options: argparse.Namespace) -> int:
    from_input = options.boards in ([], ["-"])
    try:
        entries = _from_lines(_input_lines()) if from_input else _from_arguments(options.boards)
        return _solve_each(entries, options.quick)
    except TablesError as error:
        print(f"tessel: {error} Reinstall Tessel.", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python flushes standard output as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE


def _solve_each(entries: Iterable[_Entry], quick: bool) -> int:
    status = 0
    for number, entry in enumerate(entries, start=1):
        try:
            with _progress(f"Solving board {number}..."):
                answer = solve(entry.text, quick=quick)
        except BoardError as error:
            print(f"tessel: {entry.source}: {error}", file=sys.stderr)
            status = _BAD_BOARD
        else:
            verdict = "shortest" if answer.shortest else "found"
            print(answer.length, answer.moves, verdict, sep="\t", flush=True)
    return status


@contextmanager
def _progress(message: str) -> Iterator[None]:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(text, end="\r", file=sys.stderr, flush=True)

    show(message)
    try:
        yield
    finally:
        show(" " * len(message))


def _from_arguments(arguments: list[str]) -> list[_Entry]:
    if len(arguments) > 1 and all(count_cells(text) <= max(SIZES) for text in arguments):
        return [_Entry("arguments", " ".join(arguments))]  # One board, typed without quotes.
    return [_Entry(f"argument {number}", text) for number, text in enumerate(arguments, start=1)]


def _input_lines() -> Iterable[str]:
    if sys.stdin.isatty():
        print("Type a board on each line. Ctrl+C stops.", file=sys.stderr)
    stream = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    # Windows PowerShell writes files as UTF-16.
    wide = stream.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace")


def _from_lines(lines: Iterable[str]) -> Iterator[_Entry]:
    """A board for each line, except that lines as short as a row are gathered into a grid."""
    rows: list[_Entry] = []
    for number, line in enumerate(lines, start=1):
        if is_blank(line):
            continue
        entry = _Entry(f"line {number}", line)
        is_row = 0 < count_cells(line) <= max(SIZES)
        if is_row:
            rows.append(entry)
        if rows and (not is_row or _is_whole_grid(rows)):
            yield _joined(rows)
            rows = []
        if not is_row:
            yield entry
    if rows:
        yield _joined(rows)


def _is_whole_grid(rows: list[_Entry]) -> bool:
    widths = [count_cells(row.text) for row in rows]
    # The middle width, so that one ragged row does not spill into the next board.
    return len(rows) >= max(min(SIZES), sorted(widths)[len(rows) // 2])


def _joined(rows: list[_Entry]) -> _Entry:
    return _Entry(rows[0].source, "".join(row.text for row in rows))
