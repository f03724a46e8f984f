"""Taking in what another tab has written."""

from functools import partial

from tessel.core.extras.session.choosing import dealt_in_place, just_removed
from tessel.core.extras.session.news import News
from tessel.core.session import places
from tessel.core.session.intents import notice
from tessel.core.session.kinds import traits
from tessel.core.session.opening import Stored
from tessel.core.session.saved_games import has_ended
from tessel.core.session.state import OwnMode, Playing, Session, World


def take_in(session: Session, stored: Stored, world: World) -> Session:
    ledger, ours = session.ledger, {solve.key for solve in session.ledger.outbox}
    elsewhere = tuple(solve for solve in stored.unfiled if solve.key not in ours)
    informed = session._replace(
        saved_games=stored.saved_games,
        profile=stored.profile.merged(session.profile),
        ledger=ledger if elsewhere == ledger.elsewhere else ledger._replace(elsewhere=elsewhere),
    )
    if isinstance(session.own, Playing) and has_ended(stored.saved_games, session.game):
        informed = informed._replace(notice=notice(News.FINISHED_ELSEWHERE))
    informed = places.with_each_game(informed, partial(_caught_up, informed, world))
    # A tab that has a removed game on its board stores it again.
    if (removed := just_removed(session)) and removed.keys() <= stored.saved_games.keys():
        informed = informed._replace(notice=notice(News.OPEN_ELSEWHERE))
    return session if informed == session else informed


def _caught_up(session: Session, world: World, own: OwnMode) -> OwnMode:
    """The mode with its game as far on as any tab has taken it."""
    game, saved = own.game, session.saved_games.get(own.game.id)
    if not (saved and type(own) is Playing and traits(game).is_kept):
        return own
    stored = saved.game
    if stored is None:
        return dealt_in_place(session, world)
    if stored.actions > game.actions:
        return Playing(stored)
    if stored.ms > game.ms:  # Only its clock ran on, which is no reason to stop play here.
        return own._replace(game=game._replace(ms=stored.ms))
    return own
