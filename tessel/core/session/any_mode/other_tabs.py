"""Taking in what is stored: at the start, and whenever another tab has written."""

from functools import partial

from tessel.core.puzzle.dates import MS_A_MINUTE
from tessel.core.puzzle.deal import Kind
from tessel.core.records.ledger import Ledger
from tessel.core.session import places, state
from tessel.core.session.any_mode.dealing import (
    dealt_in_place,
    just_removed,
    shuffled_game,
    speed_game,
)
from tessel.core.session.intents import StoredElsewhere
from tessel.core.session.notice import Topic, notice
from tessel.core.session.shelf import Bookmark, bookmarked_game, has_ended, with_ended, without
from tessel.core.session.state import Playing, Session, Speeding, World

_SLIP_MS = 60 * MS_A_MINUTE


def first_session(
    stored: StoredElsewhere, mark: Bookmark | None, cached: Ledger, world: World
) -> Session:
    """It continues the bookmarked games. In place of one that has ended, it has a new deal."""
    settings, shelf, found = stored.settings, stored.shelf, mark or Bookmark("")
    # The page may have been killed between keeping a solve and ending its game.
    over = {solve.game_id: solve.deal.kind for solve in stored.unfiled if solve.game_id}
    shelf = with_ended(shelf, (one for one in over if over[one] is not Kind.SPEED), world.now().ms)
    both = (bookmarked_game(found, shelf), found.speed_game)
    games = [game for game in both if game and game.id not in over]
    at_speed = next((game for game in games if game.deal.kind is Kind.SPEED), None)
    ordinary = next((game for game in games if game is not at_speed), None)
    # A slip onto Shuffle can be taken back after a reload too.
    replaced = found.replaced if world.now().ms - found.at < _SLIP_MS else ""
    session = Session(
        mode=Playing(ordinary or shuffled_game(settings, Kind.FULL, world), replaced=replaced),
        ledger=cached.with_solves(*stored.unfiled),
        settings=settings,
        now=world.now(),
        shelf=shelf,
        returning=mark is not None,
    )
    if not (at_speed or (settings.speed if found.speed_size is None else found.speed_size)):
        return session
    at_speed = at_speed or speed_game(settings, found.speed_size or settings.speed_size, world)
    session = session._replace(shelf=without(shelf, {at_speed.id}))
    return places.entered(session, Speeding(Playing(at_speed)))


def take_in(session: Session, stored: StoredElsewhere, world: World) -> Session:
    ledger, ours = session.ledger, {solve.key for solve in session.ledger.outbox}
    elsewhere = tuple(solve for solve in stored.unfiled if solve.key not in ours)
    informed = session._replace(
        shelf=stored.shelf,
        settings=stored.settings.merged(session.settings),
        ledger=ledger if elsewhere == ledger.elsewhere else ledger._replace(elsewhere=elsewhere),
    )
    if isinstance(session.play, Playing) and has_ended(stored.shelf, session.game):
        informed = informed._replace(notice=notice(Topic.FINISHED_ELSEWHERE))
    informed = places.with_each_game(informed, partial(_caught_up, informed, world))
    # A tab that has a removed game on its board stores it again.
    if (removed := just_removed(session)) and removed.keys() <= stored.shelf.keys():
        informed = informed._replace(notice=notice(Topic.OPEN_ELSEWHERE))
    return session if informed == session else informed


def _caught_up(session: Session, world: World, own: state.OwnMode) -> state.OwnMode:
    """The mode with its game as far on as any tab has taken it."""
    if type(own) is not Playing or own.game.id not in session.shelf:
        return own
    game, stored = own.game, session.shelf[own.game.id].game
    if stored is None:
        return dealt_in_place(session, world)
    if stored.actions > game.actions:
        return Playing(stored)
    if stored.ms > game.ms:  # Only its clock ran on, which is no reason to stop play here.
        return own._replace(game=game._replace(ms=stored.ms))
    return own
