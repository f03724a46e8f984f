"""Looking back over a solve: its replay, and what the search has found about it."""

from bisect import bisect_right

from tessel.core.puzzle.deal import Deal, Target, custom_deal
from tessel.core.puzzle.game import Game, Phase, new_game
from tessel.core.puzzle.log import steps
from tessel.core.session import intents
from tessel.core.session.any_mode.dealing import switched
from tessel.core.session.intents import Command, Intent
from tessel.core.session.state import OwnMode, Reviewing, Search, Session, World
from tessel.core.teaching.analysis import board_after


def review_begun(deal: Deal, log: str, waiting: OwnMode) -> Reviewing:
    played = [*steps(log)]
    moves = "".join(run.direction * run.length for run, _ in played)
    times = tuple(ms for run, ms in played for _ in range(run.length))
    shown = Game("review", deal, deal.board, phase=Phase.SOLVED)
    return Reviewing(waiting, shown, moves, times)


def advance(session: Session, mode: Reviewing, intent: Intent, world: World) -> Session:
    position, deal = mode.position, mode.shown.deal.board
    match intent:
        case intents.TryFrom(start) if start in range(len(mode.moves)):
            again = custom_deal(
                board_after(deal, mode.moves, start), Target(None, len(mode.moves) - start)
            )
            return switched(session, new_game(again, world.chance, session.game.picture), world)
        case intents.Seek(to):
            mode = _at(mode, to)
        case intents.Push(direction):
            mode = _at(mode, position + (1 if direction in "RD" else -1))
        case Command.TOGGLE_REPLAY:
            mode = _at(mode, position % len(mode.moves))._replace(playing=not mode.playing)
        case Command.PLAY_NEXT_STEP if mode.playing:  # All the moves of a run were made at once.
            to = bisect_right(mode.times, mode.times[position])
            mode = _at(mode, to)._replace(playing=to < len(mode.moves))
        case intents.ReviewFound(review):
            mode = mode._replace(review=review)
        case intents.SolverUnavailable(board) if board == deal:
            mode = mode._replace(review=Search.FAILED)
        case _:
            return session
    return session._replace(mode=mode)


def _at(mode: Reviewing, position: int) -> Reviewing:
    position = min(max(position, 0), len(mode.moves))
    if position >= mode.position:
        board = board_after(mode.shown.board, mode.moves[mode.position :], position - mode.position)
    else:
        board = board_after(mode.shown.deal.board, mode.moves, position)
    return mode._replace(shown=mode.shown._replace(board=board), position=position, playing=False)
