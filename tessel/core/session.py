"""Everything on screen as one immutable value, and the one function that advances it."""

from typing import NamedTuple

from tessel.core.board import STEPS, Board, Run, room, slide
from tessel.core.deal import Chance, Kind, random_deal
from tessel.core.game import Game, Phase, new_game, paused, play, resumed
from tessel.core.intents import (
    Begin,
    Choose,
    Command,
    Found,
    Intent,
    Learn,
    Lose,
    Notify,
    Offer,
    Push,
    Tap,
    Tick,
)
from tessel.core.pictures import DEFAULT_PICTURE, PHOTO
from tessel.core.records import Records, merged, time_to_beat
from tessel.core.settings import Settings
from tessel.core.solves import Solve, records_of, solve_of


class Replay(NamedTuple):
    """The par solution, partway through being watched."""

    board: Board
    moves: str
    played: int = 0


class Session(NamedTuple):
    game: Game
    records: Records
    settings: Settings = Settings()
    previous: Game | None = None
    """The last unfinished game that a new deal replaced."""
    more_open: bool = False
    notice: str = ""
    offer: str = ""
    hint_wanted: bool = False
    hint: Found | None = None
    solve: Solve | None = None
    new_best: bool = False
    result_up: bool = False
    par: Found | None = None
    replay: Replay | None = None

    @property
    def board(self) -> Board:
        """The board on screen."""
        return self.replay.board if self.replay else self.game.board

    @property
    def won(self) -> bool:
        """The finished picture is on screen."""
        return self.game.phase is Phase.SOLVED and not self.replay


def shuffled_game(settings: Settings, kind: Kind, chance: Chance) -> Game:
    return new_game(random_deal(settings.size, kind, chance), settings.picture)


def advance(session: Session, intent: Intent, chance: Chance) -> Session:
    game, settings = session.game, session.settings
    match intent:
        case Tick() | Tap() | Push():  # Nearly every intent, so it skips the cases below.
            return _play(session, intent)
        case Command.SHUFFLE:
            return _switched(session, shuffled_game(settings, Kind.FULL, chance))
        case Command.EASY_SHUFFLE:
            return _switched(session, shuffled_game(settings, Kind.EASY, chance))
        case Command.BACK if session.previous:
            return _switched(session._replace(previous=None), session.previous)
        case Begin():
            return _begun(session, intent)
        case Offer(text):
            return advance(session, Command.OPEN_MORE, chance)._replace(offer=text)
        case Command.OPEN_MORE:
            halted = _review(session, Command.RESUME) if session.replay else session
            game = paused(game) if game.in_play else game
            return halted._replace(game=game, more_open=True, notice="", offer="")
        case Command.CLOSE_MORE if session.more_open:
            return session._replace(more_open=False, notice="")
        case Choose():
            return _chosen(session, intent, chance)
        case Lose(picture):
            return _without(session, picture)
        case Notify(message):
            return session._replace(notice=message)
        case Command.DISMISS:
            return session._replace(notice="")
        case Learn(records):
            return session._replace(records=merged(session.records, records))
    return _review(session, intent) if game.phase is Phase.SOLVED else _play(session, intent)


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    if session.hint and session.hint.moves:
        return session.hint.moves[0]
    if session.game.started or session.hint_wanted or session.hint:
        return None
    return next(direction for direction in reversed(STEPS) if room(session.board, direction))


def _switched(session: Session, game: Game) -> Session:
    """Another game takes the board, and every layer closes."""
    left = session.game
    # The daily can be dealt again, and must not forget a hint when it is.
    touched = left.started or (left.hinted and left.deal.kind is Kind.DAILY)
    unfinished = touched and left.phase is not Phase.SOLVED
    return Session(
        game, session.records, session.settings, paused(left) if unfinished else session.previous
    )


def _begun(session: Session, begin: Begin) -> Session:
    """A daily that is already under way is returned to, not dealt afresh."""

    def is_under_way(game: Game) -> bool:
        same = game.deal.kind is begin.deal.kind is Kind.DAILY
        return same and game.deal.board == begin.deal.board and game.phase is not Phase.SOLVED

    if is_under_way(session.game):
        return session._replace(game=resumed(session.game), more_open=False, notice="")
    if session.previous and is_under_way(session.previous):
        return _switched(session._replace(previous=None), session.previous)
    picture = session.settings.picture if begin.picture is None else begin.picture
    return _switched(session, new_game(begin.deal, picture))


def _chosen(session: Session, choice: Choose, chance: Chance) -> Session:
    settings = session.settings._replace(**{choice.name: choice.chosen})  # type: ignore[arg-type]
    session = session._replace(settings=settings)
    solved = session.game.phase is Phase.SOLVED
    if choice.name == "size" or (choice.name == "picture" and solved):
        dealt = _switched(session, shuffled_game(settings, Kind.FULL, chance))
        return dealt._replace(more_open=session.more_open)
    if choice.name == "picture":
        return session._replace(game=session.game._replace(picture=choice.chosen))
    return session


def _without(session: Session, picture: int) -> Session:
    # A picture that did not download may yet come, so only a lost photo stops being the choice.
    if picture == session.settings.picture == PHOTO:
        session = session._replace(settings=session.settings._replace(picture=DEFAULT_PICTURE))
    if picture == session.game.picture:
        session = session._replace(game=session.game._replace(picture=DEFAULT_PICTURE))
    return session


def _play(session: Session, intent: Intent) -> Session:
    was, settings = session.game, session.settings
    match intent:
        case Command.HINT:
            hint = session.hint if session.hint and session.hint.moves else None
            return session._replace(
                game=resumed(was),
                settings=settings._replace(tools=settings.tools is not False),
                more_open=False,
                hint=hint,
                hint_wanted=not hint,
            )
        case Found(board, moves) if session.hint_wanted and board == was.board:
            # A hint that never came costs no record.
            game = was if moves is None else was._replace(hinted=True)
            return session._replace(game=game, hint=intent, hint_wanted=False)
    game = play(was, intent)
    if game is was:
        return session
    if game.board == was.board and intent is not Command.RESTART:
        return session._replace(game=game, more_open=False)
    session = session._replace(game=game, more_open=False, notice="", hint=None, hint_wanted=False)
    return _scored(session) if game.phase is Phase.SOLVED else session


def _scored(session: Session) -> Session:
    solve = solve_of(session.game, session.records)
    best = time_to_beat(session.records, solve.deal)
    return session._replace(
        solve=solve,
        records=merged(session.records, records_of([solve])),
        new_best=solve.category is not None and (best is None or solve.seconds < best),
    )


def _review(session: Session, intent: Intent) -> Session:
    """After the solve: the result card, par, and watching the solution."""
    deal, par, replay = session.game.deal, session.par, session.replay
    match intent:
        case Command.RAISE_RESULT if not replay:
            return session._replace(result_up=True)
        case Found(board, moves, shortest) if board == deal.board:
            length = len(moves) if moves else None
            solve = session.solve and session.solve._replace(par=length, shortest=shortest)
            return session._replace(par=intent, solve=solve)
        case Command.WATCH if session.result_up and par and par.moves:
            return session._replace(result_up=False, replay=Replay(deal.board, par.moves))
        case Command.WATCH_NEXT if replay:
            board, played = slide(replay.board, Run(replay.moves[replay.played])), replay.played + 1
            rest = Replay(board, replay.moves, played) if played < len(replay.moves) else None
            return session._replace(replay=rest)
        case Command.RESUME | Command.TOGGLE_PAUSE if replay:
            return session._replace(replay=None, result_up=True)
    return session
