"""The words for each cause of refusal."""

from collections.abc import Mapping

from tessel.core.puzzle.board import SIZES
from tessel.core.refusal import Cause, RefusalError
from tessel.core.text.language import listed, phrase, say

# Any message may name these.
_SIZE_VALUES = {
    "smallest": min(SIZES),
    "largest": max(SIZES),
    "most_cells": max(SIZES) ** 2,
}

_MESSAGES = {
    Cause.CELL_COUNT: phrase(
        "A board has {fewer_cells} or {most_cells} cells, and this has {count}."
    ),
    Cause.REPEATED_TILE: phrase("Tile {extra} is repeated, and tile {missing} is missing."),
    Cause.REPEATED_TILE_NO_GAP: phrase("Tile {extra} is repeated, and the gap is missing."),
    Cause.REPEATED_GAP: phrase("The gap is repeated, and tile {missing} is missing."),
    Cause.FOREIGN_TILE: phrase(
        "Tile {extra} is not on a board of this size, and tile {missing} is missing."
    ),
    Cause.FOREIGN_TILE_NO_GAP: phrase(
        "Tile {extra} is not on a board of this size, and the gap is missing."
    ),
    Cause.UNSOLVABLE: phrase(
        "This board is unsolvable. Swapping any two tiles would make it solvable."
    ),
    Cause.ALREADY_SOLVED: phrase("This board is already solved."),
    Cause.NOT_A_MOVE: phrase("“{text}” is not a move."),
    # Translators: {direction}{length} is a move, such as R3. {movable} is a count of tiles.
    Cause.RUN_TOO_LONG: phrase("{direction}{length} cannot be played: only {movable} can move."),
    Cause.TEXT_TOO_LONG: phrase("This is over {limit} characters, too long to be a board."),
    Cause.NO_TILES: phrase("There are no tiles here."),
    Cause.NOT_A_TILE: phrase("“{text}” is not a tile."),
    Cause.UNMARKED_GAP: phrase("The gap needs a mark. Write it as 0."),
    Cause.RAGGED_ROWS: phrase(
        "The rows are ragged: row {row} has {width}, and row {usual_row} has {usual_width}."
    ),
    Cause.UNSUPPORTED_SIZE: phrase(
        "A board is a square from {smallest}×{smallest} to {largest}×{largest}, "
        "and this is {columns}×{rows}."
    ),
    Cause.NOT_AS_DECLARED: phrase("A {size}×{size} board has {cells} cells, and this has {count}."),
    Cause.TATHAM_SEED: phrase("This is a random seed from Tatham’s Fifteen. Use its game ID."),
    Cause.SEVERAL_BOARDS: phrase("This could be more than one board. Give one at a time."),
    Cause.INDEX_OR_TILE: phrase(
        "There is one number too many: either the first {number} or the last. "
        "Remove one, or write an index as “{number})”."
    ),
    Cause.SIZE_OR_INDEX: phrase(
        "The {number} could be a size or an index. "
        "Write a size as “{number}x{number}”, or an index as “{number})”."
    ),
    Cause.NOT_A_SCRAMBLE: phrase(
        "These moves cannot start from a solved {size}×{size} board, as {run} is blocked. "
        "They may be a solution, or csTimer’s moves of the gap."
    ),
    Cause.LINK_WITHOUT_BOARD: phrase("This link carries no board."),
    Cause.DAILY_WITHOUT_DATE: phrase(
        "This link to the daily carries no board. Add its date, as in #daily=2026-12-24."
    ),
    Cause.REACHES_NO_GOAL: phrase(
        "This board is unsolvable: it cannot reach {goal}. "
        "Swapping any two tiles would make it solvable."
    ),
    Cause.REACHES_GAP_FIRST: phrase(
        "This board is unsolvable: it cannot reach {goal}. "
        "It can reach the gap-first goal that many papers use."
    ),
    Cause.REACHES_GAP_LAST: phrase(
        "This board is unsolvable: it cannot reach {goal}. It can reach the usual, gap-last goal."
    ),
    # Translators: Here and in the next messages, "it" is a link.
    Cause.LINK_TOO_LONG: phrase("It is over the limit of {limit} characters."),
    Cause.LINK_EMPTY: phrase("It names no puzzle, size, picture or mode."),
    Cause.SEVERAL_PUZZLES: phrase("It asks for more than one puzzle."),
    Cause.DATE_UNREADABLE: phrase("“{text}” is not a date. Write the year first, as in {date}."),
    Cause.NOT_A_DATE: phrase("There is no daily puzzle for {date}."),
    Cause.DATE_AHEAD: phrase("The puzzle for {date} is not out yet."),
    Cause.SIZE_CONFLICT: phrase("It asks for size {asked}, but its puzzle is size {size}."),
    Cause.NO_SUCH_SIZE: phrase("The size must be from {least} to {most}."),
    Cause.NO_SUCH_PICTURE: phrase("The picture must be from {least} to {most}."),
    Cause.NO_SUCH_PUZZLE: phrase("The journey’s puzzles go from {least} to {most}."),
    Cause.NOT_A_FIGURE: phrase("“{name}” must be a whole number of at most {digits} digits."),
    Cause.NO_SUCH_STARS: phrase("The stars must be from {least} to {most}."),
    Cause.NAME_TOO_LONG: phrase("A name can have up to {limit} characters."),
    Cause.NOT_JSON: phrase("The file is not JSON text."),
    Cause.BROKEN_JSON: phrase(
        "The file is not whole JSON: it breaks at line {line}, column {column}."
    ),
    Cause.NOT_AN_OBJECT: phrase("It is not a JSON object."),
    Cause.BAD_FIELD: phrase("“{name}” is missing or damaged."),
    Cause.NEWER_VERSION: phrase(
        "The file is from a newer Tessel: it is version {version}, "
        "and this Tessel reads version {newest}."
    ),
    Cause.EXPORT_EMPTY: phrase("The file is empty."),
    Cause.EXPORT_TOO_LARGE: phrase("The file is over the limit of {limit} MB."),
    Cause.TOO_MANY_SOLVES: phrase("That would be over the limit of {limit} results."),
    Cause.NOT_AN_EXPORT: phrase("The file is not an export from Tessel."),
    Cause.SPREADSHEET: phrase("That is the file for spreadsheets. Choose {name}, from Export."),
    Cause.IMPOSSIBLE_BEST: phrase(
        "The file has a best of no time or no moves, which is impossible."
    ),
    Cause.BAD_SOLVE: phrase("The file is damaged at result {number}. {reason}"),
    Cause.PHOTO_EMPTY: phrase("“{name}” is empty."),
    Cause.PHOTO_TOO_LARGE: phrase("“{name}” is over the limit of {limit} MB."),
    Cause.TOO_MANY_PIXELS: phrase("“{name}” is over the limit of {limit} megapixels."),
    Cause.NO_PIXELS: phrase("“{name}” has no size of its own."),
    Cause.NOT_AN_IMAGE: phrase("“{name}” is not an image."),
    Cause.UNDECODABLE: phrase("This browser cannot decode “{name}”. Try a JPEG or a PNG."),
    Cause.PHOTO_DAMAGED: phrase("“{name}” is damaged or incomplete."),
    Cause.CANVAS_TAINTED: phrase(
        "This browser will not let that image be cropped. Try a JPEG or a PNG."
    ),
    Cause.CANVAS_UNREADABLE: phrase(
        "This browser’s privacy settings scramble photos. Allow this site to read canvas data."
    ),
    Cause.MESSAGE_TOO_LONG: phrase("A message can have up to {limit} characters."),
    Cause.GIFT_CUT_SHORT: phrase("It was cut short. Copy all of it, or ask for it again."),
    Cause.GIFT_DAMAGED: phrase("It has been changed on its way. Ask for it again."),
    Cause.OTHER_PICTURE: phrase(
        "That is a different picture. Look for the jumbled one that came with the link."
    ),
    Cause.PICTURE_CROPPED: phrase(
        "That picture has been cropped. Save the whole of it from your chat."
    ),
    Cause.PICTURE_HAS_BORDERS: phrase(
        "That picture has borders, like a screenshot. Save the picture itself from your chat."
    ),
    Cause.NOTHING_TO_PASTE: phrase(
        "No picture could be pasted. Copy it in your chat, or save it and choose it."
    ),
}


def refusal_text(refusal: RefusalError) -> str:
    sizes = _SIZE_VALUES | {"fewer_cells": listed(size * size for size in SIZES[:-1])}
    return say(_MESSAGES[refusal.cause], **sizes | explained(refusal.values))


def explained(values: Mapping[str, object]) -> dict[str, object]:
    """The values, with any refusal among them put into words."""
    return {
        name: refusal_text(value) if isinstance(value, RefusalError) else value
        for name, value in values.items()
    }
