"""`tessel solve`: boards in, one line out for each."""

import argparse
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tessel.api import solve
from tessel.cli.board_sources import FAILED, Entry, Fault, entries_of
from tessel.core.extras.notation.gap_home import GapHome
from tessel.core.extras.text.refusals import refusal_text
from tessel.core.refusal import Cause, RefusalError
from tessel.solver.tables import TablesError

_CLOSED_PIPE = 141  # What a shell reports of a program that SIGPIPE ended.
_ADVICE = {
    Cause.REACHES_GAP_FIRST: " Try --goal gap-first.",
    Cause.REACHES_GAP_LAST: " Try --goal gap-last.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "boards",
        nargs="*",
        metavar="BOARD|FILE",
        help="a board such as '1 2 3/4 5 6/0 7 8', or a file of boards; default: standard input",
    )
    parser.add_argument("--quick", action="store_true", help="settle for nearly the shortest")
    parser.add_argument(
        "--goal",
        choices=[gap_home.value for gap_home in GapHome],
        default=GapHome.LAST.value,
        help="where the gap ends; most papers put it first; default: %(default)s",
    )
    parser.epilog = "Prints each board's length, its moves, and 'shortest' (proved) or 'found'."
    parser.set_defaults(run=run)


def shielded(arguments: list[str]) -> list[str]:
    """Put a space before each board that starts with its gap, or it would pass for an option."""
    return [f" {text}" if re.match(r"-+[^\w-]", text) else text for text in arguments]


def run(options: argparse.Namespace) -> int:
    if sys.stdout is None:
        _complain("Standard output is closed.")
        return FAILED
    try:
        return _solve_each(entries_of(options.boards), options.quick, GapHome(options.goal))
    except TablesError as error:
        _complain(f"{error} Reinstall Tessel.")
        return FAILED
    except OSError as error:
        # Python flushes standard output as it exits, and would fail at it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _CLOSED_PIPE
        _complain(f"standard output: {error.strerror}.")
        return FAILED


def _solve_each(entries: Iterable[Entry | Fault], quick: bool, gap_home: GapHome) -> int:
    status = 0
    for number, entry in enumerate(entries, start=1):
        with _progress(f"Solving board {number}..."):
            outcome = _answer(entry, quick, gap_home) if isinstance(entry, Entry) else entry
        if isinstance(outcome, Fault):
            _complain(f"{outcome.source}: {outcome.message}")
            status = FAILED if status == FAILED else outcome.status
        else:
            print(outcome, flush=True)
    return status


def _answer(entry: Entry, quick: bool, gap_home: GapHome) -> str | Fault:
    try:
        board = entry.read(gap_home)
    except RefusalError as refusal:
        return Fault(entry.source, refusal_text(refusal) + _ADVICE.get(refusal.cause, ""))
    answer = solve(board, quick=quick, goal=gap_home.value)
    return f"{answer.length}\t{answer.moves}\t{'shortest' if answer.shortest else 'found'}"


def _complain(message: str) -> None:
    if sys.stderr:
        print(f"tessel: {message}", file=sys.stderr)


@contextmanager
def _progress(message: str) -> Iterator[None]:
    def show(text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            print(text, end="\r", file=sys.stderr, flush=True)

    show(message)
    try:
        yield
    finally:
        show(" " * len(message))
