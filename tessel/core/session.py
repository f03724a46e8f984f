"""Everything on screen as one immutable value, and the one function that advances it."""

from dataclasses import dataclass, replace

from tessel.core.board import STEPS, room
from tessel.core.deal import DEFAULT_SIZE, Chance, Deal, Kind, random_deal
from tessel.core.game import Game, Phase, new_game, play
from tessel.core.intents import Command, Intent, Learn
from tessel.core.records import Records, category, merged, time_to_beat


@dataclass(frozen=True)
class Session:
    game: Game
    records: Records
    new_best: bool = False
    result_up: bool = False


def open_session(saved: Game | None, records: Records, chance: Chance) -> Session:
    return Session(saved or new_game(random_deal(DEFAULT_SIZE, Kind.FULL, chance)), records)


def advance(session: Session, intent: Intent, chance: Chance) -> Session:
    match intent:
        case Command.SHUFFLE:
            return _dealt(session, random_deal(DEFAULT_SIZE, Kind.FULL, chance))
        case Command.EASY_SHUFFLE:
            return _dealt(session, random_deal(DEFAULT_SIZE, Kind.EASY, chance))
        case Command.RAISE_RESULT if session.game.phase is Phase.SOLVED:
            return replace(session, result_up=True)
        case Learn(records):
            return replace(session, records=merged(session.records, records))
    game = play(session.game, intent)
    if game is session.game:
        return session
    session = replace(session, game=game)
    return _scored(session) if game.phase is Phase.SOLVED else session


def ringed_direction(session: Session) -> str | None:
    """The way the ringed tile would slide, if a tile has the ring."""
    game = session.game
    if game.started:
        return None
    return next(direction for direction in reversed(STEPS) if room(game.board, direction))


def _dealt(session: Session, deal: Deal) -> Session:
    return replace(session, game=new_game(deal), new_best=False, result_up=False)


def _scored(session: Session) -> Session:
    game = session.game
    target = time_to_beat(session.records, game.deal)
    return replace(
        session,
        records=merged(session.records, Records({category(game.deal): game.seconds})),
        new_best=target is None or game.seconds < target,
    )
