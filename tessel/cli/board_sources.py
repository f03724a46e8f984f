"""Where the boards of `tessel solve` come from: arguments, files and standard input."""

import io
import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from tessel.cli.board_splitter import split_boards
from tessel.cli.input_lines import NotBoardsError, lines_of
from tessel.core.notation.board_forms import bare_cells
from tessel.core.notation.board_lines import LineKind, read_line
from tessel.core.notation.board_words import is_cell, words_of
from tessel.core.notation.boards import LONGEST_TEXT
from tessel.core.puzzle.board import SIZES

FAILED = 1
BAD_BOARD = 2

_STANDARD_INPUT = "standard input"
_ONE_RUN_OR_SIZE = re.compile(r"[udlr]\d?|\d[x×]\d:?", re.IGNORECASE)
_FILE_ENDING = re.compile(r".*\.[a-z]{2,}", re.IGNORECASE)


class Entry(NamedTuple):
    source: str
    text: str


class Fault(NamedTuple):
    source: str
    message: str
    status: int


def entries_of(arguments: list[str]) -> Iterator[Entry | Fault]:
    if _is_one_unquoted_board(arguments):
        yield Entry("arguments", " ".join(arguments))
        return
    for number, argument in enumerate(arguments or ["-"], start=1):
        if argument == "-":
            yield from _from_standard_input()
        elif _is_file_name(argument):
            yield from _from_file(argument)
        else:
            yield Entry(f"argument {number}", argument)


def _is_one_unquoted_board(arguments: list[str]) -> bool:
    def is_piece(argument: str) -> bool:
        words = words_of(argument)
        is_row = len(words) <= max(SIZES) and all(is_cell(w) and len(w) <= 3 for w in words)
        return is_row or bool(_ONE_RUN_OR_SIZE.fullmatch(argument))

    if len(arguments) < 2 or any(map(_is_bare_board, arguments)):
        return False
    if _is_bare_board(" ".join(arguments)):
        return True
    return all(map(is_piece, arguments)) and not all(map(os.path.lexists, arguments))


def _is_bare_board(text: str) -> bool:
    return len(text) <= LONGEST_TEXT and bool(bare_cells(text))


def _is_file_name(argument: str) -> bool:
    if _is_bare_board(argument):
        return False
    if os.path.lexists(argument):
        return True
    if "\n" in argument or len(argument) > LONGEST_TEXT:
        return False
    kind = read_line(argument).kind
    return kind == LineKind.TITLE or (
        kind != LineKind.LINK and bool(_FILE_ENDING.fullmatch(argument))
    )


def _from_standard_input() -> Iterator[Entry | Fault]:
    if sys.stdin is None:
        yield Fault(_STANDARD_INPUT, "It is closed.", FAILED)
        return
    if sys.stdin.isatty() and sys.stderr:
        print("Type a board on each line. Ctrl+C stops.", file=sys.stderr)
    yield from _read(sys.stdin.fileno(), _STANDARD_INPUT, "")


def _from_file(name: str) -> Iterator[Entry | Fault]:
    shown = name if name.isprintable() else repr(name)
    is_empty = True
    for entry in _read(name, shown, f"{shown}: "):
        is_empty = False
        yield entry
    if is_empty:
        yield Fault(shown, "There is no board in this file.", BAD_BOARD)


def _read(file: str | int, name: str, prefix: str) -> Iterator[Entry | Fault]:
    try:
        lines = lines_of(io.FileIO(file, closefd=isinstance(file, str)))
        for board in split_boards(lines):
            yield Entry(f"{prefix}line {board.first_line}", board.text)
    except NotBoardsError as error:
        yield Fault(name, str(error), BAD_BOARD)
    except FileNotFoundError:
        yield Fault(name, "There is no such file, and this is not a board.", BAD_BOARD)
    except IsADirectoryError:
        yield Fault(name, "This is a folder. Name the files in it.", BAD_BOARD)
    except OSError as error:
        yield Fault(name, f"{error.strerror}.", FAILED)
