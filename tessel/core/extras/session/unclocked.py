"""What the journey's puzzles, the Mini and a gift share: no clock, Hint and Retry."""

from functools import reduce

from tessel.core.extras.session import exercise
from tessel.core.extras.session.modes import (
    Exercising,
    Played,
    Travelling,
    Unclocked,
    Unwrapping,
    Wrapped,
)
from tessel.core.extras.teaching.method import by_rows
from tessel.core.extras.teaching.slips import lasting_moves
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.board import is_solved
from tessel.core.puzzle.game import Game, hinted, moved
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import moves_of
from tessel.core.puzzle.runs import read_runs
from tessel.core.session.intents import Command, Intent
from tessel.core.session.state import Session, World


def resumed(game: Game, way: str, purpose: Unclocked, played: Played) -> Exercising:
    """With no way of its own, a puzzle goes by the method."""
    game = reduce(moved, read_runs(played.history), game._replace(hinted=played.hinted))
    task = Task() if way else Task(by_rows(game.deal.size))
    return Exercising(game, task, way, purpose, met=is_solved(game.board))


def advance(session: Session, mode: Exercising, intent: Intent, world: World) -> Session:
    if intent not in (Command.HINT, Command.SHOW_ME):
        return exercise.advance(session, mode, intent, world)
    asked = mode._replace(shown=hinted(mode.shown), shows_hint=not mode.shows_hint)
    return session if mode.met else session._replace(mode=asked)


def on_screen(session: Session) -> Exercising | None:
    mode = session.mode
    return mode if isinstance(mode, Exercising) and isinstance(mode.purpose, Unclocked) else None


def buttons(mode: Exercising | Wrapped) -> tuple[str, ...]:
    """The commands of those under the board."""
    if isinstance(mode, Wrapped):
        return ("unwrap", "paste-picture") if mode.needs_picture else ("unwrap",)
    if isinstance(mode.purpose, Travelling):
        return "undo", "hint", "start-again", "move-on"
    if not mode.met:
        return "undo", "hint", "start-again"
    if isinstance(mode.purpose, Unwrapping):
        return ("leave",) if mode.purpose.is_trial else ("save-picture", "show-page")
    return "share", "start-again", "move-on"


def next_move(mode: Exercising) -> str:
    """Back to where the player left the shortest way, unless they have gone too far for that."""
    game = mode.shown
    ways = [methods_way(Task(), game.board, game.history)]
    if mode.way:
        back = "".join(OPPOSITE[direction] for direction in reversed(moves_of(game.history)))
        ways.insert(0, lasting_moves(back + mode.way))
    return min(ways, key=len)[0]
