"""From each form of a board to its numbers, row by row. Whether they are a board is not judged."""

import re
from contextlib import suppress

from tessel.core.notation.board_lines import (
    SIZE,
    Line,
    LineKind,
    is_first_row,
    packed_in,
    read_line,
    size_on,
)
from tessel.core.notation.board_words import (
    Rows,
    is_gap,
    rows_of,
    spreadsheet_rows,
    tidied,
    tile_of,
    words_of,
)
from tessel.core.notation.link_fields import fields_of
from tessel.core.notation.scrambles import USUAL_SIZE, scrambled
from tessel.core.puzzle.board import GAP, SIZES
from tessel.core.refusal import Cause, RefusalError

_CELL_COUNTS = [size * size for size in SIZES]
_TATHAM = re.compile(rf"\W*{SIZE}\s*([:#])")
_BEFORE_MOVES = re.compile(r"\W*(\d+)(?:\s*[xX×]\s*(\d+))?\s*([.):]?)")
_ONE_CHARACTER = re.compile(r"[0-9a-f_.x-]", re.IGNORECASE)
_INDEX = re.compile(r"\W*(\d+)([^\w-]+)")


def read_cells(text: str) -> list[int]:
    # A text that is a board as it stands has nothing around it, whatever its punctuation.
    if cells := bare_cells(text):
        return cells
    lines = [line for line in map(read_line, text.splitlines()) if line.kind != LineKind.BLANK]
    while len(lines) > 1 and lines[0].kind == LineKind.TITLE:
        if is_first_row(lines[0].text, len(words_of(lines[1].text)), len(lines) - 1):
            break
        del lines[0]
    size = _take_size(lines)
    kinds = {line.kind for line in lines}
    if len(lines) > 1 and kinds & {LineKind.LINK, LineKind.SCRAMBLE}:
        raise RefusalError(Cause.SEVERAL_BOARDS)
    if LineKind.LINK in kinds:
        return _linked(lines[0].text)
    if LineKind.SCRAMBLE in kinds:
        return _scrambled(lines[0].text, size)
    return _listed([line.text for line in lines], size)


def bare_cells(text: str) -> list[int] | None:
    """The numbers, if the text is each tile of a board once and punctuation."""
    with suppress(RefusalError):
        size, tiles = _split_game_id(tidied(text))
        cells = _cells(rows_of(tiles), size)
        if _is_full_set(cells):
            return cells
    return None


def with_gap(cells: list[int]) -> list[int]:
    """The numbers with 0 for a gap that was written as the number of cells."""
    gap = GAP if GAP in cells else len(cells)
    return [GAP if tile == gap else tile for tile in cells]


def _is_full_set(cells: list[int]) -> bool:
    return len(cells) in _CELL_COUNTS and sorted(with_gap(cells)) == list(range(len(cells)))


def _take_size(lines: list[Line]) -> int | None:
    """Removes a first line that gives the size."""
    if len(lines) < 2 or not (size := size_on(lines[0].text)):
        return None
    if len(lines) in _CELL_COUNTS and all(len(words_of(line.text)) == 1 for line in lines):
        return None  # A tile on each line.
    del lines[0]
    return _supported(*size)


def _linked(fragment: str) -> list[int]:
    fields = fields_of(fragment)
    if "board" not in fields:
        raise RefusalError(Cause.LINK_WITHOUT_BOARD)
    return read_cells(fields["board"])


def _scrambled(text: str, size: int | None) -> list[int]:
    if before := _BEFORE_MOVES.match(text):
        number, rows, mark = int(before[1]), before[2], before[3]
        if rows or mark == ":":
            size = _supported(number, int(rows or number))
        elif not (mark or size) and number in SIZES and number != USUAL_SIZE:
            raise RefusalError(Cause.SIZE_OR_INDEX, number=number)
        text = text[before.end() :]
    return list(scrambled(words_of(text), size or USUAL_SIZE))


def _listed(lines: list[str], size: int | None) -> list[int]:
    if table := spreadsheet_rows(lines):
        return _cells(table, size)
    text = _without_full_stop("\n".join(lines))
    if len(lines) == 1 and (cells := _after_index(text)):
        return _cells([list(map(str, cells))], size)
    declared, text = _split_game_id(text)
    return _cells(_unpacked(text) or rows_of(text), declared or size)


def _without_full_stop(text: str) -> str:
    """The text without the dots that end its sentence, unless they are the only gap."""
    words = words_of(text)
    while len(words) > 1 and not words[-1].strip("."):
        dots = words.pop()
        if not (any(map(is_gap, reversed(words))) or len(words) in _CELL_COUNTS):
            break
        text = text[: text.rindex(dots)]
    return text


def _after_index(line: str) -> list[int] | None:
    """The board that follows a number, as in Korf's list."""
    index = _INDEX.match(line)
    # `4:1,2,…` is a game ID, and `4#…` a seed.
    if not index or index[2] in (":", "#"):
        return None
    number, mark, rest = int(index[1]), index[2], line[index.end() :]
    cells = bare_cells(rest)
    if not cells or GAP not in cells:
        return None
    marks = re.findall(r"(?<=\d)\W+(?=\d)", rest)
    if number == cells[-1] and marks[-1:] == [mark]:
        raise RefusalError(Cause.INDEX_OR_TILE, number=number)
    return cells


def _unpacked(text: str) -> Rows | None:
    """The rows of a board that has one character a tile, in decimal or hexadecimal."""
    words, packed = words_of(text), packed_in(text)
    if packed and (packed == "".join(words) or len(words_of(text.replace(packed, ""))) <= 1):
        rows = [packed if len(packed) in _CELL_COUNTS else packed.rstrip(".")]
    elif len(words) == 16 and all(map(_ONE_CHARACTER.fullmatch, words)):
        rows = ["".join(row) for row in rows_of(text)]
    else:
        return None
    if len("".join(rows)) not in _CELL_COUNTS:
        return None
    return [[mark if is_gap(mark) else str(int(mark, 16)) for mark in row] for row in rows]


def _split_game_id(text: str) -> tuple[int | None, str]:
    """The size that starts a game ID of Tatham's, if any, and the rest."""
    header = _TATHAM.match(text)
    if not header:
        return None, text
    columns, rows, mark = header.groups()
    if mark == "#":
        raise RefusalError(Cause.TATHAM_SEED)
    return _supported(int(columns), int(rows or columns)), text[header.end() :]


def _cells(rows: Rows, size: int | None) -> list[int]:
    cells = [tile_of(word) for row in rows for word in row]
    if not cells:
        raise RefusalError(Cause.NO_TILES)
    if len(rows) > 1:
        _check_rows(rows)
    if size and len(cells) != size**2:
        raise RefusalError(Cause.NOT_AS_DECLARED, size=size, cells=size**2, count=len(cells))
    return cells


def _check_rows(rows: Rows) -> None:
    if all(_is_full_set(list(map(tile_of, row))) for row in rows):
        raise RefusalError(Cause.SEVERAL_BOARDS)
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, start=1):
        if width != usual:
            raise RefusalError(
                Cause.RAGGED_ROWS,
                row=number,
                width=width,
                usual_row=widths.index(usual) + 1,
                usual_width=usual,
            )
    _supported(usual, len(rows))


def _supported(columns: int, rows: int) -> int:
    if columns != rows or rows not in SIZES:
        raise RefusalError(Cause.UNSUPPORTED_SIZE, columns=columns, rows=rows)
    return rows
