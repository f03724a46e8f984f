"""Where the boards of `tessel solve` come from: arguments, files and standard input."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from tessel.cli.board_finder import PAUSE, find_boards
from tessel.core.extras.notation import board_text
from tessel.core.extras.notation.board_text import is_cell
from tessel.core.extras.notation.boards import holds_board, read_board
from tessel.core.extras.notation.gap_home import GapHome
from tessel.core.puzzle.board import SIZES, Board

FAILED = 1
BAD_BOARD = 2

_LONGEST_LINE = 1_000_000
_CHUNK_BYTES = 2**16
_STANDARD_INPUT = "standard input"


class Entry(NamedTuple):
    source: str
    read: Callable[[GapHome], Board]


class Fault(NamedTuple):
    source: str
    message: str
    status: int = BAD_BOARD


class NotBoardsError(Exception):
    """The input is of a kind that is not worth reading further."""


def entries_of(arguments: list[str]) -> Iterator[Entry | Fault]:
    if _is_one_unquoted_board(arguments):
        yield Entry("arguments", partial(read_board, " ".join(arguments)))
        return
    for number, argument in enumerate(arguments or ["-"], start=1):
        if argument == "-":
            yield from _from_standard_input()
        elif _is_file_name(argument):
            yield from _from_file(argument)
        else:
            yield Entry(f"argument {number}", partial(read_board, argument))


def _is_one_unquoted_board(arguments: list[str]) -> bool:
    def is_piece(argument: str) -> bool:
        words = board_text.words_of(argument)
        is_row = len(words) <= max(SIZES) and all(is_cell(w) and len(w) <= 3 for w in words)
        is_move_or_size = re.fullmatch(r"(?i)[udlr]\d?|\d[x×]\d:?", board_text.cleaned(argument))
        return (is_row and "\n" not in argument) or bool(is_move_or_size)

    if len(arguments) < 2 or all(map(os.path.lexists, arguments)):
        return False
    is_one = holds_board(" ".join(arguments)) and not any(map(holds_board, arguments))
    return is_one or all(map(is_piece, arguments))


def _is_file_name(argument: str) -> bool:
    if os.path.lexists(argument):
        return True
    # A file that is missing should be reported as one, and not as a bad board.
    line = board_text.cleaned(argument)
    if "\n" in argument or board_text.LINK.match(line):
        return False
    return board_text.is_title(line) or bool(re.search(r"(?i)\.[a-z]{2,}$", argument))


def _from_standard_input() -> Iterator[Entry | Fault]:
    if sys.stdin is None:
        yield Fault(_STANDARD_INPUT, "It is closed.", FAILED)
        return
    if sys.stdin.isatty() and sys.stderr:
        print("Type a board on each line. Ctrl+C stops.", file=sys.stderr)
    yield from _read(sys.stdin.fileno(), _STANDARD_INPUT, "")


def _from_file(name: str) -> Iterator[Entry | Fault]:
    shown = name if name.isprintable() else repr(name)
    entries = _read(name, shown, f"{shown}: ")
    yield next(entries, Fault(shown, "There is no board in this file."))
    yield from entries


def _read(file: str | int, name: str, prefix: str) -> Iterator[Entry | Fault]:
    try:
        with open(file, "rb", closefd=isinstance(file, str)) as data:
            for number, text in find_boards(_lines_of(data)):
                yield Entry(f"{prefix}line {number}", partial(read_board, text))
    except NotBoardsError as error:
        yield Fault(name, str(error))
    except FileNotFoundError:
        yield Fault(name, "There is no such file, and this is not a board.")
    except IsADirectoryError:
        yield Fault(name, "This is a folder. Name the files in it.")
    except OSError as error:
        yield Fault(name, f"{error.strerror}.", FAILED)


def _lines_of(data: io.BufferedReader) -> Iterator[str | None]:
    """Each line, and a pause wherever a pipe or a terminal has sent no more for now."""
    start = data.peek()
    if not start:  # A terminal gives its end only once.
        return
    chunks = iter(partial(data.read1, _CHUNK_BYTES), b"")
    unfinished = ""
    for chunk in codecs.iterdecode(chunks, json.detect_encoding(start), errors="replace"):
        # Text may have a stray NUL, but not two in a row, or one beside undecodable bytes.
        text, *binary = re.split("\0[\0\ufffd]", unfinished + chunk, maxsplit=1)
        *lines, unfinished = re.split(r"\r?\n|\r(?!\Z)", text)
        yield from lines
        is_endless = len(unfinished) > _LONGEST_LINE
        if binary or is_endless or not data.seekable():
            yield PAUSE
        if binary:
            raise NotBoardsError("This is not text.")
        if is_endless:
            raise NotBoardsError(
                f"A line is over {_LONGEST_LINE:,} characters, too long to be a board."
            )
    yield unfinished
