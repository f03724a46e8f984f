"""Reads a board as people write it. docs/notation.md lists the forms.

A board names each tile once, so it is its own check. The text is read whole, and then without each
thing that may stand around a board. The first reading that names each tile once is right.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile
from typing import TypeAlias

from tessel.core.extras.notation import board_text
from tessel.core.extras.notation.board_text import FEWEST_TILES, LONGEST_TEXT, Rows, words_of
from tessel.core.extras.notation.gap_home import GapHome
from tessel.core.extras.notation.link_fields import day_of, fields_of
from tessel.core.extras.notation.writing import write_board
from tessel.core.puzzle.board import GAP, SIZES, Board, Run, checked, size_of, slide, solved
from tessel.core.puzzle.daily import daily_deal
from tessel.core.refusal import Cause, RefusalError

Size: TypeAlias = tuple[int, int] | None

_SCRAMBLE_SIZE = 4
_LONGEST_QUOTE = 8
_GAME_ID = re.compile(r"\W*(\d\d?)(?:\s*[xX×]\s*(\d\d?))?\s*([:#])")
_INDEX = re.compile(r"\A\W*\d+\b(?![:#][\w.×-])[^\w\s-]*[^\w.×\n-]*(?=.*\Z)")
_SAME_FIRST_AND_LAST = re.compile(r"\W*(\d+)(\W+)(?:\w+\W+)*\w+\2\1\W*")
_FULL_STOP = re.compile(r"(?<!\.)\.+[^\w.×-]*\Z")


def read_board(text: str, gap_home: GapHome = GapHome.LAST) -> Board:
    """The one board in the text, or a refusal that names its cause."""
    if len(text) > LONGEST_TEXT:
        raise RefusalError(Cause.TEXT_TOO_LONG, limit=LONGEST_TEXT)
    return board_of(_tiles_in(text), gap_home)


def board_of(tiles: list[int], gap_home: GapHome = GapHome.LAST) -> Board:
    """The board with these tiles, where the gap is either 0 or the number of cells."""
    board = tuple(_with_gap(tiles))
    if not _is_full_set(tiles):
        checked(board)
    if gap_home.is_reached_from(board):
        return board
    if GapHome.FIRST.is_reached_from(board):
        cause = Cause.REACHES_GAP_FIRST
    elif GapHome.LAST.is_reached_from(board):
        cause = Cause.REACHES_GAP_LAST
    else:
        cause = Cause.REACHES_NO_GOAL
    raise RefusalError(cause, goal=write_board(gap_home.solved(size_of(board))))


def holds_board(text: str) -> bool:
    with suppress(RefusalError):
        return len(text) <= LONGEST_TEXT and _is_full_set(_tiles_in(text))
    return False


def _tiles_in(text: str) -> list[int]:
    for reading in _readings(text):
        with suppress(RefusalError):
            if _is_full_set(tiles := _tiles(*reading)):
                return tiles
    return _tiles(*next(_readings(text)))  # The likeliest reading shows best what is wrong.


def _readings(text: str) -> Iterator[tuple[str, Size]]:
    """Each part of the text that may be the board, the likeliest first."""
    lines = list(filter(None, map(board_text.cleaned, text.splitlines())))
    for is_title in (board_text.is_title, board_text.may_be_title):
        for body, size in _below_a_size(list(dropwhile(is_title, lines)) or lines[-1:]):
            shorter = _FULL_STOP.sub("", body)
            for part in dict.fromkeys((body, shorter, _FULL_STOP.sub("", shorter))):
                yield part, size
                yield _without_index(part), size
    # A `#` may start no comment after all.
    yield board_text.lettered(board_text.plain(text)), None


def _below_a_size(lines: list[str]) -> list[tuple[str, Size]]:
    """The lines as they are, and below the first if that may give their size."""
    whole = ("\n".join(lines), None)
    if len(lines) < 2 or not (size := board_text.SIZE_LINE.fullmatch(lines[0])):
        return [whole]
    below = ("\n".join(lines[1:]), (int(size[1]), int(size[2] or size[1])))
    is_column = len(lines) > FEWEST_TILES and len(words_of(lines[1])) == 1
    return [whole, below] if size["count"] or is_column else [below, whole]


def _without_index(text: str) -> str:
    """The text without the number before a line of tiles, unless that is likelier a tile."""
    rest = _INDEX.sub("", text)
    has_gap = any(map(board_text.GAP_WORD.fullmatch, words_of(rest)))
    return rest if has_gap and not _SAME_FIRST_AND_LAST.fullmatch(text) else text


def _tiles(text: str, declared: Size) -> list[int]:
    """The tiles that the text names, taken as it stands."""
    size = _supported(*declared) if declared else None
    if link := board_text.LINK.match(text):
        return _linked(fields_of(link[1]))
    if game_id := _GAME_ID.match(text):
        if game_id[3] == "#":
            raise RefusalError(Cause.TATHAM_SEED)
        size = _supported(int(game_id[1]), int(game_id[2] or game_id[1]))
        text = text[game_id.end() :]
    if board_text.is_scramble(words_of(text)):
        return _scrambled(text, size)
    rows = board_text.packed_rows(text) or board_text.table_rows(text)
    rows = rows or board_text.rows_of(text)
    words = [word for row in rows for word in row]
    hexadecimal = len(words) == len("".join(words)) == 16
    tiles = [_tile(word, hexadecimal) for word in words]
    if not tiles:
        raise RefusalError(Cause.NO_TILES)
    if all(tiles.count(tile) > 1 for tile in range(1, FEWEST_TILES + 1)):
        raise RefusalError(Cause.SEVERAL_BOARDS)
    if _is_full_set([*tiles, GAP]) and len(rows) ** 2 in (1, len(tiles) + 1):
        raise RefusalError(Cause.UNMARKED_GAP)
    if len(rows) > 1:
        _check_square(rows)
    if size and len(tiles) != size**2:
        raise RefusalError(Cause.NOT_AS_DECLARED, size=size, cells=size**2, count=len(tiles))
    if _is_full_set(tiles[1:]) and _SAME_FIRST_AND_LAST.fullmatch(text):
        raise RefusalError(Cause.INDEX_OR_TILE, number=tiles[0])
    return tiles


def _linked(fields: dict[str, str]) -> list[int]:
    if "board" in fields:
        return _tiles_in(fields["board"])
    if "daily" not in fields:
        raise RefusalError(Cause.LINK_WITHOUT_BOARD)
    if day := day_of(fields["daily"]):
        return list(daily_deal(day).board)
    raise RefusalError(Cause.DAILY_WITHOUT_DATE)


def _scrambled(text: str, size: int | None) -> list[int]:
    if "\n" in text.strip():
        raise RefusalError(Cause.SEVERAL_BOARDS)
    if before := re.match(r"\W*(\d+)(?:\s*[xX×]\s*(\d+))?\s*([.)]?)", text):
        number, text = int(before[1]), text[before.end() :]
        if before[2]:
            size = _supported(number, int(before[2]))
        elif not (before[3] or size) and number in SIZES and number != _SCRAMBLE_SIZE:
            raise RefusalError(Cause.SIZE_OR_INDEX, number=number)
    if board_text.may_be_several_scrambles(text):
        raise RefusalError(Cause.SEVERAL_BOARDS)
    board = solved(size or _SCRAMBLE_SIZE)
    for word in words_of(text):
        if not board_text.RUNS.fullmatch(word):
            raise RefusalError(Cause.NOT_A_MOVE, text=_shortened(word))
        for run in re.findall(r"\D\d*", word.upper()):
            try:
                board = slide(board, Run(run[0], int(run[1:] or 1)))
            except RefusalError:
                raise RefusalError(Cause.NOT_A_SCRAMBLE, size=size_of(board), run=run) from None
    return list(board)


def _tile(word: str, hexadecimal: bool) -> int:
    if board_text.GAP_WORD.fullmatch(word):
        return GAP
    if re.fullmatch(r"[\da-fA-F]" if hexadecimal else r"0*\d{1,3}", word):
        return int(word, 16 if hexadecimal else 10)
    raise RefusalError(Cause.NOT_A_TILE, text=_shortened(word))


def _with_gap(tiles: list[int]) -> list[int]:
    return tiles if GAP in tiles else [GAP if tile == len(tiles) else tile for tile in tiles]


def _is_full_set(tiles: list[int]) -> bool:
    is_square = any(len(tiles) == size**2 for size in SIZES)
    return is_square and sorted(_with_gap(tiles)) == list(range(len(tiles)))


def _check_square(rows: Rows) -> None:
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count)
    for number, width in enumerate(widths, start=1):
        if width != usual:
            usual_row = widths.index(usual) + 1
            raise RefusalError(
                Cause.RAGGED_ROWS, row=number, width=width, usual_row=usual_row, usual_width=usual
            )
    _supported(usual, len(rows))


def _supported(columns: int, rows: int) -> int:
    if columns != rows or rows not in SIZES:
        raise RefusalError(Cause.UNSUPPORTED_SIZE, columns=columns, rows=rows)
    return rows


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_QUOTE else f"{word[:_LONGEST_QUOTE]}…"
