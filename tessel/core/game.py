"""One game, from its deal to its solve. An intent that does not apply changes nothing."""

from enum import StrEnum
from typing import NamedTuple

from tessel.core import history
from tessel.core.board import OPPOSITE, Board, Run, is_solved, room, run_from, slide
from tessel.core.deal import Deal
from tessel.core.intents import Command, Intent, Push, Tap, Tick
from tessel.core.pictures import DEFAULT_PICTURE

LONGEST_FRAME_MS = 100


class Phase(StrEnum):
    READY = "ready"
    RUNNING = "running"
    PAUSED = "paused"
    SOLVED = "solved"


class Game(NamedTuple):
    deal: Deal
    board: Board
    picture: int = DEFAULT_PICTURE
    phase: Phase = Phase.READY
    history: str = ""
    undone: str = ""
    """The runs that can be redone, the next one last."""
    moves: int = 0
    ms: float = 0
    peeking: bool = False
    hinted: bool = False
    used_undo: bool = False

    @property
    def seconds(self) -> int:
        return int(self.ms // 1000)

    @property
    def started(self) -> bool:
        return bool(self.history or self.undone)

    @property
    def in_play(self) -> bool:
        return self.phase in (Phase.READY, Phase.RUNNING)

    @property
    def accepts_moves(self) -> bool:
        return self.in_play and not self.peeking


def new_game(deal: Deal, picture: int = DEFAULT_PICTURE) -> Game:
    return Game(deal, deal.board, picture)


def play(game: Game, intent: Intent) -> Game:
    match intent:
        # A frame's timestamp can precede the clock's start, or follow a minute in the background.
        case Tick(ms) if game.phase is Phase.RUNNING:
            return game._replace(ms=game.ms + min(max(ms, 0), LONGEST_FRAME_MS))
        case Tap(cell) if game.accepts_moves and (run := run_from(game.board, cell)):
            return _move(game, run)
        case Tap() if game.peeking:
            return resumed(game)
        case Push(direction) if game.accepts_moves and room(game.board, direction):
            return _move(game, Run(direction))
        case Command.UNDO if game.accepts_moves and game.history:
            return _undo(game)
        case Command.REDO if game.accepts_moves and game.undone:
            undone, run = history.pop(game.undone)
            return _move(game, run, undone)
        case Command.TOGGLE_PEEK if game.in_play:
            return game._replace(peeking=not game.peeking)
        case Command.TOGGLE_PAUSE if game.in_play:
            return paused(game)
        case Command.TOGGLE_PAUSE | Command.RESUME:
            return resumed(game)
        case Command.RESTART if game.phase is not Phase.SOLVED:
            return new_game(game.deal, game.picture)._replace(hinted=game.hinted)
    return game


def paused(game: Game) -> Game:
    return game._replace(phase=Phase.PAUSED, peeking=False)


def resumed(game: Game) -> Game:
    """The game with its board uncovered, whether Pause or Peek hid it."""
    if game.phase is Phase.PAUSED:
        return game._replace(phase=Phase.RUNNING if game.started else Phase.READY)
    return game._replace(peeking=False) if game.peeking else game


def _move(game: Game, run: Run, undone: str = "") -> Game:
    board = slide(game.board, run)
    return game._replace(
        board=board,
        phase=Phase.SOLVED if is_solved(board) else Phase.RUNNING,
        history=game.history + history.write(run),
        undone=undone,
        moves=game.moves + run.length,
    )


def _undo(game: Game) -> Game:
    kept, run = history.pop(game.history)
    return game._replace(
        board=slide(game.board, Run(OPPOSITE[run.direction], run.length)),
        history=kept,
        undone=game.undone + history.write(run),
        moves=game.moves - run.length,
        used_undo=True,
    )
