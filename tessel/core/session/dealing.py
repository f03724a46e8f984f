"""Whatever puts another game on the board."""

from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.deal import Kind, Target, custom_deal, random_deal
from tessel.core.puzzle.game import Game, Phase, new_game, paused, resumed
from tessel.core.session.intents import Begin, ChoosePicture, ChooseSize, Command, Intent, Rematch
from tessel.core.session.settings import Settings
from tessel.core.session.state import Playing, Session, World


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    settings = session.settings
    match intent:
        case Command.SHUFFLE:
            return _switched(session, shuffled_game(settings, Kind.FULL, world))
        case Command.EASY_SHUFFLE:
            return _switched(session, shuffled_game(settings, Kind.EASY, world))
        case Command.BACK if session.previous:
            return _switched(session._replace(previous=None), session.previous)
        case Command.DAILY:
            today = world.now().day
            return _begun(session, Begin(daily_deal(today), daily_picture(today)))
        case Begin():
            return _begun(session, intent)
        case Rematch(age) if session.sheet and session.sheet.solves:
            solve = session.sheet.solves[-1 - age]
            deal = custom_deal(solve.deal.board, Target(solve.seconds, solve.moves))
            return _begun(session, Begin(deal, solve.picture))
        case ChooseSize(size) if session.sheet and size == session.game.deal.size == settings.size:
            return session
        case ChooseSize(size):
            return _dealt_with(session, settings._replace(size=size), world)
        case ChoosePicture(picture):
            return with_picture(session, picture, world)
    return None


def shuffled_game(settings: Settings, kind: Kind, world: World) -> Game:
    return new_game(random_deal(settings.size, kind, world.chance), settings.picture)


def with_picture(session: Session, picture: int, world: World) -> Session:
    """A game under way changes its picture. A finished one gives way to a new deal."""
    mode, settings = session.mode, session.settings._replace(picture=picture)
    if not isinstance(mode, Playing):
        return _dealt_with(session, settings, world)
    game = mode.game._replace(picture=picture)
    return session._replace(mode=mode._replace(game=game), settings=settings)


def _dealt_with(session: Session, settings: Settings, world: World) -> Session:
    dealt = _switched(session, shuffled_game(settings, Kind.FULL, world))
    return dealt._replace(settings=settings, sheet=session.sheet)


def _switched(session: Session, game: Game) -> Session:
    """Another game takes the board, and every layer closes."""
    left = session.game
    # The daily can be dealt again, and must not forget a hint when it is.
    touched = left.started or (left.hinted and left.deal.kind is Kind.DAILY)
    previous = paused(left) if touched and left.phase is not Phase.SOLVED else session.previous
    return session._replace(mode=Playing(game), previous=previous, sheet=None, notice=None)


def _begun(session: Session, begin: Begin) -> Session:
    """A daily that is already under way is returned to, not dealt afresh."""

    def is_under_way(game: Game) -> bool:
        same = game.deal.kind is begin.deal.kind is Kind.DAILY
        return same and game.deal.board == begin.deal.board and game.phase is not Phase.SOLVED

    if isinstance(mode := session.mode, Playing) and is_under_way(mode.game):
        return session._replace(
            mode=mode._replace(game=resumed(mode.game)), sheet=None, notice=None
        )
    if session.previous and is_under_way(session.previous):
        return _switched(session._replace(previous=None), session.previous)
    picture = session.settings.picture if begin.picture is None else begin.picture
    return _switched(session, new_game(begin.deal, picture))
