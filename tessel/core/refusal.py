"""The one error for bad input. It carries a cause, and `text/refusals.py` has the words."""

from enum import Enum, auto


class Cause(Enum):
    # Boards and moves
    CELL_COUNT = auto()
    REPEATED_TILE = auto()
    REPEATED_TILE_NO_GAP = auto()
    REPEATED_GAP = auto()
    FOREIGN_TILE = auto()
    FOREIGN_TILE_NO_GAP = auto()
    UNSOLVABLE = auto()
    ALREADY_SOLVED = auto()
    NOT_A_MOVE = auto()
    RUN_TOO_LONG = auto()

    # Notation
    TEXT_TOO_LONG = auto()
    NO_TILES = auto()
    NOT_A_TILE = auto()
    UNMARKED_GAP = auto()
    RAGGED_ROWS = auto()
    UNSUPPORTED_SIZE = auto()
    NOT_AS_DECLARED = auto()
    TATHAM_SEED = auto()
    SEVERAL_BOARDS = auto()
    INDEX_OR_TILE = auto()
    SIZE_OR_INDEX = auto()
    NOT_A_SCRAMBLE = auto()
    LINK_WITHOUT_BOARD = auto()
    DAILY_WITHOUT_DATE = auto()
    REACHES_NO_GOAL = auto()
    REACHES_GAP_FIRST = auto()
    REACHES_GAP_LAST = auto()

    # Links
    LINK_TOO_LONG = auto()
    LINK_EMPTY = auto()
    SEVERAL_PUZZLES = auto()
    DATE_UNREADABLE = auto()
    NOT_A_DATE = auto()
    DATE_AHEAD = auto()
    SIZE_CONFLICT = auto()
    NO_SUCH_SIZE = auto()
    NO_SUCH_PICTURE = auto()
    NO_SUCH_PUZZLE = auto()
    NOT_A_FIGURE = auto()
    NO_SUCH_STARS = auto()
    NAME_TOO_LONG = auto()

    # Documents
    NOT_JSON = auto()
    BROKEN_JSON = auto()
    NOT_AN_OBJECT = auto()
    BAD_FIELD = auto()
    NEWER_VERSION = auto()

    # Exported records
    EXPORT_EMPTY = auto()
    EXPORT_TOO_LARGE = auto()
    TOO_MANY_SOLVES = auto()
    NOT_AN_EXPORT = auto()
    SPREADSHEET = auto()
    BAD_SOLVE = auto()
    IMPOSSIBLE_BEST = auto()

    # Photos
    PHOTO_EMPTY = auto()
    PHOTO_TOO_LARGE = auto()
    TOO_MANY_PIXELS = auto()
    NO_PIXELS = auto()
    NOT_AN_IMAGE = auto()
    UNDECODABLE = auto()
    PHOTO_DAMAGED = auto()
    CANVAS_TAINTED = auto()
    CANVAS_UNREADABLE = auto()

    # Gifts
    MESSAGE_TOO_LONG = auto()
    GIFT_CUT_SHORT = auto()
    GIFT_DAMAGED = auto()
    OTHER_PICTURE = auto()
    PICTURE_CROPPED = auto()
    PICTURE_HAS_BORDERS = auto()
    NOTHING_TO_PASTE = auto()


class RefusalError(ValueError):
    def __init__(self, cause: Cause, **values: object) -> None:
        """A value may be another refusal, which this one wraps."""
        super().__init__(cause, values)
        self.cause, self.values = cause, values
