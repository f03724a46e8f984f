"""The first session, from what is stored."""

from typing import NamedTuple

from tessel.core.puzzle.dates import MS_A_MINUTE, Moment
from tessel.core.puzzle.deal import Kind
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.session.dealing import over_the_ordinary_game, shuffled_game
from tessel.core.session.kinds import TRAITS, traits
from tessel.core.session.saved_games import Bookmark, SavedGames, bookmarked_game, with_ended
from tessel.core.session.settings import Profile
from tessel.core.session.state import Playing, Session, Status, World

_SLIP_MS = 60 * MS_A_MINUTE


class Stored(NamedTuple):
    """What storage holds, which another tab may have written."""

    saved_games: SavedGames
    profile: Profile
    unfiled: tuple[Solve, ...]


def first_session(stored: Stored, mark: Bookmark | None, cached: Ledger, world: World) -> Session:
    """It continues the bookmarked games. In place of one that has ended, it has a new deal."""
    (saved, profile, unfiled), found, now = stored, mark or Bookmark(""), world.now()
    # The page may have been killed between keeping a solve and ending its game.
    over = {solve.game_id: TRAITS[solve.deal.kind] for solve in unfiled if solve.game_id}
    saved = with_ended(saved, (game_id for game_id in over if over[game_id].is_kept), now.ms)
    both, settings = (bookmarked_game(found, saved), found.speed_game), profile.settings
    games = [game for game in both if game and game.id not in over]
    at_speed = next((game for game in games if not traits(game).is_kept), None)
    ordinary = next((game for game in games if game is not at_speed), None)
    ordinary = ordinary or shuffled_game(settings.size, Kind.FULL, settings, world)
    # A slip onto Shuffle can be taken back after a reload too.
    mode = Playing(ordinary, replaced=found.replaced if now.ms - found.at < _SLIP_MS else "")
    is_own_tabs = found.speed_size is not None and ordinary is found.unplayed
    status = Status(mark is not None, is_own_tabs and Moment(found.at, now.zone).day == now.day)
    session = Session(profile, cached.with_solves(*unfiled), saved, mode, now, status=status)
    was_speeding = profile.experience.speed if found.speed_size is None else found.speed_size
    if not (at_speed or was_speeding):
        return session
    size = found.speed_size or settings.speed_size
    at_speed = at_speed or shuffled_game(size, Kind.SPEED, settings, world)
    return over_the_ordinary_game(session, Playing(at_speed))
