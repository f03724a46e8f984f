"""Finds where each board of a file starts and ends. Reading a board is the core's job."""

from collections.abc import Iterable, Iterator
from math import isqrt
from typing import NamedTuple

from tessel.cli.input_lines import PAUSE
from tessel.core.notation.board_forms import bare_cells
from tessel.core.notation.board_lines import (
    FEWEST_CELLS,
    LineKind,
    is_first_row,
    packed_in,
    read_line,
    size_on,
)
from tessel.core.notation.board_words import CELL_MARKS, is_cell, rows_of
from tessel.core.notation.boards import LONGEST_TEXT
from tessel.core.puzzle.board import SIZES


class BoardText(NamedTuple):
    first_line: int
    text: str


class _Row:
    """A line, and what it shows of the board that it belongs to."""

    def __init__(self, number: int, written: str) -> None:
        self.number, self.written = number, written.removesuffix("\n") + "\n"
        self.kind, text = read_line(written)
        is_cut = len(written) > LONGEST_TEXT and not written.lstrip().startswith("#")
        is_garbled = self.kind == LineKind.BLANK and written.lstrip().startswith("\ufffd")
        if is_cut or is_garbled:
            self.kind = LineKind.CELLS  # To be refused, as it may have been a board.
        rows = rows_of(text)
        words = [word for row in rows for word in row]
        self.cells = {word.lstrip("0") for word in words if is_cell(word)}
        self.width = len(words)
        self.marks = sum(map(text.count, CELL_MARKS))
        self.is_size = bool(size_on(text))
        self.is_wide = self.width > max(SIZES) + (":" in text)  # `4:` starts a game ID.
        self.is_board = self.kind != LineKind.TITLE and (
            self.kind in (LineKind.LINK, LineKind.SCRAMBLE)
            or is_cut
            or is_garbled
            or bool(packed_in(text))
            or (len(rows) > 1 and self.width >= FEWEST_CELLS - 1)
            or (self.width == 1 and not self.cells and not self.is_size)
        )


class _Block:
    """The lines of one board so far."""

    def __init__(self, first: _Row, title: _Row | None) -> None:
        self.title = title
        self.first_line, self.text = first.number, ""
        self.rows: list[_Row] = []
        self.cells: set[str] = set()
        self.add(first)

    def add(self, row: _Row) -> None:
        if len(self.text) > LONGEST_TEXT:
            return
        if self._is_size_line() and (row.width > 1 or row.is_board):
            self.rows, self.cells = [], set()
        self.text += row.written
        self.rows.append(row)
        self.cells |= row.cells

    def takes(self, row: _Row) -> bool:
        last = self.rows[-1]
        if self._is_size_line():
            return True
        if last.is_board or row.is_board:
            return False
        if self._width() == 1:
            return row.width == 1 and bool(row.cells) and not (self.is_whole() and self._has(row))
        if row.kind == LineKind.TITLE:
            # Within a grid, it is a row with a slip in it.
            return not self.is_whole() and row.width == last.width
        if self.is_whole() or row.is_wide:
            return self._is_continued_by(row)
        return not (row.is_size and len(self.rows) >= min(SIZES))

    def is_whole(self) -> bool:
        """Whether these lines could be all of a board."""
        height = len(self.rows)
        if self.rows[0].is_board or (self.rows[0].is_wide and height == 1):
            return True
        if self._width() == 1:
            return height >= FEWEST_CELLS and isqrt(height) ** 2 == height
        return height >= max(min(SIZES), self._width())

    def board_text(self) -> BoardText:
        if self.title and is_first_row(self.title.written, self._width(), len(self.rows)):
            return BoardText(self.title.number, self.title.written + self.text)
        return BoardText(self.first_line, self.text)

    def _is_size_line(self) -> bool:
        return len(self.rows) == 1 and self.rows[0].is_size

    def _width(self) -> int:
        # The middle width, so that one ragged row does not spill into the next board.
        return sorted(row.width for row in self.rows)[len(self.rows) // 2]

    def _has(self, row: _Row) -> bool:
        return len(row.cells & self.cells) > len(row.cells) / 2

    def _is_continued_by(self, row: _Row) -> bool:
        """Two boards of one width hold the same numbers, and two rows of one grid do not."""
        last = self.rows[-1]
        same_table = row.marks == last.marks > 0 and abs(row.width - last.width) == 1
        lines_up = row.width == self._width() or same_table or (row.is_wide and last.is_wide)
        is_new = not self._has(row) and len(row.cells & self.cells) < len(self.cells) / 2
        return lines_up and is_new


def split_boards(lines: Iterable[str | None]) -> Iterator[BoardText]:
    """A board ends where the next line shows that it does, or at a pause if it looks whole."""
    block: _Block | None = None
    title: _Row | None = None
    number, opening, is_first = 0, "", True
    for written in lines:
        if written is PAUSE:
            if block and block.is_whole():
                yield block.board_text()
                block, is_first = None, False
            continue
        number += 1
        if len(opening) <= LONGEST_TEXT:
            opening += written
        row = _Row(number, written)
        if row.kind == LineKind.BLANK:
            continue
        if block and block.takes(row):
            block.add(row)
            continue
        if block:
            yield block.board_text()
            is_first = False
        if row.kind == LineKind.TITLE:
            block, title = None, row
        else:
            block, title = _Block(row, title), None

    if is_first and "#" in opening and len(opening) <= LONGEST_TEXT and bare_cells(opening):
        yield BoardText(1, opening)  # What looked like comments is all or part of the only board.
    elif block:
        yield block.board_text()
    elif title:
        # Words with no board below them are no title, and the reader says what is wrong with them.
        yield BoardText(title.number, title.written)
