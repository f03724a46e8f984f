"""The parts of a board's text: what to leave out, its words and rows, and the tiles they name."""

import re
from contextlib import suppress
from itertools import zip_longest
from typing import TypeAlias

from tessel.core.puzzle.board import GAP, SIZES
from tessel.core.refusal import Cause, RefusalError

Rows: TypeAlias = list[list[str]]

LONGEST_TEXT = 2000
CELL_COUNTS = [size * size for size in SIZES]
FEWEST_TILES = min(CELL_COUNTS) - 1
COLUMN_MARKS = "\t|;,"
GAP_WORD = re.compile(r"0+|[_.x×-]+|null|none", re.IGNORECASE)
GAME_ID = re.compile(r"\W*(\d\d?)(?:\s*[xX×]\s*(\d\d?))?\s*([:#])")
LINK = re.compile(r"(?:[^#]*://[^#\s]*#|[^#]*#(?=(?:\S*&)?(?:board|daily)=))(.*)", re.IGNORECASE)
RUNS = re.compile(r"(?:[UDLR](?:[1-9]\d?)?)+", re.IGNORECASE)

_LONGEST_QUOTE = 8
# Typographic dashes, csTimer's arrows and a stray byte-order mark.
_PLAIN_CHARACTERS = str.maketrans(
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2212￪￬￩￫", "-------UDLR", "\ufeff"
)
_BORDER = re.compile(r"^[ \t|+:=-]*(?:---|===)[ \t|+:=-]*$", re.MULTILINE)
# A `#` starts no comment in Tatham's `4x4#123`, in `1#2#3`, or in a spreadsheet's `#REF!`.
_SEED_OR_SEPARATOR = re.compile(r"""^\W*\d+(?:[xX×]\d+#|#\d)|[^\s#]#[\d_xX×."e+-]+#[^\s#]""")
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A).*|//\s*[^\W\d_xX].*")
_WRAPPING = re.compile(
    r"""
      ^\s*(?:```|~~~)[A-Za-z][\w+-]*\s*$          # Markdown's fence
    | ^(?=.*-.*-)[\s|+:-]*$                       # and a table's rule
    | \b[a-z][a-z.]+\((?=\s*\[) | \bdtype=[\w.]+  # NumPy's array(…, dtype=int)
    | ^.*\b(?:full|easy|daily|speed|custom)"?     # In Tessel's CSV, all up to the kind of deal,
      (?:[,;\t][^,;\t]*){9}[,;\t](?=[^,;\t]*/)    # and the nine columns from there to the deal
    """,
    re.VERBOSE,
)
_LABEL = re.compile(r"""[\s{"']*[^\W\d_][\w "']*[:=](.*)""")  # `start: …` or `board = …`
_EXPONENT = re.compile(r"(?<![\w.])\d(?:\.\d+)?[eE]\+0?[01]\b")  # NumPy's 1.20e+01.
_WHOLE_DECIMAL = re.compile(r"(?<![\d.])(\d+)\.0+(?![\d.])")  # A spreadsheet's 5.0.
_SEPARATOR = re.compile(r"(?<=\d)[.-]")  # A dot or a dash is the gap, unless it follows a digit.
_ROW_ENDS = (r"[/\\]", r"[\])}]", r"\n", r";", r"\|")
_PACKED = re.compile(
    r"\W*(?:(?![\da-fx_]{9})\w+[^\w\n]+)??"  # An index or a name, but not another board.
    r"([\da-fx_.-]{16}|[\da-fx_.-]{9})\W*",
    re.IGNORECASE,
)


def tidied(text: str) -> str:
    """The text with plain line ends and characters, and without a table's borders."""
    return _BORDER.sub("", "\n".join(text.translate(_PLAIN_CHARACTERS).splitlines()))


def unwrapped(line: str) -> str:
    """The line without its comment, code or label. It is empty if no word is left."""
    if not line.strip():
        return ""
    if len(line) > LONGEST_TEXT:  # Enough of it is kept to be refused.
        return "" if line.lstrip().startswith("#") else line[: LONGEST_TEXT + 1]
    text = tidied(line)
    if LINK.match(text):
        return text
    text = _WRAPPING.sub("", text if _SEED_OR_SEPARATOR.search(text) else _COMMENT.sub("", text))
    label = _LABEL.match(text)
    if label and ("[" in label[1] or sum(map(is_cell, words_of(label[1]))) > FEWEST_TILES):
        text = label[1]
    # Bytes that could not be decoded may have been a board, so they stay to be refused.
    return text if words_of(text) or text.lstrip().startswith("\ufffd") else ""


def is_plain_board(text: str) -> bool:
    """Whether the text is a whole board, and has nothing else but punctuation."""
    return len(text) <= LONGEST_TEXT and is_full_set(words_of(tidied(after_game_id(text))))


def after_game_id(text: str) -> str:
    game_id = GAME_ID.match(text)
    return text[game_id.end() :] if game_id and game_id[3] == ":" else text


def stands_alone(line: str) -> bool:
    """Whether the line is meant as a whole board, and so is never a row of one."""
    words = words_of(line)
    if len(line) > LONGEST_TEXT or not words:
        return True
    is_mistyped_packed = len(words) == 1 and len(re.findall(r"\d", words[0])) >= FEWEST_TILES - 1
    return bool(
        LINK.match(line)
        or is_scramble(words)
        or packed_cells(after_game_id(line))
        or is_mistyped_packed
        or re.fullmatch(r"(?i)[\da-f]{15,17}", words[-1])  # The same, after a name.
    )


def is_title(line: str) -> bool:
    """A board with a slip in it must not pass for a title, or it would be skipped in silence."""
    words = words_of(line)
    is_hexadecimal_row = re.fullmatch(r"(?i)(?=.*\d)[\da-fx_.-]( [\da-fx_.-]){3}", " ".join(words))
    if stands_alone(line) or is_hexadecimal_row:
        return False
    cells = sum(map(is_cell, words))
    if is_cell(words[0]):
        return cells <= len(words) / 2
    is_game_id = re.fullmatch(r"\d+[xX×]\d+", words[0]) and cells == len(words) - 1
    return cells < FEWEST_TILES and not is_game_id


def is_scramble(words: list[str]) -> bool:
    """Whether most words are moves, not counting a size or an index before them."""
    if words and words[0][0].isdecimal():
        words = words[1:]
    return sum(bool(RUNS.fullmatch(word)) for word in words) > len(words) / 2


def words_of(text: str) -> list[str]:
    text = _EXPONENT.sub(lambda number: str(float(number[0])), text)
    text = _WHOLE_DECIMAL.sub(r"\1", text)
    return re.findall(r"[\w.×-]+", _SEPARATOR.sub(" ", text))


def rows_of(text: str) -> Rows:
    """The words by row. A flat list is one row."""
    for row_end in _ROW_ENDS:
        rows = [words for part in re.split(row_end, text) if (words := words_of(part))]
        # A mark that follows every tile separates tiles, not rows.
        if len(rows) > 1 and any(len(row) > 1 for row in rows):
            return rows
    return [words_of(text)]


def spreadsheet_rows(text: str) -> Rows | None:
    """The rows of a square table that is full but for one empty cell, which is the gap."""
    for mark in COLUMN_MARKS:
        table = [map(words_of, line.split(mark)) for line in text.splitlines()]
        columns = [column for column in zip_longest(*table) if any(column)]
        cells = [words for column in columns for words in column]
        is_full = all(words is not None and len(words) <= 1 for words in cells)
        if len(columns) == len(table) and is_full and cells.count([]) == 1:
            rows = zip(*columns, strict=True)
            return [[words[0] if words else str(GAP) for words in row] for row in rows]
    return None


def packed_cells(text: str) -> str | None:
    """The characters of a board that has one for each cell: `123456078` or `123/456/078`."""
    words = words_of(text)
    if {len(word) for word in words} == {len(words)}:
        text = "".join(words)
    elif len(words) > 3:  # There is room for an index, and for a gap that parts the rest in two.
        return None
    packed = _PACKED.fullmatch(text)
    # A date, or a row such as `001 002 003`, has fewer different characters than any board.
    return packed[1] if packed and len(set(packed[1])) >= 8 else None


def is_cell(word: str) -> bool:
    """Whether the word is a number or a gap, on a board of whatever size."""
    return word.isdecimal() or bool(GAP_WORD.fullmatch(word))


def tile_of(word: str, hexadecimal: bool = False) -> int:
    if GAP_WORD.fullmatch(word):
        return GAP
    if hexadecimal and word in "abcdefABCDEF":
        return int(word, 16)
    if re.fullmatch(r"0*\d{1,3}", word):
        return int(word)
    raise RefusalError(Cause.NOT_A_TILE, text=shortened(word))


def with_gap(tiles: list[int]) -> list[int]:
    """The tiles with 0 for a gap that was written as the number of cells."""
    gap = GAP if GAP in tiles else len(tiles)
    return [GAP if tile == gap else tile for tile in tiles]


def is_full_set(words: list[str]) -> bool:
    """Whether the words name the gap and each tile of a board, once."""
    with suppress(RefusalError):
        tiles = with_gap([tile_of(word) for word in words])
        return len(tiles) in CELL_COUNTS and sorted(tiles) == list(range(len(tiles)))
    return False


def shortened(word: str) -> str:
    """As much of the word as a refusal quotes."""
    return word if len(word) <= _LONGEST_QUOTE else f"{word[:_LONGEST_QUOTE]}…"
