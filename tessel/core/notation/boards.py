"""Reads boards as people write them. docs/notation.md lists the forms."""

import re

from tessel.core.notation import board_text
from tessel.core.notation.board_finder import WrittenBoard, find_boards
from tessel.core.notation.board_text import CELL_COUNTS, LONGEST_TEXT, Rows, tile_of, words_of
from tessel.core.notation.gap_home import GapHome
from tessel.core.notation.link_fields import day_of, fields_of
from tessel.core.notation.writing import write_board
from tessel.core.puzzle.board import GAP, SIZES, Board, Run, checked, size_of, slide, solved
from tessel.core.puzzle.daily import daily_deal
from tessel.core.refusal import Cause, RefusalError

_SCRAMBLE_SIZE = 4
_LEADING_NUMBER = re.compile(r"\W*(\d+)(?:\s*[xX×]\s*(\d+))?\s*([.):]?)")


def read_board(text: str, gap_home: GapHome = GapHome.LAST) -> Board:
    """The one board in the text, or a refusal that names its cause."""
    if len(text) > LONGEST_TEXT or board_text.is_plain_board(text):
        return read_written(WrittenBoard(1, text), gap_home)
    lines = text.splitlines()
    found = list(find_boards(lines))
    if not found:
        raise RefusalError(Cause.NO_TILES)
    if _are_several([written.text for written in found]):
        raise RefusalError(Cause.SEVERAL_BOARDS)
    # Only one board is expected, so it is all that follows its headings, however that is wrapped.
    first = found[0]
    headings = first.line_number if first.size else first.line_number - 1
    body = "\n".join(filter(None, map(board_text.unwrapped, lines[headings:])))
    return read_written(first._replace(text=body), gap_home)


def read_written(written: WrittenBoard, gap_home: GapHome) -> Board:
    """The board that `find_boards` found, or a refusal that names its cause."""
    if len(written.text) > LONGEST_TEXT:
        raise RefusalError(Cause.TEXT_TOO_LONG, limit=LONGEST_TEXT)
    size = _supported(*written.size) if written.size else None
    text = board_text.tidied(written.text)
    if link := board_text.LINK.match(text):
        return _linked(link[1], gap_home)
    read_tiles = _scrambled if board_text.is_scramble(words_of(text)) else _listed
    return board_of(read_tiles(text, size), gap_home)


def board_of(tiles: list[int], gap_home: GapHome = GapHome.LAST) -> Board:
    """The board with these tiles, where the gap is either 0 or the number of cells."""
    board = tuple(board_text.with_gap(tiles))
    try:
        checked(board)
    except RefusalError as refusal:
        if refusal.cause != Cause.UNSOLVABLE:
            raise
    if gap_home.is_reached_from(board):
        return board
    if GapHome.FIRST.is_reached_from(board):
        cause = Cause.REACHES_GAP_FIRST
    elif GapHome.LAST.is_reached_from(board):
        cause = Cause.REACHES_GAP_LAST
    else:
        cause = Cause.REACHES_NO_GOAL
    raise RefusalError(cause, goal=write_board(gap_home.solved(size_of(board))))


def _are_several(texts: list[str]) -> bool:
    are_boards = all(map(board_text.is_plain_board, texts))
    return len(texts) > 1 and (are_boards or any(map(board_text.stands_alone, texts)))


def _linked(fragment: str, gap_home: GapHome) -> Board:
    fields = fields_of(fragment)
    if "board" in fields:
        return read_board(fields["board"], gap_home)
    if "daily" not in fields:
        raise RefusalError(Cause.LINK_WITHOUT_BOARD)
    if day := day_of(fields["daily"]):
        return board_of(list(daily_deal(day).board), gap_home)
    raise RefusalError(Cause.DAILY_WITHOUT_DATE)


def _scrambled(text: str, size: int | None) -> list[int]:
    if leading := _LEADING_NUMBER.match(text):
        number, rows, mark = int(leading[1]), leading[2], leading[3]
        if rows or mark == ":":
            size = _supported(number, int(rows or number))
        elif not (mark or size) and number in SIZES and number != _SCRAMBLE_SIZE:
            raise RefusalError(Cause.SIZE_OR_INDEX, number=number)
        text = text[leading.end() :]
    board = solved(size or _SCRAMBLE_SIZE)
    for word in words_of(text):
        if not board_text.RUNS.fullmatch(word):
            raise RefusalError(Cause.NOT_A_MOVE, text=board_text.shortened(word))
        for run in re.findall(r"\D\d*", word.upper()):
            try:
                board = slide(board, Run(run[0], int(run[1:] or 1)))
            except RefusalError:
                raise RefusalError(Cause.NOT_A_SCRAMBLE, size=size_of(board), run=run) from None
    return list(board)


def _listed(text: str, size: int | None) -> list[int]:
    below_a_size = text.partition("\n")[2]
    if not (board_text.is_plain_board(text) or board_text.is_plain_board(below_a_size)):
        text = _without_full_stop(text)
    text = _without_index(text)
    if game_id := board_text.GAME_ID.match(text):
        columns, height, mark = game_id.groups()
        if mark == "#":
            raise RefusalError(Cause.TATHAM_SEED)
        size, text = _supported(int(columns), int(height or columns)), text[game_id.end() :]
    if packed := board_text.packed_cells(text):
        rows = [list(packed)]
    else:
        rows = board_text.spreadsheet_rows(text) or board_text.rows_of(text)
    words = [word for row in rows for word in row]
    hexadecimal = len(words) == len("".join(words)) == 16
    tiles = [tile_of(word, hexadecimal) for word in words]
    if not tiles:
        raise RefusalError(Cause.NO_TILES)
    if len(rows) > 1:
        _check_square(rows)
    if size and len(tiles) != size**2:
        raise RefusalError(Cause.NOT_AS_DECLARED, size=size, cells=size**2, count=len(tiles))
    return tiles


def _without_index(text: str) -> str:
    """The text without the number that precedes a list of tiles, as in Korf's list."""
    match = re.fullmatch(r"\W*(\d+)\b([^\w\s-]*(?:[^\w.×-]|(?<!\n)×)*)(.*)", text, re.DOTALL)
    if not match or match[2] in (":", "#"):  # `4:` starts a game ID, and `4#` a seed.
        return text
    index, mark, rest = match.groups()
    words = words_of(board_text.after_game_id(rest))
    if not board_text.is_full_set(words):
        return text
    if "\n" in mark:  # The size, above a tile on each line.
        return rest if int(index) ** 2 == len(words) else text
    if "\n" in rest or GAP not in map(tile_of, words):  # More likely a tile too many.
        return text
    last_mark = re.findall(r"(?<=\d)\W+(?=\d)", rest)[-1:]
    if int(index) == tile_of(words[-1]) and last_mark == [mark]:
        raise RefusalError(Cause.INDEX_OR_TILE, number=int(index))
    return rest


def _without_full_stop(text: str) -> str:
    """The text without the dots that end its sentence, unless they are the only gap."""
    words = words_of(text)
    while len(words) > 1 and not (dots := words.pop()).strip("."):
        if len(words) not in CELL_COUNTS and not any(map(board_text.GAP_WORD.fullmatch, words)):
            break
        text = text[: text.rindex(dots)]
    return text


def _check_square(rows: Rows) -> None:
    if all(map(board_text.is_full_set, rows)):
        raise RefusalError(Cause.SEVERAL_BOARDS)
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
