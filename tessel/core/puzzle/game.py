"""One game, from its deal to its solve. An action that does not apply changes nothing."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from tessel.core.pictures import DEFAULT_PICTURE
from tessel.core.puzzle import log
from tessel.core.puzzle.board import Board, Run, is_solved, movable, slide
from tessel.core.puzzle.deal import Chance, Deal
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import pop_run, write_run

LONGEST_FRAME_MS = 100


class Phase(StrEnum):
    READY = "ready"
    RUNNING = "running"
    PAUSED = "paused"
    SOLVED = "solved"


class Game(NamedTuple):
    id: str
    """The same in every tab that has this game."""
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
    restarted: bool = False
    """An attempt at this deal came before it."""
    late: bool = False
    """A daily whose first move came after its day."""
    actions: int = 0
    """How often it has changed. Of two tabs' copies, the one that has changed more is newer."""
    log: str | None = ""
    """None for a game that was begun before games had one."""
    logged_ms: int = 0
    picture_since: int = 0
    """The moves that had been made when its picture was last changed."""
    lent_photo: str = ""
    """A gift's, as a data URL. It stands in for the player's own."""
    unknown: str = ""
    """Fields that a later release added, as JSON."""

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

    @property
    def progress(self) -> tuple[int, int]:
        return self.actions, int(self.ms)


def new_game(deal: Deal, chance: Chance, picture: int = DEFAULT_PICTURE) -> Game:
    return Game(f"{int(chance() * 16**10):010x}", deal, deal.board, picture)


def counted_ms(frames: Iterable[float]) -> float:
    """A frame's timestamp can precede the clock's start, or follow a minute in the background."""
    return sum(min(max(ms, 0), LONGEST_FRAME_MS) for ms in frames)


def ticked(game: Game, ms: float) -> Game:
    """An input can be stamped before the last frame, but the log must never run backwards."""
    is_running = game.phase is Phase.RUNNING
    return game._replace(ms=max(game.ms + ms, game.logged_ms)) if is_running else game


def moved(game: Game, run: Run, undone: str = "") -> Game:
    if not game.accepts_moves or run.length > len(movable(game.board, run.direction)):
        return game
    board, written = slide(game.board, run), write_run(run)
    return _after(
        game,
        written,
        board=board,
        phase=Phase.SOLVED if is_solved(board) else Phase.RUNNING,
        history=game.history + written,
        undone=undone,
        moves=game.moves + run.length,
    )


def undone(game: Game) -> Game:
    if not (game.accepts_moves and game.history):
        return game
    kept, run = pop_run(game.history)
    return _after(
        game,
        log.UNDO,
        board=slide(game.board, Run(OPPOSITE[run.direction], run.length)),
        history=kept,
        undone=game.undone + write_run(run),
        moves=game.moves - run.length,
        used_undo=True,
    )


def redone(game: Game) -> Game:
    if not game.undone:
        return game
    rest, run = pop_run(game.undone)
    return moved(game, run, rest)


def hinted(game: Game) -> Game:
    return _after(game, log.HINT, hinted=True)


def restarted(game: Game, chance: Chance) -> Game:
    """A new attempt at the same deal. Going back like this is an undo."""
    again = new_game(game.deal, chance, game.picture)
    return again._replace(
        hinted=game.hinted,
        used_undo=game.used_undo or game.started,
        restarted=game.restarted or game.started,
        late=game.late,
    )


def revised(game: Game, **changes: Any) -> Game:
    """The game with a change that is not play, such as another picture, but that has to be kept."""
    changed = game._replace(**changes)
    return game if changed == game else changed._replace(actions=game.actions + 1)


def with_picture(game: Game, picture: int) -> Game:
    if picture == game.picture:
        return game
    return revised(game, picture=picture, picture_since=game.moves)


def paused(game: Game) -> Game:
    return game._replace(phase=Phase.PAUSED, peeking=False) if game.in_play else game


def resumed(game: Game) -> Game:
    """The game with its board uncovered, whether Pause or Peek hid it."""
    if game.phase is Phase.PAUSED:
        return game._replace(phase=Phase.RUNNING if game.started else Phase.READY)
    return game._replace(peeking=False) if game.peeking else game


def _after(game: Game, action: str, **changes: Any) -> Game:
    """The game with these changes, and with the action that made them in its log."""
    ms = int(game.ms)
    text = None if game.log is None else game.log + log.entry(action, ms - game.logged_ms)
    return game._replace(actions=game.actions + 1, log=text, logged_ms=ms, **changes)
