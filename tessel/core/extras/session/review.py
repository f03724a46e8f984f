"""Looking back over a solve: its stages, its replay, a friend's, and the shortest."""

from bisect import bisect_right
from collections.abc import Sequence

from tessel.core.extras.session.exercise import being_shown
from tessel.core.extras.session.intents import (
    ChooseTrack,
    ParFound,
    ReviewFound,
    Seek,
    SolverUnavailable,
)
from tessel.core.extras.session.modes import Exercising, Reviewing, Track, Trying
from tessel.core.extras.teaching.analysis import Review, board_after
from tessel.core.extras.teaching.appraisal import appraised
from tessel.core.extras.teaching.tasks import Task
from tessel.core.extras.teaching.timeline import Effort
from tessel.core.puzzle.deal import Deal, Kind, custom_deal
from tessel.core.puzzle.game import Game, Phase, new_game
from tessel.core.puzzle.log import kept_runs, moves_of
from tessel.core.puzzle.race import can_be_played, solves
from tessel.core.puzzle.runs import Solution
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command, Intent, Push
from tessel.core.session.places import entered
from tessel.core.session.state import Search, Session, World

_SOLUTION_MS_A_MOVE = 340


def review_begun(solve: Solve) -> Reviewing:
    """Only a finished solve has stages, and one with no log has only the solution to show."""
    deal, friends_log = solve.deal, solve.deal.target.race if solve.deal.target else ""
    log = solve.log if solve.log and can_be_played(deal.board, solve.log) else ""
    staged = log if solves(deal.board, log) else ""
    tracks = dict(zip(Track, (staged, staged, log, "", friends_log), strict=True))
    logs = {track: log for track, log in tracks.items() if log or track is Track.SOLUTION}
    # Nothing of the day is at stake in looking at a Mini's solution.
    deal = custom_deal(deal.board) if deal.kind is Kind.MINI else deal
    shown, first = Game("review", deal, deal.board, solve.picture, Phase.SOLVED), next(iter(logs))
    return _on_track(Reviewing(shown, logs, first, appraised(solve) if staged else None), first)


def advance(session: Session, mode: Reviewing, intent: Intent, world: World) -> Session:
    position, deal = mode.position, mode.shown.deal.board
    match Command.TOGGLE_REPLAY if intent is Command.TOGGLE_PAUSE else intent:
        case Command.TRY_FROM_HERE if mode.can_try:
            return entered(session, _try_begun(mode, world))
        case Command.TOGGLE_REPLAY if mode.stage:
            return entered(session, being_shown(_try_begun(mode, world)))
        case Command.TOGGLE_REPLAY if mode.track is Track.SUMMARY:
            return entered(session, _on_track(mode, Track.SOLUTION)._replace(plays_when_found=True))
        case ChooseTrack(track) if track in mode.logs and track is not mode.track:
            if mode.track is Track.SUMMARY:  # Details is a step of its own, for Back to undo.
                return entered(session, _on_track(mode, track))
            mode = _on_track(mode, track)
        case Seek(to):
            mode = _at(mode, min(_stops(mode), key=lambda stop: abs(stop - to)))
        case Push("R" | "D"):
            mode = _at(mode, min((at for at in _stops(mode) if at > position), default=position))
        case Push():
            mode = _at(mode, max((at for at in _stops(mode) if at < position), default=position))
        case Command.TOGGLE_REPLAY if mode.moves:
            mode = _at(mode, position % len(mode.moves))._replace(playing=not mode.playing)
        case Command.PLAY_NEXT_STEP if mode.playing:  # All the moves of a run were made at once.
            to = bisect_right(mode.times, mode.times[position])
            mode = _at(mode, to)._replace(playing=to < len(mode.moves))
        case ReviewFound(review) if mode.shows_the_guide:  # Its moves are no detours.
            mode = mode._replace(review=review._replace(detours=()))
        case ReviewFound(review):
            mode = mode._replace(review=review)
        # A better solution must not replace the one that is being watched.
        case ParFound(board, par) if board == deal and not (position or mode.playing):
            mode = _with_solution(mode, par)
        case SolverUnavailable(board) if board == deal:
            mode = mode._replace(review=Search.FAILED)
        case _:
            return session
    return session._replace(mode=mode)


def _try_begun(mode: Reviewing, world: World) -> Exercising:
    """A stage alone or, from any other track, the rest of the solve."""
    game = new_game(Deal(mode.shown.board, mode.shown.deal.kind), world.chance, mode.shown.picture)
    if judged := mode.stage:
        purpose = Trying(judged.stage.part, judged.effort)
        return Exercising(game, judged.stage.task, judged.way, purpose)
    rest = mode.moves[mode.position :]
    way = mode.review.routes[mode.position] if isinstance(mode.review, Review) else rest
    return Exercising(game, Task(), way, Trying(None, Effort(len(rest), 0)))


def _stops(mode: Reviewing) -> Sequence[int]:
    """The positions that can be shown."""
    if mode.track is Track.SUMMARY:
        return [mode.position]
    if mode.appraisal and mode.track is Track.STAGES:
        return [judged.stage.start for judged in mode.appraisal.stages]
    return range(len(mode.moves) + 1)


def _on_track(mode: Reviewing, track: Track) -> Reviewing:
    """The stages open at the one with most to gain."""
    log, appraisal = mode.logs[track], mode.appraisal
    times = tuple(ms for run, ms in kept_runs(log) for _ in range(run.length))
    at_the_deal = mode.shown._replace(board=mode.shown.deal.board)
    mode = Reviewing(at_the_deal, mode.logs, track, appraisal, moves_of(log), times)
    worst = appraisal.worst if appraisal and track in (Track.SUMMARY, Track.STAGES) else None
    return _at(mode, worst.stage.start) if worst else mode


def _with_solution(mode: Reviewing, par: Solution) -> Reviewing:
    count = len(par.moves)
    times = tuple(_SOLUTION_MS_A_MOVE * move for move in range(1, count + 1))
    routes = tuple(par.moves[position:] for position in range(count + 1))
    review = Review(routes, 0 if par.shortest else count, (), done=True)
    playing = mode.plays_when_found and par.shortest
    return mode._replace(moves=par.moves, times=times, review=review, playing=playing)


def _at(mode: Reviewing, position: int) -> Reviewing:
    if position >= mode.position:
        board = board_after(mode.shown.board, mode.moves[mode.position :], position - mode.position)
    else:
        board = board_after(mode.shown.deal.board, mode.moves, position)
    shown = mode.shown._replace(board=board)
    return mode.at_rest()._replace(shown=shown, position=position, tried=None)
