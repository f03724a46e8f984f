"""Whatever puts another game on the board, and the unfinished games that are set aside."""

from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal, is_same_deal, random_deal
from tessel.core.puzzle.game import Game, new_game, restarted, resumed, revised
from tessel.core.session import intents, places, state
from tessel.core.session.intents import Begin, Command
from tessel.core.session.modes.finished import abandoned, shown_again
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.offers import games_set_aside, listed_solve
from tessel.core.session.settings import Settings
from tessel.core.session.shelf import (
    MOST_GAMES,
    Shelf,
    as_newest,
    merged_shelves,
    shelved,
    unfinished,
    without,
)
from tessel.core.session.state import Finished, GivenUp, Playing, Session, Speeding, World

FALSE_START_MOVES = 5


def shuffle(session: Session, command: Command, world: World) -> Session:
    if command is Command.EASY_SHUFFLE:
        game = shuffled_game(session.settings, Kind.EASY, world)
    elif isinstance(session.own, Speeding):
        game = speed_game(session.settings, session.game.deal.size, world)
    else:
        game = shuffled_game(session.settings, Kind.FULL, world)
    return switched(session, game, world)


def restart(session: Session, _: Command, world: World) -> Session:
    if not session.playing:
        return session
    again = Playing(restarted(session.game, world.chance), replaced=_last_played(session.play))
    is_speeding = isinstance(session.mode, Speeding)
    mode = Speeding(again, last_given_up=giving_up(session)) if is_speeding else again
    return _within_the_limit(set_aside(session, world)._replace(mode=mode, sheet=None, notice=None))


def play_daily(session: Session, intent: Command | intents.PlayDaily, world: World) -> Session:
    today = world.now().day
    day = Day(intent.day, today.zone) if isinstance(intent, intents.PlayDaily) else today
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
    if isinstance(play := session.play, Playing) and is_this_daily(play.game.deal):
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
    result = next((one for one in session.records.dailies if is_same_deal(one.deal, deal)), None)
    return result and shown_again(result, deal.target)


def rematch(session: Session, intent: intents.Rematch, world: World) -> Session:
    if not (solve := listed_solve(session, intent.key)):
        return session
    target = None if solve.abandoned else Target(solve.seconds, solve.moves)
    return begin(session, Begin(custom_deal(solve.deal.board, target), solve.picture), world)


def choose_size(session: Session, intent: intents.ChooseSize, world: World) -> Session:
    if isinstance(session.own, Speeding):
        return start_speed(session, intents.StartSpeed(intent.size), world)
    is_unchanged = intent.size == session.game.deal.size == session.settings.size
    if session.sheet and session.playing and is_unchanged:
        return back_on_board(session, session.playing)
    return dealt_with(session, session.settings.changed("size", intent.size), world)


def start_speed(session: Session, intent: intents.StartSpeed, world: World) -> Session:
    own, on_board = session.own, session.game.deal.size
    size = intent.size or (on_board if isinstance(own, Speeding) else session.settings.speed_size)
    session = session._replace(settings=session.settings.changed("speed_size", size))
    if isinstance(own, Speeding) and isinstance(own.play, Playing) and size == on_board:
        return back_on_board(session, own.play)
    return switched(session, speed_game(session.settings, size, world), world)


def return_to(session: Session, intent: intents.ReturnTo, world: World) -> Session:
    """Going back to a shuffle goes back to its size, in case choosing another was the slip."""
    game = next((game for game in games_set_aside(session) if game.id == intent.game_id), None)
    if game and game.deal.kind in (Kind.FULL, Kind.EASY):
        session = session._replace(settings=session.settings.changed("size", game.deal.size))
    return switched(session, game, world) if game else session


def remove_game(session: Session, intent: intents.RemoveGame, world: World) -> Session:
    """If it waits behind speed mode, a new deal waits in its place."""

    def unless_removed(own: state.OwnMode) -> state.OwnMode:
        is_removed = state.play_of(own).game.id == intent.game_id
        return dealt_in_place(session, world) if is_removed else own

    if not (kept := session.shelf.get(intent.game_id)):
        return session
    session = places.with_each_game(session, unless_removed)
    games = {**just_removed(session), intent.game_id: kept}
    removed = notice(Topic.GAME_REMOVED, answer=intents.RestoreGames(games), count=len(games))
    return session._replace(shelf=without(session.shelf, {intent.game_id}), notice=removed)


def restore_games(session: Session, intent: intents.RestoreGames, world: World) -> Session:
    return session._replace(shelf=merged_shelves(session.shelf, intent.games), notice=None)


def just_removed(session: Session) -> Shelf:
    """The games that Take back would restore: all that were removed in a row."""
    answer = session.notice and session.notice.answer
    return answer.games if isinstance(answer, intents.RestoreGames) else {}


def shuffled_game(settings: Settings, kind: Kind, world: World) -> Game:
    return new_game(random_deal(settings.size, kind, world.chance), world.chance, settings.picture)


def speed_game(settings: Settings, size: int, world: World) -> Game:
    return shuffled_game(settings._replace(size=size), Kind.SPEED, world)


def dealt_in_place(session: Session, world: World) -> Playing:
    """What follows a game that is gone."""
    return Playing(shuffled_game(session.settings, Kind.FULL, world))


def dealt_with(session: Session, settings: Settings, world: World) -> Session:
    return shuffle(session._replace(settings=settings), Command.SHUFFLE, world)


def giving_up(session: Session) -> GivenUp | None:
    """What leaving this game now would mean, if it is a speed solve under way."""
    own = session.own
    if not (isinstance(own, Speeding) and isinstance(own.play, Playing) and own.play.game.started):
        return None
    return GivenUp.FALSE_START if own.play.game.moves <= FALSE_START_MOVES else GivenUp.DNF


def set_aside(session: Session, world: World) -> Session:
    """The player's game is put on the shelf, or given up if it is a speed solve."""
    session = session._replace(now=world.now())
    if isinstance(session.own, Speeding):
        return abandoned(session) if giving_up(session) is GivenUp.DNF else session
    return session._replace(shelf=shelved(session.shelf, session.game, session.now.ms))


def _within_the_limit(session: Session) -> Session:
    """The game that was played longest ago goes. The player is told, and can take it back."""
    if not (oldest := games_set_aside(session)[MOST_GAMES:]):
        return session
    way_back = intents.RestoreGames(as_newest(session.shelf, oldest, session.now.ms))
    return session._replace(
        shelf=without(session.shelf, {game.id for game in oldest}),
        notice=notice(Topic.GAME_DROPPED, answer=way_back, limit=MOST_GAMES, count=len(oldest)),
    )


def left_for_good(session: Session, world: World) -> Session:
    """The mode on top is taken off. If it has a game of the player's own, that is set aside."""
    return places.left(set_aside(session, world) if session.mode is session.own else session)


def switched(session: Session, game: Game, world: World) -> Session:
    """Another game takes the board, and every place closes.

    The games that it replaces are set aside. Under speed mode, the ordinary one waits as it was.
    """
    played, given_up = [_last_played(session.play)], giving_up(session)
    while session.behind:
        is_returned_to = session.game.id == game.id
        session = places.left(session) if is_returned_to else left_for_good(session, world)
        played.append(_last_played(session.play))
    session = set_aside(session, world)._replace(sheet=None, notice=None)
    if game.deal.kind is Kind.SPEED:
        session = session._replace(shelf=without(session.shelf, {game.id}))
        session = places.entered(session, Speeding(Playing(game), last_given_up=given_up))
    else:
        kept = {one.id for one in unfinished(session.shelf)} - {game.id}
        replaced = next((game_id for game_id in played if game_id in kept), "")
        session = session._replace(mode=Playing(game, replaced=replaced))
    return _within_the_limit(with_speed_noted(session))


def _last_played(play: Playing | Finished) -> str:
    """After two slips onto Shuffle, the way back should still lead to the game that was played."""
    return play.replaced if isinstance(play, Playing) and not play.game.started else play.game.id


def with_speed_noted(session: Session) -> Session:
    is_speeding = isinstance(session.own, Speeding)
    return session._replace(settings=session.settings.changed("speed", is_speeding))


def to_play(session: Session, world: World) -> Session:
    """To a board that takes moves: the player's own game, or a new one if that is over."""
    if isinstance(play := session.play, Playing):
        return back_on_board(session, play._replace(game=resumed(play.game)))
    return shuffle(session, Command.SHUFFLE, world)


def back_on_board(session: Session, play: Playing) -> Session:
    """A choice in the sheet ends on a board that takes moves. A link leaves a pause in place."""
    play = play._replace(game=resumed(play.game)) if session.sheet else play
    session = places.on_own_board(session)
    return session._replace(mode=state.with_play(session.mode, play))
