"""Choosing a game: the daily, a link's, a size, speed mode, or one that is unfinished."""

from tessel.core.extras.session.intents import Begin, PlayDaily, Rematch, RemoveGame, StartSpeed
from tessel.core.extras.session.news import News
from tessel.core.extras.session.sheet import sheet_of
from tessel.core.extras.session.speed_times import current_times
from tessel.core.puzzle.board import solved
from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal, is_same_deal
from tessel.core.puzzle.game import Game, Phase, new_game, resumed, revised
from tessel.core.records.dailies import result_of
from tessel.core.records.solve import Solve
from tessel.core.session import places
from tessel.core.session.dealing import shuffle, shuffled_game, switched
from tessel.core.session.intents import ChooseSize, Command, RestoreGames, notice
from tessel.core.session.offers import games_set_aside, is_todays
from tessel.core.session.saved_games import SavedGames, without
from tessel.core.session.state import Card, Finished, OwnMode, Playing, Session, World


def play_daily(session: Session, intent: Command | PlayDaily, world: World) -> Session:
    today = world.now().day
    day = Day(intent.day, today.zone) if isinstance(intent, PlayDaily) else today
    return begin(session, Begin(daily_deal(day), daily_picture(day)), world)


def begin(session: Session, intent: Begin, world: World) -> Session:
    """A daily is not dealt twice: one under way is resumed, and today's result is shown again."""
    deal = intent.deal

    def is_this_daily(other: Deal) -> bool:
        return deal.day is not None and is_same_deal(other, deal)

    def with_target(game: Game) -> Game:
        return revised(game, deal=game.deal._replace(target=deal.target or game.deal.target))

    if finished := result_shown_again(session, deal, world):
        return switched(session, finished.game, world)._replace(mode=finished)
    if isinstance(play := session.own, Playing) and is_this_daily(play.game.deal):
        return back_on_board(session, play._replace(game=resumed(with_target(play.game))))
    for game in games_set_aside(session):
        if is_this_daily(game.deal):
            return switched(session, resumed(with_target(game)), world)
    picture = session.settings.picture if intent.picture is None else intent.picture
    return switched(session, new_game(deal, world.chance, picture), world)


def result_shown_again(session: Session, deal: Deal, world: World) -> Finished | None:
    """If this is a daily whose day is not over, and it has been solved."""
    if not deal.day or deal.day.number < world.now().day.number:
        return None
    result = result_of(session.records.dailies, deal.kind, deal.day.number)
    return result and _shown_again(result, deal.target)


def rematch(session: Session, intent: Rematch, world: World) -> Session:
    if not (solve := listed_solve(session, intent.key)):
        return session
    seconds = None if solve.deal.kind is Kind.MINI else solve.seconds
    target = None if solve.abandoned else Target(seconds, solve.moves)
    return begin(session, Begin(custom_deal(solve.deal.board, target), solve.picture), world)


def choose_size(session: Session, intent: ChooseSize, world: World) -> Session:
    if session.game.deal.kind is Kind.SPEED:
        return start_speed(session, StartSpeed(intent.size), world)
    is_unchanged = intent.size == session.game.deal.size == session.settings.size
    if session.sheet and session.playing and is_unchanged:
        return back_on_board(session, session.playing)
    return shuffle(session.remembering(size=intent.size), Command.SHUFFLE, world)


def start_speed(session: Session, intent: StartSpeed, world: World) -> Session:
    own, deal = session.own, session.game.deal
    on_board = deal.size if deal.kind is Kind.SPEED else None
    size = intent.size or on_board or session.settings.speed_size
    session = session.remembering(speed_size=size)
    if isinstance(own, Playing) and size == on_board:
        return back_on_board(session, own)
    return switched(session, shuffled_game(size, Kind.SPEED, session.settings, world), world)


def remove_game(session: Session, intent: RemoveGame, world: World) -> Session:
    """If it waits behind speed mode, a new deal waits in its place."""

    def unless_removed(own: OwnMode) -> OwnMode:
        is_removed = own.game.id == intent.game_id
        return dealt_in_place(session, world) if is_removed else own

    if not (kept := session.saved_games.get(intent.game_id)):
        return session
    session = places.with_each_game(session, unless_removed)
    games = {**just_removed(session), intent.game_id: kept}
    removed = notice(News.GAME_REMOVED, answer=RestoreGames(games), count=len(games))
    return session._replace(
        saved_games=without(session.saved_games, {intent.game_id}), notice=removed
    )


def just_removed(session: Session) -> SavedGames:
    """The games that Take back would restore: all that were removed in a row."""
    answer = session.notice and session.notice.answer
    return answer.games if isinstance(answer, RestoreGames) else {}


def dealt_in_place(session: Session, world: World) -> Playing:
    """What follows a game that is gone."""
    return Playing(shuffled_game(session.settings.size, Kind.FULL, session.settings, world))


def to_play(session: Session, world: World) -> Session:
    """To a board that takes moves: the player's own game, or a new one if that is over."""
    if isinstance(play := session.own, Playing):
        return back_on_board(session, play._replace(game=resumed(play.game)))
    return shuffle(session, Command.SHUFFLE, world)


def back_on_board(session: Session, play: Playing) -> Session:
    """A choice in the sheet ends on a board that takes moves. A link leaves a pause in place."""
    play = play._replace(game=resumed(play.game)) if session.sheet else play
    return places.on_own_board(session)._replace(mode=play)


def _shown_again(solve: Solve, target: Target | None) -> Finished:
    """The result of a daily that was solved earlier."""
    deal = solve.deal._replace(target=target or solve.deal.target)
    game = Game(solve.game_id or solve.key, deal, solved(deal.size), solve.picture, Phase.SOLVED)
    game = game._replace(moves=solve.moves, ms=solve.ms, hinted=solve.hinted, log=solve.log)
    return Finished(game, solve, card=Card.UP, shown_again=True)


def is_daily_under_way(session: Session) -> bool:
    games = (session.game, *games_set_aside(session))
    unsolved = (game for game in games if game.phase is not Phase.SOLVED)
    return any(game.started and is_todays(game.deal, session) for game in unsolved)


def earlier_tries(session: Session) -> set[str]:
    """The ids of the games set aside whose deal has been begun again since."""
    games = [session.game, *games_set_aside(session)]
    newest = {(game.deal.board, game.deal.kind): game.id for game in reversed(games)}
    return {game.id for game in games} - {*newest.values()}


def listed_solve(session: Session, key: str) -> Solve | None:
    sheet, times = sheet_of(session), current_times(session)
    newest = sheet.listing.newest if sheet and sheet.listing else ()
    return next(
        (one for one in (*newest, *(times.solves if times else ())) if one.key == key), None
    )
