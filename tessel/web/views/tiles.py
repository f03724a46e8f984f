"""Draws the board: one button for each tile, placed by `--x` and `--y`."""

import asyncio
from collections.abc import Set
from functools import cache

from tessel.core.input.contacts import Lean
from tessel.core.pictures import SIDE
from tessel.core.puzzle.board import GAP, Board, is_home, movable, place, run_from, size_of
from tessel.core.puzzle.geometry import STEPS
from tessel.core.session.showing import is_won, shows_numbers
from tessel.core.session.state import Session
from tessel.core.text import spoken_board
from tessel.web.following import again
from tessel.web.platform.dom import Node, find, stamp

_GUTTER = 3
_LARGE = 6  # From this size, tiles are closer together and their chips smaller.
_SETTLED_SECONDS = 0.32  # A little longer than the snap.


class _Tile:
    def __init__(self, number: int, size: int) -> None:
        self.button = stamp("tile")
        self.button.attribute("data-tile", str(number))
        self.button.find("i").text(str(number))
        pitch = SIDE / size
        row, column = divmod(number - 1, size)
        self.button.attribute("data-row", str(row))
        self.button.attribute("data-fringe", str(min(row, column)))
        gutter = _GUTTER if size < _LARGE else _GUTTER - 1
        window = (column * pitch, row * pitch, pitch - gutter, pitch - gutter)
        self.button.find("svg").attribute("viewBox", " ".join(f"{edge:g}" for edge in window))

    def put(self, row: int, column: int) -> None:
        self.button.variable("--x", column)
        self.button.variable("--y", row)

    def hold(self, direction: str, distance: float) -> None:
        columns, rows = STEPS[direction]
        self.button.toggle_class("held", distance > 0)
        self.button.variable(
            "--lean-x" if columns else "--lean-y", f"{(columns + rows) * distance:.1f}px"
        )


@cache
def _described_by(size: int, gap: int, can_slide: bool) -> tuple[str, ...]:
    """For each cell, the ids of the words for its place and for the way its tile would slide."""
    board = tuple(GAP if cell == gap else cell + 1 for cell in range(size * size))
    runs = (run_from(board, cell) for cell in range(len(board)))
    return tuple(
        f"cell-{cell} slides-{run.direction}" if run and can_slide else f"cell-{cell}"
        for cell, run in enumerate(runs)
    )


class Tiles:
    def __init__(self) -> None:
        self._frame = find(".board")
        self._cells = find(".cells")
        self._peek = find(".peek")
        self._gap = stamp("gap")
        self._tiles: dict[int, _Tile] = {}
        self._board: Board = ()
        self._ringed = GAP
        self._won = self._is_only_shown = False
        self._lean = Lean()
        self._reading_order: list[int] = []
        self._settled: asyncio.Handle | None = None

    def render(self, session: Session, direction: str | None) -> None:
        """`direction` is the way that the ringed tile would slide, if a tile has the ring."""
        game = session.shown
        self._won = is_won(session)
        self._frame.toggle_class("won", self._won)
        self._frame.toggle_class("plain", not shows_numbers(session))
        if (session.is_covered and not game.in_play) != self._is_only_shown:
            self._is_only_shown = not self._is_only_shown
            self._cells.attribute("aria-disabled", str(self._is_only_shown).lower())
            self._wait_until_still()
        if game.board != self._board:
            self._place(game.board)
        ringed = GAP
        if direction:
            ringed = game.board[movable(game.board, direction)[0]]
            columns, rows = STEPS[direction]
            self._tiles[ringed].button.variable("--dx", columns)
            self._tiles[ringed].button.variable("--dy", rows)
        for number in (self._ringed, ringed):
            if number in self._tiles:
                self._tiles[number].button.toggle_class("hint", number == ringed)
        self._ringed = ringed
        self._peek.toggle_class("show", game.peeking)
        self._cells.flag("inert", not (game.in_play or session.is_covered))

    def show_lean(self, lean: Lean) -> None:
        if lean == self._lean:
            return
        was, self._lean = self._lean, lean
        if (was.tiles, was.direction) != (lean.tiles, lean.direction):
            for number in was.tiles & self._tiles.keys():
                self._tiles[number].hold(was.direction, 0)
        for number in lean.tiles:
            self._tiles[number].hold(lean.direction, lean.distance)

    def light(self, numbers: Set[int] | None) -> None:
        """Under a goal's marks, only these tiles keep their colour."""
        self._frame.toggle_class("marked", numbers is not None)
        if numbers is not None:
            for number, tile in self._tiles.items():
                tile.button.toggle_class("lit", number in numbers)

    def _place(self, board: Board) -> None:
        before, self._board = self._board, ()  # If this fails halfway, the next builds afresh.
        is_new = len(board) != len(before)
        if is_new:
            self._build(board)
        for cell, number in enumerate(board):
            if number != GAP and (is_new or number != before[cell]):
                tile = self._tiles[number]
                tile.put(*place(board, cell))
                tile.button.toggle_class("home", is_home(number, cell))
                tile.button.attribute("aria-label", spoken_board.tile_label(number, cell))
        self._board = board
        self._wait_until_still()

    def _build(self, board: Board) -> None:
        size = size_of(board)
        self._tiles = {number: _Tile(number, size) for number in board if number != GAP}
        self._reading_order = list(board)
        last = _Tile(len(board), size)
        last.put(size - 1, size - 1)
        last.button.toggle_class("last", True)
        last.button.attribute("aria-hidden", "true")
        self._cells.children([*map(self._node_of, board), last.button])
        described = spoken_board.descriptions(board).items()
        spans = "".join(f'<span id="{name}">{words}</span>' for name, words in described)
        find(".descriptions").markup(spans)
        root = find(":root")
        root.variable("--size", size)
        root.toggle_class("large", size >= _LARGE)
        self._frame.attribute("aria-label", spoken_board.board_label(size))

    def _wait_until_still(self) -> None:
        self._settled = again(self._settled, _SETTLED_SECONDS, self._prepare_for_reading)

    def _prepare_for_reading(self) -> None:
        """Describe the buttons, and put them in board order, which a screen reader follows.

        Moving an element cuts its animation short and drops a press on it. So this waits until the
        tiles are still and no finger is on them.
        """
        cells = self._cells.element
        if self._lean.tiles or cells.matches(":active"):
            self._wait_until_still()
            return
        if self._won:
            return
        board, order = self._board, self._reading_order
        row, column = place(board, board.index(GAP))
        self._gap.variable("--x", column)
        self._gap.variable("--y", row)
        described = _described_by(size_of(board), board.index(GAP), not self._is_only_shown)
        for at, ids in enumerate(described):
            node = self._node_of(board[at])
            node.attribute("aria-describedby", ids)
            if order[at] != board[at]:
                self._node_of(order[at]).element.before(node.element)
                order.remove(board[at])
                order.insert(at, board[at])

    def _node_of(self, number: int) -> Node:
        return self._gap if number == GAP else self._tiles[number].button
