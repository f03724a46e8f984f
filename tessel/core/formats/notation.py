"""Boards and moves as people write them. See docs/notation.md."""

import re
from itertools import groupby

from tessel.core.puzzle.board import GAP, SIZES, Board, Run, checked, size_of
from tessel.core.puzzle.runs import read_runs, write_run
from tessel.core.refusal import Cause, RefusalError

LONGEST_TEXT = 2000

_LONGEST_ECHO = 8
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_RULE = re.compile(r"^[ \t|+:=-]*(?:---|===)[ \t|+:=-]*$", re.MULTILINE)  # A table's border.
_TATHAM = re.compile(r"\W*(\d{1,2})(?:\s*[x×]\s*(\d{1,2}))?\s*([:#])", re.IGNORECASE)
_WHOLE_DECIMAL = re.compile(r"(?<![\d.])(\d+)\.0+(?![\d.])")  # A spreadsheet's 5.0.
# After a digit, a dash or a dot is punctuation. By itself it is the gap.
_PUNCTUATION = re.compile(r"(?<=\d)[.-]")
_WORD = re.compile(r"[\w.×-]+")
_GAP_MARK = re.compile(r"[_.x×-]+", re.IGNORECASE)
_NUMBER = re.compile(r"0*(\d{1,3})")
_ROW_ENDS = (r"[/\\]", r"[\])}]", r"\n", r";", r"\|")


def read_board(text: str) -> Board:
    """The board in any spelling, or a refusal that names its cause."""
    if len(text) > LONGEST_TEXT:
        raise RefusalError(Cause.TEXT_TOO_LONG, limit=LONGEST_TEXT)
    declared, rows = _layout(text)
    cells = [_tile(word) for row in rows for word in row]
    if not cells:
        raise RefusalError(Cause.NO_TILES)
    if len(rows) > 1:
        _check_rows(rows)
    if declared and len(cells) != declared**2:
        raise RefusalError(
            Cause.NOT_AS_DECLARED, size=declared, cells=declared**2, count=len(cells)
        )
    return board_of(cells)


def board_of(cells: list[int]) -> Board:
    """The board with these numbers, where the gap is either 0 or the number of cells."""
    gap = GAP if GAP in cells else len(cells)
    return checked([GAP if tile == gap else tile for tile in cells])


def count_cells(text: str) -> int:
    """How many tiles and gaps the text names, whether or not they make a board."""
    words = _words(_tidied(text[:LONGEST_TEXT]))
    return sum(bool(_NUMBER.fullmatch(word) or _GAP_MARK.fullmatch(word)) for word in words)


def is_blank(text: str) -> bool:
    """Whether there is nothing here but the frame of a grid."""
    return len(text) <= LONGEST_TEXT and not re.search(r"[^\s\[\](){},;\"`]", _tidied(text))


def write_board(board: Board) -> str:
    size = size_of(board)
    rows = (board[start : start + size] for start in range(0, len(board), size))
    return "/".join(" ".join(map(str, row)) for row in rows)


def write_game_id(board: Board) -> str:
    """The board as Simon Tatham's Fifteen takes it."""
    size = size_of(board)
    return f"{size}x{size}:{','.join(map(str, board))}"


def write_moves(moves: str) -> str:
    """A game history, or one letter a move, at its most compact: `RR2D` becomes `R3D`."""
    return "".join(
        write_run(Run(direction, sum(run.length for run in runs)))
        for direction, runs in groupby(read_runs(moves), key=lambda run: run.direction)
    )


def _tidied(text: str) -> str:
    lines = "\n".join(text.replace("\ufeff", "").splitlines())
    return _RULE.sub("", _DASHES.sub("-", lines))


def _words(text: str) -> list[str]:
    return _WORD.findall(_PUNCTUATION.sub(" ", _WHOLE_DECIMAL.sub(r"\1", text)))


def _layout(text: str) -> tuple[int | None, list[list[str]]]:
    """The size that the text declares, if any, and its words by row. A flat list is one row."""
    text, declared = _tidied(text), None
    if header := _TATHAM.match(text):
        columns, rows, mark = header.groups()
        if mark == "#":
            raise RefusalError(Cause.TATHAM_SEED)
        declared = _supported(int(columns), int(rows or columns))
        text = text[header.end() :]
    for row_end in _ROW_ENDS:
        grid = [words for part in re.split(row_end, text) if (words := _words(part))]
        # A mark that follows every tile separates tiles, not rows.
        if len(grid) > 1 and any(len(row) > 1 for row in grid):
            return declared, grid
    return declared, [_words(text)]


def _tile(word: str) -> int:
    if _GAP_MARK.fullmatch(word):
        return GAP
    if number := _NUMBER.fullmatch(word):
        return int(number[1])
    echo = word if len(word) <= _LONGEST_ECHO else f"{word[:_LONGEST_ECHO]}…"
    raise RefusalError(Cause.NOT_A_TILE, text=echo)


def _check_rows(rows: list[list[str]]) -> None:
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
