"""Whatever puts another game on the board."""

from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal, random_deal
from tessel.core.puzzle.game import Game, new_game, restarted, resumed, revised
from tessel.core.session.derived import at_rest, games_set_aside, is_studying, listed_solve
from tessel.core.session.finished import abandoned, shown_again
from tessel.core.session.intents import (
    Begin,
    ChangeSetting,
    ChoosePicture,
    ChooseSize,
    Command,
    Intent,
    PlayDaily,
    Rematch,
    RemoveGame,
    ReturnTo,
)
from tessel.core.session.notice import Notice, Topic, notice
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import merged_shelves, shelved, trimmed, without
from tessel.core.session.state import Mode, Playing, Session, World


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
        case RemoveGame(game_id) if game_id in session.shelf:
            removed = notice(Topic.GAME_REMOVED, games={game_id: session.shelf[game_id]})
            return session._replace(shelf=without(session.shelf, {game_id}), notice=removed)
        case Command.DAILY:
            return _daily_begun(session, world.now().day, world)
        case PlayDaily(number):
            return _daily_begun(session, Day(number, world.now().zone), world)
        case Begin():
            return _begun(session, intent, world)
        case Rematch(key) if solve := listed_solve(session, key):
            target = None if solve.abandoned else Target(solve.seconds, solve.moves)
            deal = custom_deal(solve.deal.board, target)
            return _begun(session, Begin(deal, solve.picture), world)
        case ChooseSize(size) if (
            session.sheet
            and isinstance(session.mode, Playing)
            and size == session.game.deal.size == settings.size
        ):
            return _uncovered(session, session.mode, session.game)
        case ChooseSize(size):
            return _dealt_with(session, settings.changed("size", size), world)
        case ChangeSetting("speed", on) if on != settings.speed or on != session.game.is_speed:
            return _dealt_with(session, settings.changed("speed", on), world)
        case ChoosePicture(picture):
            return with_picture(session, picture, world)
    match intent, session.notice:
        case Command.ANSWER, Notice(Topic.GAME_REMOVED, {"games": dict(games)}):
            return session._replace(shelf=merged_shelves(session.shelf, games), notice=None)
    return None


def shuffled_game(settings: Settings, kind: Kind, world: World) -> Game:
    kind = Kind.SPEED if settings.speed and kind is Kind.FULL else kind
    return new_game(random_deal(settings.size, kind, world.chance), world.chance, settings.picture)


def with_picture(session: Session, picture: int, world: World) -> Session:
    """A game under way changes its picture. A finished one gives way to a new deal."""
    mode, settings = _own_mode(session), session.settings.changed("picture", picture)
    if not isinstance(mode, Playing):
        return _dealt_with(session, settings, world)
    game = revised(mode.game, picture=picture)
    return _uncovered(session._replace(settings=settings), mode, game)


def switched(session: Session, game: Game, world: World) -> Session:
    """Another game takes the board, the one that it replaces is kept, and every layer closes."""
    session = abandoned(session, world)
    shelf = trimmed(shelved(session.shelf, session.game, world.now().ms))
    was = session.mode  # A deal that was never played does not hide the game before it.
    replaced = was.replaced if isinstance(was, Playing) and not was.game.started else was.game.id
    mode = Playing(game, replaced=replaced)
    return session._replace(mode=mode, shelf=shelf, sheet=None, notice=None, now=world.now())


def _own_mode(session: Session) -> Mode:
    """A game that waits behind a lesson or a review is still under way."""
    return at_rest(session.mode) if is_studying(session) else session.mode


def _uncovered(session: Session, mode: Playing, game: Game) -> Session:
    """Choosing something to play ends on the board. A link leaves a paused game paused."""
    game = resumed(game) if session.sheet else game
    return session._replace(mode=mode._replace(game=game), sheet=None, notice=None)


def _dealt_with(session: Session, settings: Settings, world: World) -> Session:
    dealt = switched(session, shuffled_game(settings, Kind.FULL, world), world)
    return dealt._replace(settings=settings)


def _returned_to(session: Session, game: Game, world: World) -> Session:
    """Going back to a shuffle goes back to its size, in case choosing another was the slip."""
    if game.deal.kind not in (Kind.DAILY, Kind.CUSTOM):
        session = session._replace(settings=session.settings.changed("size", game.deal.size))
    return switched(session, game, world)


def _daily_begun(session: Session, day: Day, world: World) -> Session:
    return _begun(session, Begin(daily_deal(day), daily_picture(day)), world)


def _begun(session: Session, begin: Begin, world: World) -> Session:
    """A daily that is under way is returned to, and today's result is shown again."""
    deal, today = begin.deal, world.now().day

    def is_this_daily(other: Deal) -> bool:
        return bool(deal.day and other.day) and other.board == deal.board

    def with_target(game: Game) -> Game:
        return revised(game, deal=game.deal._replace(target=deal.target or game.deal.target))

    result = next((kept for kept in session.daily_results if is_this_daily(kept.deal)), None)
    if result and deal.day and deal.day.number >= today.number:
        finished = shown_again(result, deal.target, session.records)
        return switched(session, finished.game, world)._replace(mode=finished)
    if isinstance(mode := _own_mode(session), Playing) and is_this_daily(mode.game.deal):
        return _uncovered(session, mode, resumed(with_target(mode.game)))
    for game in games_set_aside(session):
        if is_this_daily(game.deal):
            return switched(session, resumed(with_target(game)), world)
    picture = session.settings.picture if begin.picture is None else begin.picture
    late = deal.day is not None and deal.day.number < today.number
    return switched(session, new_game(deal, world.chance, picture)._replace(late=late), world)
