"""Finds where each board of a file starts and ends, so that a bad one spoils no other."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile
from typing import Final, NamedTuple

from tessel.core.extras.notation import board_text
from tessel.core.extras.notation.board_text import (
    LONGEST_TEXT,
    SIZE_LINE,
    is_cell,
    is_title,
    is_whole_board,
)
from tessel.core.extras.notation.boards import holds_board
from tessel.core.puzzle.board import SIZES

PAUSE: Final = None
"""Stands among the lines where their writer has stopped, perhaps to wait for an answer."""


class _Line(NamedTuple):
    number: int
    text: str
    words: list[str]


def find_boards(lines: Iterable[str | None]) -> Iterator[tuple[int, str]]:
    """Each board's text, with the number of its first line."""
    held: list[_Line] = []
    number, opening, found = 0, "", False
    for written in lines:
        line = None
        if written is not PAUSE:
            number += 1
            if len(opening) <= LONGEST_TEXT:
                opening += f"{written}\n"
            if not (text := board_text.cleaned(written)):
                continue
            line = _Line(number, text, board_text.words_of(text))
        if line and len(held) == 1 and is_title(held[0].text):
            held = []
        elif held and _ends_before(held, line):
            yield held[0].number, _joined(held)
            held, found = [], True
        if line and len(_joined(held)) <= LONGEST_TEXT:
            held.append(line)
    if not found and "#" in opening and holds_board(opening):
        yield 1, opening  # The `#` started no comment after all.
    elif held:
        yield held[0].number, _joined(held)


def _ends_before(held: list[_Line], line: _Line | None) -> bool:
    """Whether the board that is held ends before this line, or at this pause."""
    body = list(dropwhile(lambda row: board_text.may_be_title(row.text), held))
    if all(SIZE_LINE.fullmatch(row.text) for row in body) and len(body) < min(SIZES):
        return False
    rows = body[1:] if SIZE_LINE.fullmatch(body[0].text) else body
    width = sorted(len(row.words) for row in rows)[len(rows) // 2]  # One row may be ragged.
    if line and line.number > held[-1].number + 1 and len(held) > len(rows) and _is_square(held):
        return True  # What passed for a heading is the grid's first row, with a slip in it.
    if line and _is_next_row(body, line):
        return False
    if is_whole_board(rows[-1].text) or (width > 1 and len(rows) >= max(width, min(SIZES))):
        return True
    is_stranger = line and len(line.words) != width and (width == 1 or is_title(line.text))
    return bool(is_stranger or (line and is_whole_board(line.text))) or holds_board(_joined(held))


def _is_square(lines: list[_Line]) -> bool:
    widths = {len(line.words) for line in lines}
    return widths == {len(lines)} == {lines[-1].number - lines[0].number + 1} and len(lines) > 2


def _is_next_row(rows: list[_Line], line: _Line) -> bool:
    """Two boards hold the same numbers, and two rows of one grid do not."""
    old, new, last = _numbers(rows), _numbers([line]), rows[-1]
    is_same_table = any(line.text.count(mark) == last.text.count(mark) > 0 for mark in "\t|;,")
    is_as_wide = abs(len(line.words) - len(last.words)) <= is_same_table  # A cell may be empty.
    are_rows = all(is_cell(word) and len(word.lstrip("0")) < 5 for word in line.words + last.words)
    return is_as_wide and are_rows and 2 * len(old & new) < min(len(old), len(new) + 1)


def _numbers(lines: list[_Line]) -> set[str]:
    return {word.lstrip("0") for line in lines for word in line.words if is_cell(word)}


def _joined(lines: list[_Line]) -> str:
    return "\n".join(line.text for line in lines)
