"""The lines of a board's text: what to leave out of each, what kind it is, and its words."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import TypeAlias

Rows: TypeAlias = list[list[str]]

LONGEST_TEXT = 2000
FEWEST_TILES = 8
GAP_WORD = re.compile(r"0+|[_.x×-]+|null|none", re.IGNORECASE)
LINK = re.compile(r"(?:[^#]*://[^#\s]*#|[^#]*#(?=(?:\S*&)?(?:board|daily)=))(.*)", re.IGNORECASE)
# `3`, `3x3`, `3 3`, or that and a count of boards. Spaced sides must be equal: `1 x 3` is a row.
SIZE_LINE = re.compile(
    r"\W*(\d\d?)(?:[xX×](\d\d?)|\s*[xX×]\s*\1|[\s,;]+\1(?P<count>[\s,;]+\d+)?)?[^\w.-]*"
)
RUNS = re.compile(r"(?:[UDLR](?:[1-9]\d?)?)+", re.IGNORECASE)

# Typographic dashes, a stray byte-order mark, and what makes an arrow an emoji or not.
_PLAIN_CHARACTERS = str.maketrans(
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-------", "\ufeff\ufe0e\ufe0f"
)
_ARROWS = str.maketrans("←↑→↓￩￪￫￬⇐⇑⇒⇓⇦⇧⇨⇩⬅⬆➡⬇", "LURD" * 5)
_THEN = re.compile(r"[→⇒⇨➡](?=\s*[UDLR])", re.IGNORECASE)  # As in `R2 → D → L`.
# A `#` starts no comment in Tatham's `4x4#123`, in `1#2#3`, or in a spreadsheet's `#REF!`.
_SEED_OR_SEPARATOR = re.compile(r"""^\W*\d+(?:[xX×]\d+#|#\d)|[^\s#]#[\d_xX×."e+-]+#[^\s#]""")
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A).*|//\s*[^\W\d_xX].*")
_WRAPPING = re.compile(
    r"""
      ^\s*(?:```|~~~)[A-Za-z][\w+-]*\s*$          # Markdown's fence
    | ^(?=.*-.*-)[\s|+:=-]*$                      # A table's rule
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
_MARK = re.compile(r"[^\w\s]|\t")
_LONGEST_PACKED = 24
_ROW_ENDS = (r"[/\\]", r"[\])}]", r"\n", r";", r"\|")
# Hexadecimal tiles, or tiles after a size such as `3x3`.
_ROW_WITH_LETTERS = re.compile(r"(?=.*\d)([\da-fx_.-] ?){4}|\d+[x×][\d\W_x]*", re.IGNORECASE)
_PACKED = re.compile(
    r"\W*(?:(?![\da-fx_]{9})\w+[^\w\n]+)??"  # An index or a name, but not another board.
    r"([\da-fx_.-]{16}|[\da-fx_.-]{9})\W*",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    return "\n".join(text.translate(_PLAIN_CHARACTERS).splitlines())


def lettered(text: str) -> str:
    """A scramble with letters for its arrows. In any other text, an arrow only points."""
    rest, moves = _THEN.sub("", text), text.translate(_ARROWS)
    return moves if rest != rest.translate(_ARROWS) and is_scramble(words_of(moves)) else text


def cleaned(line: str) -> str:
    """The line without its comment, code or label. It is empty if no word is left."""
    if not line.strip():
        return ""
    if len(line) > LONGEST_TEXT:  # Enough of it is kept to be refused.
        return "" if line.lstrip().startswith("#") else line[: LONGEST_TEXT + 1]
    text = plain(line)
    if LINK.match(text):
        return text
    text = _WRAPPING.sub("", text if _SEED_OR_SEPARATOR.search(text) else _COMMENT.sub("", text))
    label = _LABEL.match(text)
    if label and ("[" in label[1] or sum(map(is_cell, words_of(label[1]))) > FEWEST_TILES):
        text = label[1]
    text = lettered(text)
    # Bytes that could not be decoded may have been a board, so they stay to be refused.
    return text if words_of(text) or text.lstrip().startswith("\ufffd") else ""


def words_of(text: str) -> list[str]:
    text = _EXPONENT.sub(lambda number: str(float(number[0])), text)
    return re.findall(r"[\w.×-]+", _SEPARATOR.sub(" ", _WHOLE_DECIMAL.sub(r"\1", text)))


def is_cell(word: str) -> bool:
    """Whether the word is a number or a gap, on a board of whatever size."""
    return word.isdecimal() or bool(GAP_WORD.fullmatch(word))


def is_scramble(words: list[str]) -> bool:
    """Whether most words are moves, not counting a size or an index before them."""
    if words and words[0][0].isdecimal():
        words = words[1:]
    return sum(bool(RUNS.fullmatch(word)) for word in words) > len(words) / 2


def may_be_several_scrambles(text: str) -> bool:
    """Whether a mark parts the moves, unless they can only be one scramble, move by move."""
    parts = [part for part in map(str.strip, _MARK.split(text)) if part]
    is_move_by_move = all(re.fullmatch(r"\D\d*", part) for part in parts)
    # No scramble starts with U or L, which a solved board blocks.
    is_one = is_move_by_move and any(part[0] in "ULul" for part in parts)
    return len(parts) > 1 and not is_one


def is_whole_board(line: str) -> bool:
    """Whether the line is meant as all of a board, with or without a slip in it."""
    words = words_of(line)
    if not words or LINK.match(line) or is_scramble(words) or packed_rows(line):
        return True
    is_packed = re.fullmatch(r"(?i)([^\d ]*\d){7}\S*|(.* )?[\da-f]{15,17}", " ".join(words))
    is_wider_than_a_row = len(words) > FEWEST_TILES + (":" in line) or len(rows_of(line)) > 1
    return bool(is_packed) or (sum(map(is_cell, words)) >= FEWEST_TILES and is_wider_than_a_row)


def may_be_title(line: str) -> bool:
    """`Case 1 2` is a title above a whole board. Above less, it is a row with a slip in it."""
    words = words_of(line)
    if _ROW_WITH_LETTERS.fullmatch(" ".join(words)) or is_whole_board(line):
        return False
    return not (is_cell(words[0]) and _has_mostly_cells(words))


def is_title(line: str) -> bool:
    return may_be_title(line) and not _has_mostly_cells(words_of(line))


def _has_mostly_cells(words: list[str]) -> bool:
    return sum(map(is_cell, words)) > len(words) / 2


def rows_of(text: str) -> Rows:
    """The words by row. A flat list is one row."""
    for row_end in _ROW_ENDS:
        rows = [words for part in re.split(row_end, text) if (words := words_of(part))]
        # A mark that follows every tile separates tiles, not rows.
        if len(rows) > 1 and any(len(row) > 1 for row in rows):
            return rows
    return [words_of(text)]


def table_rows(text: str) -> Rows | None:
    """The rows of a square table that is full but for one empty cell, which is the gap."""
    for cut_lines in _tables(text):
        table = [map(words_of, line) for line in cut_lines]
        columns = [column for column in zip_longest(*table) if any(column)]
        cells = [words for column in columns for words in column]
        is_full = all(words is not None and len(words) <= 1 for words in cells)
        if len(columns) == len(table) and is_full and cells.count([]) == 1:
            rows = zip(*columns, strict=True)
            return [[words[0] if words else "0" for words in row] for row in rows]
    return None


def _tables(text: str) -> Iterator[Rows]:
    """The lines cut into cells: at each mark that may part them, and then where they line up."""
    lines = text.splitlines()
    for mark in filter(text.count, "\t|;,"):
        yield [line.split(mark) for line in lines]
    stacks = zip_longest(*lines, fillvalue=" ")
    shadow = "".join("x" if any(map(str.isalnum, stack)) else " " for stack in stacks)
    spans = [column.span() for column in re.finditer("x+", shadow)]
    # A line that stops short has no blank to show: it may have lost its spaces from anywhere.
    yield [[line[start:end] for start, end in spans if start < len(line)] for line in lines]


def packed_rows(text: str) -> Rows | None:
    """As one row, a board that has a character for each cell: `123456078` or `123/456/078`."""
    words = words_of(text)
    if {len(word) for word in words} == {len(words)}:
        text = "".join(words)
    # There is room for an index, and for a gap that parts the rest in two.
    elif len(words) > 3 or any(len(word) > _LONGEST_PACKED for word in words):
        return None
    packed = _PACKED.fullmatch(text)
    # A date, or a row such as `001 002 003`, has fewer different characters than any board.
    return [list(packed[1])] if packed and len(set(packed[1])) >= FEWEST_TILES else None
