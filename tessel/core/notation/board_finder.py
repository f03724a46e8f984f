"""Finds where each board of a text starts and ends. Whether it is a valid board is not judged.

A board is a single line, or rows that pile up until they make a square. Above it there may be
headings: titles, and then a line that gives its size.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from tessel.core.notation import board_text
from tessel.core.notation.board_text import CELL_COUNTS, FEWEST_TILES, LONGEST_TEXT, is_cell
from tessel.core.puzzle.board import SIZES

PAUSE: Final = None
"""Stands among the lines where their writer has stopped, perhaps to wait for an answer."""

# `3`, `3x3` or `3 3`. With spaces the two must be equal, as `1 x 3` is a row.
_SIZE_LINE = re.compile(r"\W*(\d\d?)(?:[xX×](\d\d?)|(?:\s*[xX×]\s*|[\s,;]+)\1)?[^\w.-]*")
_ONE_TILE = re.compile(r"\W*(?:(?:00+)?\d\d?(?:\.0*)?|[_.x×-]+|null|none)\W*", re.IGNORECASE)
_SIZE_AND_COUNT = re.compile(r"\W*(\d\d?)[\s,;]+(\1)[\s,;]+\d+\W*")


class WrittenBoard(NamedTuple):
    line_number: int
    text: str
    size: tuple[int, int] | None = None
    """The columns and rows, if a heading gave them."""


class _Line(NamedTuple):
    number: int
    text: str
    words: list[str]

    def is_board(self) -> bool:
        """Whether the line is all of a board, and so is never a row of one."""
        has_rows = len(self.words) >= FEWEST_TILES and len(board_text.rows_of(self.text)) > 1
        return has_rows or board_text.stands_alone(self.text)

    def is_long(self) -> bool:
        """Whether the line is too long for a row of any board. A game ID's `4:` does not count."""
        return len(self.words) > max(SIZES) + (":" in self.text)


def find_boards(lines: Iterable[str | None]) -> Iterator[WrittenBoard]:
    """A board ends at a line that cannot be part of it, or at a pause if it is whole."""
    draft, number, opening = _Draft(is_first=True), 0, ""
    for written in lines:
        if written is PAUSE:
            if draft.is_plainly_whole():
                yield draft.finished()
                draft = _Draft()
            continue
        number += 1
        if len(opening) <= LONGEST_TEXT:
            opening += f"{written}\n"
        if text := board_text.unwrapped(written):
            line = _Line(number, text, board_text.words_of(text))
            if not draft.takes(line):
                yield draft.finished()
                draft = _Draft()
            draft.add(line)

    if draft.is_first and "#" in opening and board_text.is_plain_board(opening):
        yield WrittenBoard(1, board_text.tidied(opening))  # The `#` started no comment after all.
    elif draft.rows or draft.heading:
        yield draft.finished()


class _Draft:
    """The lines of one board so far."""

    def __init__(self, is_first: bool = False) -> None:
        self.is_first = is_first
        self.heading: _Line | None = None
        self.size: tuple[int, int] | None = None
        self.rows: list[_Line] = []

    def takes(self, line: _Line) -> bool:
        rows = self.rows
        if not rows or self._lone_number():
            return True
        if rows[-1].is_board() or line.is_board() or self._ended_before(line):
            return False
        if _is_next_packed_row(rows, line):
            return True
        if board_text.is_title(line.text):  # Within a grid, it is a row with a slip in it.
            return not _is_whole(rows) and len(line.words) == len(rows[-1].words) > 1
        if _is_whole(rows) or line.is_long():
            return _make_a_larger_grid(rows, line)
        if _width(rows) == 1:
            return len(line.words) == 1 and is_cell(line.words[0])
        return len(rows) < min(SIZES) or not _SIZE_LINE.fullmatch(line.text)

    def add(self, line: _Line) -> None:
        # A lone number is a size, unless the next line shows that each line holds one tile.
        if (size := self._lone_number()) and not _ONE_TILE.fullmatch(line.text):
            self.heading, self.size = self.rows.pop(), (int(size[1]), int(size[1]))
        size = _SIZE_LINE.fullmatch(line.text)
        if self.is_first and not size:  # Further down, `3 3 2` is a row with a slip in it.
            size = _SIZE_AND_COUNT.fullmatch(line.text)
        if size and not self.rows and not _ONE_TILE.fullmatch(line.text):
            self.heading, self.size = line, (int(size[1]), int(size[2] or size[1]))
        elif not (self.rows or self.size or size) and board_text.is_title(line.text):
            self.heading = line
        elif len(_joined(self.rows)) <= LONGEST_TEXT:
            self.rows.append(line)

    def is_plainly_whole(self) -> bool:
        if len(self.rows) > 1 and _width(self.rows) == 1:  # Nine tiles may be the first of sixteen.
            return board_text.is_plain_board(_joined(self.rows))
        return bool(self.rows) and _is_whole(self.rows)

    def finished(self) -> WrittenBoard:
        if self.heading and (not self.rows or self._heading_is_a_row()):
            return WrittenBoard(self.heading.number, _joined([self.heading, *self.rows]))
        first = self.heading if self.heading and self.size else self.rows[0]
        return WrittenBoard(first.number, _joined(self.rows), self.size)

    def _lone_number(self) -> re.Match[str] | None:
        return _SIZE_LINE.fullmatch(self.rows[0].text) if len(self.rows) == 1 else None

    def _heading_is_a_row(self) -> bool:
        """Whether the heading is a row with a slip in it: the one that the grid lacks."""
        cells = sum(map(is_cell, self.heading.words)) if self.heading else 0
        return cells >= len(self.rows) == _width(self.rows) - 1 > 1

    def _ended_before(self, line: _Line) -> bool:
        """Whether the heading and the rows right below it are a grid, and a blank line follows."""
        last = self.rows[-1].number
        is_unbroken = self.heading is not None and last == self.heading.number + len(self.rows)
        return is_unbroken and line.number > last + 1 and self._heading_is_a_row()


def _is_whole(rows: list[_Line]) -> bool:
    """Whether the lines have the shape of a board."""
    if len(rows) == 1:
        return rows[0].is_long() or rows[0].is_board()
    if _width(rows) == 1:
        return len(rows) in CELL_COUNTS
    return len(rows) >= max(min(SIZES), _width(rows))


def _is_next_packed_row(rows: list[_Line], line: _Line) -> bool:
    """As `45_` is, after `123`."""
    lengths = {len(row.words[0]) if len(row.words) == 1 else 0 for row in (*rows, line)}
    return len(rows) < min(lengths) and lengths in ({3}, {4})


def _make_a_larger_grid(rows: list[_Line], line: _Line) -> bool:
    """Two boards hold the same numbers, and two rows of one grid do not."""
    old, new, last = _numbers(rows), _numbers([line]), rows[-1]
    if not new or len(old & new) > len(new) / 2 or len(old & new) >= len(old) / 2:
        return False
    marks = board_text.COLUMN_MARKS
    same_table = any(line.text.count(mark) == last.text.count(mark) > 0 for mark in marks)
    empty_cells = 1 if same_table else 0
    return abs(len(line.words) - _width(rows)) <= empty_cells or (line.is_long() and last.is_long())


def _joined(rows: list[_Line]) -> str:
    return "\n".join(row.text for row in rows)


def _width(rows: list[_Line]) -> int:
    # The middle width, so that one ragged row does not spill into the next board.
    return sorted(len(row.words) for row in rows)[len(rows) // 2]


def _numbers(rows: list[_Line]) -> set[str]:
    return {word.lstrip("0") for row in rows for word in row.words if is_cell(word)}
