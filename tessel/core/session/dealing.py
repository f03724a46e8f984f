"""Putting another game on the board, and what becomes of the one that was there."""

from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.game import Game, Phase, new_game, restarted, resumed
from tessel.core.session import places
from tessel.core.session.intents import Command, RestoreGames, ReturnTo, Topic, notice
from tessel.core.session.kinds import traits
from tessel.core.session.offers import games_set_aside
from tessel.core.session.saved_games import (
    MOST_GAMES,
    as_newest,
    merged_games,
    unfinished,
    with_game,
    without,
)
from tessel.core.session.scoring import abandoned
from tessel.core.session.settings import Settings
from tessel.core.session.state import Card, GivenUp, OwnMode, Playing, Session, World

FALSE_START_MOVES = 5


def shuffle(session: Session, command: Command, world: World) -> Session:
    deal, size = session.game.deal, session.settings.size
    if command is Command.EASY_SHUFFLE:
        kind = Kind.EASY
    else:
        size, kind = (deal.size, Kind.SPEED) if deal.kind is Kind.SPEED else (size, Kind.FULL)
    return switched(session, shuffled_game(size, kind, session.settings, world), world)


def restart(session: Session, _: Command, world: World) -> Session:
    if not (playing := session.playing):
        return session
    game = restarted(playing.game, world.chance)
    again = Playing(game, replaced=_last_played(playing), last_given_up=_giving_up(session))
    return _within_the_limit(
        set_aside(session, world)._replace(mode=again, sheet=None, notice=None)
    )


def return_to(session: Session, intent: ReturnTo, world: World) -> Session:
    """Going back to a shuffle goes back to its size and picture, for Play again."""
    game = next((game for game in games_set_aside(session) if game.id == intent.game_id), None)
    if game and game.deal.kind in (Kind.FULL, Kind.EASY):
        picture = session.settings.picture if game.deal.day else game.picture
        session = session.remembering(size=game.deal.size, picture=picture)
    return switched(session, game, world) if game else session


def restore_games(session: Session, intent: RestoreGames, world: World) -> Session:
    return session._replace(
        saved_games=merged_games(session.saved_games, intent.games), notice=notice(Topic.TAKEN_BACK)
    )


def go_back(session: Session, _: Command, world: World) -> Session:
    """One step: the board is uncovered, or else the mode on top is left."""
    if (playing := session.playing) and not playing.game.accepts_moves:
        return session._replace(mode=playing._replace(game=resumed(playing.game)), notice=None)
    if (result := session.result) and places.has_card(result):
        return session._replace(mode=result._replace(card=Card.LOWERED, has_risen=True))
    return leave(session, Command.LEAVE, world)


def leave(session: Session, _: Command, world: World) -> Session:
    if not session.behind:
        return session
    given_up = None if session.is_covered else _giving_up(session)
    return _with_kind_noted(_told_of(given_up, _left_for_good(session, world)))


def shuffled_game(size: int, kind: Kind, settings: Settings, world: World) -> Game:
    return new_game(random_deal(size, kind, world.chance), world.chance, settings.picture)


def switched(session: Session, game: Game, world: World) -> Session:
    """Another game takes the board, and every place closes.

    The games that it replaces are set aside. Under one that is not kept, the ordinary one waits.
    """
    played, given_up = [_last_played(session.own)], _giving_up(session)
    while session.behind:
        is_returned_to = session.game.id == game.id
        session = places.left(session) if is_returned_to else _left_for_good(session, world)
        played.append(_last_played(session.own))
    session = set_aside(session, world)._replace(sheet=None, notice=None)
    if traits(game).is_kept:
        kept = {one.id for one in unfinished(session.saved_games)} - {game.id}
        replaced = next((game_id for game_id in played if game_id in kept), "")
        session = _told_of(given_up, session._replace(mode=Playing(game, replaced=replaced)))
    else:
        session = over_the_ordinary_game(session, Playing(game, last_given_up=given_up))
    return _within_the_limit(_with_kind_noted(session))


def over_the_ordinary_game(session: Session, playing: Playing) -> Session:
    """An earlier release may have saved this game, which now belongs to the tab."""
    saved_games = without(session.saved_games, {playing.game.id})
    return places.entered(session._replace(saved_games=saved_games), playing)


def set_aside(session: Session, world: World) -> Session:
    """The player's game is saved, or given up if its kind is not kept."""
    session, game = session._replace(now=world.now()), session.game
    if traits(game).is_kept:
        return session._replace(saved_games=with_game(session.saved_games, game, session.now.ms))
    return abandoned(session) if _giving_up(session) is GivenUp.DNF else session


def _giving_up(session: Session) -> GivenUp | None:
    game = session.game
    if traits(game).is_kept or not game.started or game.phase is Phase.SOLVED:
        return None
    return GivenUp.FALSE_START if game.moves <= FALSE_START_MOVES else GivenUp.DNF


def _told_of(given_up: GivenUp | None, session: Session) -> Session:
    """Outside speed mode, the line under the board does not say it."""
    return session._replace(notice=notice(Topic.GIVEN_UP)) if given_up is GivenUp.DNF else session


def _within_the_limit(session: Session) -> Session:
    """The game that was played longest ago goes. The player is told, and can take it back."""
    if not (oldest := games_set_aside(session)[MOST_GAMES:]):
        return session
    way_back = RestoreGames(as_newest(session.saved_games, oldest, session.now.ms))
    return session._replace(
        saved_games=without(session.saved_games, {game.id for game in oldest}),
        notice=notice(Topic.GAME_DROPPED, answer=way_back, limit=MOST_GAMES, count=len(oldest)),
    )


def _left_for_good(session: Session, world: World) -> Session:
    """The mode on top is taken off. If it has a game of the player's own, that is set aside."""
    return places.left(session if session.is_covered else set_aside(session, world))


def _last_played(own: OwnMode) -> str:
    """After two slips onto Shuffle, the way back should still lead to the game that was played."""
    return own.replaced if isinstance(own, Playing) and not own.game.started else own.game.id


def _with_kind_noted(session: Session) -> Session:
    return session.remembering(speed=session.game.deal.kind is Kind.SPEED)
