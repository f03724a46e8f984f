"""What a line of a file is: part of a board, or something that people put around one."""

import re
from enum import Enum, auto
from typing import NamedTuple

from tessel.core.notation.board_words import is_cell, tidied, words_of
from tessel.core.notation.scrambles import is_scramble
from tessel.core.puzzle.board import SIZES

FEWEST_CELLS = min(SIZES) ** 2
SIZE = r"(\d{1,2})(?:\s*[xX×]\s*(\d{1,2}))?"
"""A pattern for `4` or `4x4`."""

_LINK = re.compile(r"(?:[^#]*://[^#\s]*#|[^#]*#(?=(?:\S*&)?board=))(.*)", re.IGNORECASE)
_SEED = re.compile(r"\W*\d+[xX×]\d+#|\W*\d+#\d")
_HASHES_BETWEEN_TILES = re.compile(r"""[^\s#]#[\d_xX×."-]+#[^\s#]""")
# A spreadsheet's `#REF!` or `#N/A` is a bad cell, not a comment.
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A).*|//\s*[^\W\d_xX].*")
_FENCE = re.compile(r"^\s*(?:```|~~~)[a-z][\w+-]*\s*$", re.IGNORECASE)
_RULE = re.compile(r"^(?=.*-.*-)[\s|+:-]*$")
_ARRAY = re.compile(r"\b[a-z][a-z.]+\((?=\s*\[)|\bdtype=[\w.]+")
_LABEL = re.compile(r"""[\s{"']*[^\W\d_][\w "']*[:=]""")
_SIZE_LINE = re.compile(r"\W*(\d{1,2})(?:(?:\s*[xX×]\s*|[\s,;]+)(\d{1,2}))?[^\w.-]*")
_PACKED = re.compile(r"(?<![\w.-])[0-9a-f_.x-]{9,}(?![\w.-])", re.IGNORECASE)


class LineKind(Enum):
    BLANK = auto()
    TITLE = auto()
    LINK = auto()
    SCRAMBLE = auto()
    CELLS = auto()


class Line(NamedTuple):
    kind: LineKind
    text: str
    """What is left without comments and code. Of a link, its fragment."""


def read_line(written: str) -> Line:
    text = tidied(written)
    if link := _LINK.match(text):
        return Line(LineKind.LINK, link[1])
    if _SEED.match(text) or _HASHES_BETWEEN_TILES.search(text):
        return Line(LineKind.CELLS, text)
    for wrapping in (_COMMENT, _FENCE, _RULE, _ARRAY):
        text = wrapping.sub("", text)
    text = _without_label(text)
    words = words_of(text)
    if not words:
        return Line(LineKind.BLANK, "")
    if is_scramble(words):
        return Line(LineKind.SCRAMBLE, text)
    is_title = _reads_as_title(words) and not (size_on(text) or packed_in(text))
    return Line(LineKind.TITLE if is_title else LineKind.CELLS, text)


def is_first_row(title: str, width: int, height: int) -> bool:
    """Whether what looks like a title is a row with a slip in it: the one that its grid lacks."""
    words = words_of(title)
    return height == width - 1 and sum(map(is_cell, words)) >= height


def size_on(text: str) -> tuple[int, int] | None:
    """The columns and rows, if the line is just `4`, `4x4` or `4 4`."""
    size = _SIZE_LINE.fullmatch(text)
    if not size:
        return None
    columns, rows = int(size[1]), int(size[2] or size[1])
    # `2 3` and `2 x 3` are more likely rows.
    is_one_word = len(words_of(text)) == 1
    return (columns, rows) if columns == rows or is_one_word else None


def packed_in(text: str) -> str | None:
    """The board that ends this text, if it has one character a tile, as `123456078` has."""
    words = words_of(text)
    is_square = len(words) in SIZES and {len(word) for word in words} == {len(words)}
    # `123/456/078` repeats no character, and a row such as `001 002 003` does.
    if is_square and len(set(joined := "".join(words))) == len(joined):
        return joined if _PACKED.fullmatch(joined) else None
    packed = _PACKED.search(text)
    if not packed or words_of(text[packed.end() :]):
        return None
    # Dots and dashes may be separators instead, as they are in a date.
    is_packed = sum(map(str.isdecimal, packed[0])) >= FEWEST_CELLS - 1
    return packed[0] if is_packed and len(words_of(packed[0])) <= 2 else None


def _without_label(text: str) -> str:
    """The text without the name in `start: 1 2 3 …` or `board = [`."""
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else text
    is_board = "[" in rest or sum(map(is_cell, words_of(rest))) >= FEWEST_CELLS
    return rest if is_board else text


def _reads_as_title(words: list[str]) -> bool:
    # A board with a slip in it must be refused, so it must never pass for a title.
    cells = sum(map(is_cell, words))
    if len(words) == 1 and sum(map(str.isdecimal, words[0])) >= FEWEST_CELLS - 2:
        return False
    if is_cell(words[0]):
        return cells <= len(words) / 2
    is_game_id = re.fullmatch(SIZE, words[0]) and cells == len(words) - 1
    return cells < FEWEST_CELLS - 1 and not is_game_id
