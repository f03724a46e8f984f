"""The board in words, for those who cannot see it."""

from tessel.core.puzzle.board import (
    GAP,
    Board,
    is_home,
    is_row_done,
    movable,
    place,
    run_from,
    size_of,
)
from tessel.core.text.language import listed, phrase, say, say_count

_WAYS = {"U": phrase("up"), "D": phrase("down"), "L": phrase("left"), "R": phrase("right")}


def board_label(size: int) -> str:
    return say("Sliding puzzle, {size} by {size}", size=size)


def tile_label(tile: int, cell: int) -> str:
    if is_home(tile, cell):
        return say("Tile {tile}, in place", tile=tile)
    return say("Tile {tile}", tile=tile)


def descriptions(board: Board) -> dict[str, str]:
    """The sentences that describe a tile, by name."""
    places = {
        f"cell-{cell}": say("Row {row}, column {column}.", **_where(board, cell))
        for cell in range(len(board))
    }
    return places | {f"slides-{way}": say("Slides {way}.", way=say(_WAYS[way])) for way in _WAYS}


def row_by_row(board: Board) -> str:
    size = size_of(board)
    names = [say("gap") if tile == GAP else str(tile) for tile in board]
    return " ".join(
        say("Row {row}: {tiles}.", row=row + 1, tiles=listed(names[row * size :][:size]))
        for row in range(size)
    )


def gap_sentence(board: Board) -> str:
    return say("Gap at row {row}, column {column}.", **_where(board, board.index(GAP)))


def step_sentence(board: Board, way: str) -> str:
    return say("Slide tile {tile} {way}.", tile=board[movable(board, way)[0]], way=say(_WAYS[way]))


def blocked_sentence(board: Board, attempt: int | str) -> str:
    """Why a tap on a cell, or a push in a direction, moved nothing."""
    if isinstance(attempt, str):
        return say("No tile can slide {way}.", way=say(_WAYS[attempt]))
    return say("Tile {tile} cannot move.", tile=board[attempt])


def move_sentences(before: Board, after: Board) -> str:
    cell = after.index(GAP)
    run = run_from(before, cell)
    if run is None:
        return gap_sentence(after)
    way, size = say(_WAYS[run.direction]), size_of(after)
    entered = (before.index(GAP), *movable(before, run.direction))[: run.length]
    arrived = [cell for cell in entered if is_home(after[cell], cell)]
    if run.length == 1:
        # Translators: It reports a move just made. {way} is "up", "down", "left" or "right".
        sentences = [say("Tile {tile} {way}.", tile=before[cell], way=way)]
    else:
        sentences = [say_count("{count} tile {way}.", "{count} tiles {way}.", run.length, way=way)]
    done = sorted({cell // size for cell in arrived if is_row_done(after, cell // size)})
    if done:
        sentences += [say("Row {row} done.", row=row + 1) for row in done]
    elif arrived:
        tiles = listed(after[cell] for cell in arrived)
        sentences.append(
            say_count("{tiles} is home.", "{tiles} are home.", len(arrived), tiles=tiles)
        )
    return " ".join([*sentences, gap_sentence(after)])


def _where(board: Board, cell: int) -> dict[str, int]:
    row, column = place(board, cell)
    return {"row": row + 1, "column": column + 1}
