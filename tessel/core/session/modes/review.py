"""Looking back over a solve, a friend's or the shortest: its replay, and what the search found."""

from bisect import bisect_right

from tessel.core.puzzle.deal import Target, custom_deal
from tessel.core.puzzle.game import Game, Phase, new_game
from tessel.core.puzzle.log import moves_of, steps
from tessel.core.puzzle.race import solves
from tessel.core.puzzle.runs import Solution
from tessel.core.records.solve import Solve
from tessel.core.session import intents
from tessel.core.session.intents import Command, Intent
from tessel.core.session.places import entered
from tessel.core.session.shelf import shelved
from tessel.core.session.state import Playing, Reviewing, Search, Session, Track, World
from tessel.core.teaching.analysis import Review, board_after

_SOLUTION_MS_A_MOVE = 340


def review_begun(solve: Solve, friends_log: str = "") -> Reviewing:
    """A solve with no log of its own has only the solution to show."""
    deal = solve.deal
    own = {Track.OWN: solve.log} if solve.log and solves(deal.board, solve.log) else {}
    logs = own | {Track.SOLUTION: ""} | ({Track.FRIEND: friends_log} if friends_log else {})
    shown, first = Game("review", deal, deal.board, phase=Phase.SOLVED), next(iter(logs))
    return _on_track(Reviewing(shown, logs, first), first)


def advance(session: Session, mode: Reviewing, intent: Intent, world: World) -> Session:
    position, deal = mode.position, mode.shown.deal.board
    match intent:
        case Command.TRY_FROM_HERE if position < len(mode.moves):
            again = custom_deal(mode.shown.board, Target(None, len(mode.moves) - position))
            session = session._replace(shelf=shelved(session.shelf, session.game, world.now().ms))
            return entered(session, Playing(new_game(again, world.chance, session.game.picture)))
        case intents.ChooseTrack(track) if track in mode.logs and track is not mode.track:
            mode = _on_track(mode, track)
        case intents.Seek(to):
            mode = _at(mode, to)
        case intents.Push(direction):
            mode = _at(mode, position + (1 if direction in "RD" else -1))
        case Command.TOGGLE_REPLAY if mode.moves:
            mode = _at(mode, position % len(mode.moves))._replace(playing=not mode.playing)
        case Command.PLAY_NEXT_STEP if mode.playing:  # All the moves of a run were made at once.
            to = bisect_right(mode.times, mode.times[position])
            mode = _at(mode, to)._replace(playing=to < len(mode.moves))
        case intents.ReviewFound(review):
            mode = mode._replace(review=review)
        # A better solution must not replace the one that is being watched.
        case intents.ParFound(board, par) if board == deal and not (position or mode.playing):
            mode = _with_solution(mode, par)
        case intents.SolverUnavailable(board) if board == deal:
            mode = mode._replace(review=Search.FAILED)
        case _:
            return session
    return session._replace(mode=mode)


def _on_track(mode: Reviewing, track: Track) -> Reviewing:
    log = mode.logs[track]
    times = tuple(ms for run, ms in steps(log) for _ in range(run.length))
    at_the_deal = mode.shown._replace(board=mode.shown.deal.board)
    return Reviewing(at_the_deal, mode.logs, track, moves_of(log), times)


def _with_solution(mode: Reviewing, par: Solution) -> Reviewing:
    count = len(par.moves)
    times = tuple(_SOLUTION_MS_A_MOVE * move for move in range(1, count + 1))
    review = Review(tuple(range(count, -1, -1)), 0 if par.shortest else count, (), done=True)
    return mode._replace(moves=par.moves, times=times, review=review)


def _at(mode: Reviewing, position: int) -> Reviewing:
    position = min(max(position, 0), len(mode.moves))
    if position >= mode.position:
        board = board_after(mode.shown.board, mode.moves[mode.position :], position - mode.position)
    else:
        board = board_after(mode.shown.deal.board, mode.moves, position)
    return mode._replace(shown=mode.shown._replace(board=board), position=position, playing=False)
