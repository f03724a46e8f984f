"""The words of a board's text, the rows that they stand in, and the tile that each one names."""

import re
from typing import TypeAlias

from tessel.core.puzzle.board import GAP
from tessel.core.refusal import Cause, RefusalError

Rows: TypeAlias = list[list[str]]

CELL_MARKS = "\t|;,"
"""What spreadsheets and tables put between cells."""

_LONGEST_ECHO = 8
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_BORDER = re.compile(r"^[ \t|+:=-]*(?:---|===)[ \t|+:=-]*$", re.MULTILINE)
_WHOLE_DECIMAL = re.compile(r"(?<![\d.])(\d+)\.0+(?![\d.])")  # A spreadsheet's 5.0.
_EXPONENT = re.compile(r"(?<![\w.])\d(?:\.\d+)?[eE]\+0?[01]\b")  # NumPy's 1.20e+01.
# After a digit, a dash or a dot is punctuation. By itself it is the gap.
_PUNCTUATION = re.compile(r"(?<=\d)[.-]")
_WORD = re.compile(r"[\w.×-]+")
_GAP_MARK = re.compile(r"[_.x×-]+", re.IGNORECASE)
_NUMBER = re.compile(r"0*(\d{1,3})")
_ROW_ENDS = (r"[/\\]", r"[\])}]", r"\n", r";", r"\|")


def tidied(text: str) -> str:
    """The text with one kind of line end and of dash, and without a table's borders."""
    lines = "\n".join(text.replace("\ufeff", "").splitlines())
    return _BORDER.sub("", _DASHES.sub("-", lines))


def words_of(text: str) -> list[str]:
    text = _EXPONENT.sub(lambda number: str(float(number[0])), text)
    return _WORD.findall(_PUNCTUATION.sub(" ", _WHOLE_DECIMAL.sub(r"\1", text)))


def rows_of(text: str) -> Rows:
    """The words by row. A flat list is one row."""
    for row_end in _ROW_ENDS:
        rows = [words for part in re.split(row_end, text) if (words := words_of(part))]
        # A mark that follows every tile separates tiles, not rows.
        if len(rows) > 1 and any(len(row) > 1 for row in rows):
            return rows
    return [words_of(text)]


def spreadsheet_rows(lines: list[str]) -> Rows | None:
    """The rows of a square table that is full but for one empty cell, which is the gap."""
    for mark in CELL_MARKS:
        table = [dict(enumerate(map(words_of, line.split(mark)))) for line in lines]
        columns = sorted({column for row in table for column, words in row.items() if words})
        cells = [[row.get(column, []) for column in columns] for row in table]
        counts = [len(words) for row in cells for words in row]
        is_square = len(columns) == len(lines) and all(columns[-1] in row for row in table)
        if is_square and counts.count(0) == 1 and max(counts) == 1:
            return [[words[0] if words else str(GAP) for words in row] for row in cells]
    return None


def is_cell(word: str) -> bool:
    """Whether the word is a number or a gap, on a board of whatever size."""
    return word.isdecimal() or bool(_GAP_MARK.fullmatch(word))


def is_gap(word: str) -> bool:
    return not word.strip("0") or bool(_GAP_MARK.fullmatch(word))


def tile_of(word: str) -> int:
    if is_gap(word):
        return GAP
    if number := _NUMBER.fullmatch(word):
        return int(number[1])
    raise RefusalError(Cause.NOT_A_TILE, text=echo(word))


def echo(word: str) -> str:
    """As much of the word as a refusal repeats."""
    return word if len(word) <= _LONGEST_ECHO else f"{word[:_LONGEST_ECHO]}…"
