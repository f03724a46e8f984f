"""Whatever puts another game on the board."""

from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.deal import Kind, Target, custom_deal, random_deal
from tessel.core.puzzle.game import Game, new_game, restarted, resumed
from tessel.core.session.derived import games_set_aside, listed_solve
from tessel.core.session.intents import (
    Begin,
    ChoosePicture,
    ChooseSize,
    Command,
    Intent,
    Rematch,
    ReturnTo,
)
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import shelved, without
from tessel.core.session.state import Playing, Session, World


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    settings = session.settings
    match intent:
        case Command.SHUFFLE:
            return switched(session, shuffled_game(settings, Kind.FULL, world), world)
        case Command.EASY_SHUFFLE:
            return switched(session, shuffled_game(settings, Kind.EASY, world), world)
        case Command.RESTART if isinstance(session.mode, Playing):
            return switched(session, restarted(session.game, world.chance), world)
        case ReturnTo(game_id):
            game = next((game for game in games_set_aside(session) if game.id == game_id), None)
            return _returned_to(session, game, world) if game else session
        case Command.DAILY:
            today = world.now().day
            return _begun(session, Begin(daily_deal(today), daily_picture(today)), world)
        case Begin():
            return _begun(session, intent, world)
        case Rematch(key) if solve := listed_solve(session, key):
            deal = custom_deal(solve.deal.board, Target(solve.seconds, solve.moves))
            return _begun(session, Begin(deal, solve.picture), world)
        case ChooseSize(size) if session.sheet and size == session.game.deal.size == settings.size:
            return session
        case ChooseSize(size):
            return _dealt_with(session, settings.changed("size", size), world)
        case ChoosePicture(picture):
            return with_picture(session, picture, world)
    return None


def shuffled_game(settings: Settings, kind: Kind, world: World) -> Game:
    return new_game(random_deal(settings.size, kind, world.chance), world.chance, settings.picture)


def with_picture(session: Session, picture: int, world: World) -> Session:
    """A game under way changes its picture. A finished one gives way to a new deal."""
    mode, settings = session.mode, session.settings.changed("picture", picture)
    if not isinstance(mode, Playing):
        return _dealt_with(session, settings, world)
    game = mode.game._replace(picture=picture)
    return session._replace(mode=mode._replace(game=game), settings=settings, notice=None)


def switched(session: Session, game: Game, world: World) -> Session:
    """Another game takes the board, the one that it replaces is kept, and every layer closes."""
    shelf = shelved(without(session.shelf, game), session.game, world.now().ms)
    return session._replace(mode=Playing(game), shelf=shelf, sheet=None, notice=None)


def _dealt_with(session: Session, settings: Settings, world: World) -> Session:
    dealt = switched(session, shuffled_game(settings, Kind.FULL, world), world)
    return dealt._replace(settings=settings, sheet=session.sheet)


def _returned_to(session: Session, game: Game, world: World) -> Session:
    """Going back to a shuffle goes back to its size, in case choosing another was the slip."""
    if game.deal.kind not in (Kind.DAILY, Kind.CUSTOM):
        session = session._replace(settings=session.settings.changed("size", game.deal.size))
    return switched(session, game, world)


def _begun(session: Session, begin: Begin, world: World) -> Session:
    """A daily that is already under way is returned to, not dealt afresh."""

    def is_under_way(game: Game) -> bool:
        return bool(game.deal.day and begin.deal.day) and game.deal.board == begin.deal.board

    if isinstance(mode := session.mode, Playing) and is_under_way(mode.game):
        playing = mode._replace(game=resumed(mode.game))
        return session._replace(mode=playing, sheet=None, notice=None)
    picture = session.settings.picture if begin.picture is None else begin.picture
    under_way = next(filter(is_under_way, games_set_aside(session)), None)
    return switched(session, under_way or new_game(begin.deal, world.chance, picture), world)
