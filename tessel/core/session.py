"""Everything on screen as one immutable value, and the one function that advances it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tessel.core.board import STEPS, Board, Run, room, slide
from tessel.core.deal import DEFAULT_SIZE, Chance, Deal, Kind, random_deal
from tessel.core.game import Game, Phase, new_game, play, resumed
from tessel.core.intents import Command, Found, Intent, Learn
from tessel.core.records import Records, category, merged, time_to_beat
from tessel.core.settings import Settings


class Replay(NamedTuple):
    """The par solution, partway through being watched."""

    board: Board
    moves: str
    played: int = 0


@dataclass(frozen=True)
class Session:
    game: Game
    records: Records
    settings: Settings = Settings()  # noqa: RUF009 - a tuple cannot be changed
    hint_wanted: bool = False
    hint: Found | None = None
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


def open_session(
    saved: Game | None, records: Records, settings: Settings, chance: Chance
) -> Session:
    return Session(
        saved or new_game(random_deal(DEFAULT_SIZE, Kind.FULL, chance)), records, settings
    )


def advance(session: Session, intent: Intent, chance: Chance) -> Session:
    match intent:
        case Command.SHUFFLE:
            return _dealt(session, random_deal(DEFAULT_SIZE, Kind.FULL, chance))
        case Command.EASY_SHUFFLE:
            return _dealt(session, random_deal(DEFAULT_SIZE, Kind.EASY, chance))
        case Learn(records):
            return replace(session, records=merged(session.records, records))
    if session.game.phase is Phase.SOLVED:
        return _review(session, intent)
    return _play(session, intent)


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    if session.hint and session.hint.moves:
        return session.hint.moves[0]
    if session.game.started or session.hint_wanted or session.hint:
        return None
    return next(direction for direction in reversed(STEPS) if room(session.board, direction))


def _dealt(session: Session, deal: Deal) -> Session:
    return Session(new_game(deal), session.records, session.settings)


def _play(session: Session, intent: Intent) -> Session:
    was, settings = session.game, session.settings
    match intent:
        case Command.HINT:
            showing = bool(session.hint and session.hint.moves)
            tools = settings._replace(tools=settings.tools is not False)
            hint = session.hint if showing else None
            return replace(
                session, game=resumed(was), settings=tools, hint=hint, hint_wanted=not showing
            )
        case Found(board, moves) if session.hint_wanted and board == was.board:
            # A hint that never came costs no record.
            game = was if moves is None else replace(was, hinted=True)
            return replace(session, game=game, hint=intent, hint_wanted=False)
    game = play(was, intent)
    if game is was:
        return session
    if game.board == was.board and intent is not Command.RESTART:
        return replace(session, game=game)
    session = replace(session, game=game, hint=None, hint_wanted=False)
    return _scored(session) if game.phase is Phase.SOLVED and not game.hinted else session


def _scored(session: Session) -> Session:
    game = session.game
    target = time_to_beat(session.records, game.deal)
    return replace(
        session,
        records=merged(session.records, Records({category(game.deal): game.seconds})),
        new_best=target is None or game.seconds < target,
    )


def _review(session: Session, intent: Intent) -> Session:
    """After the solve: the result card, par, and watching the solution."""
    deal, par, replay = session.game.deal, session.par, session.replay
    match intent:
        case Command.RAISE_RESULT if not replay:
            return replace(session, result_up=True)
        case Found(board) if board == deal.board:
            return replace(session, par=intent)
        case Command.WATCH if session.result_up and par and par.moves:
            return replace(session, result_up=False, replay=Replay(deal.board, par.moves))
        case Command.WATCH_NEXT if replay:
            board, played = slide(replay.board, Run(replay.moves[replay.played])), replay.played + 1
            rest = Replay(board, replay.moves, played) if played < len(replay.moves) else None
            return replace(session, replay=rest)
        case Command.RESUME | Command.TOGGLE_PAUSE if replay:
            return replace(session, replay=None, result_up=True)
    return session
