"""Taking in what other tabs have stored. Nothing newer is ever given up for something older."""

from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game, paused
from tessel.core.records.bests import merged
from tessel.core.records.daily_result import latest_results
from tessel.core.records.known_boards import merged_known
from tessel.core.session.dealing import shuffled_game
from tessel.core.session.derived import at_rest
from tessel.core.session.intents import Intent, StoredElsewhere
from tessel.core.session.notice import Topic, notice
from tessel.core.session.shelf import Shelf, merged_shelves
from tessel.core.session.state import Playing, Session, World


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    if not isinstance(intent, StoredElsewhere):
        return None
    informed = session._replace(
        shelf=merged_shelves(intent.shelf, session.shelf),
        records=merged(intent.records, session.records),
        known=merged_known(intent.known, session.known),
        settings=intent.settings.merged(session.settings),
        daily_results=latest_results(intent.daily_results, session.daily_results),
    )
    if isinstance(session.mode, Playing):
        informed = _caught_up(informed, session.mode, intent.game, world)
        # Otherwise the guide would speak to nobody, and cost this game its record.
        if informed.settings.guide and not session.settings.guide:
            informed = informed._replace(mode=at_rest(informed.mode))
    return session if informed == session else informed


def furthest(game: Game, stored: Game | None, shelf: Shelf) -> Game:
    """Of all the copies of this game, the one that has been played furthest."""
    copies = [game, stored, *(kept.game for kept in shelf.kept)]
    return max((copy for copy in copies if copy and copy.id == game.id), key=lambda g: g.progress)


def _caught_up(session: Session, mode: Playing, stored: Game | None, world: World) -> Session:
    game = session.game
    if session.shelf.has_finished(game):
        dealt = Playing(shuffled_game(session.settings, Kind.FULL, world))
        return session._replace(mode=dealt, notice=notice(Topic.FINISHED_ELSEWHERE))
    newest = furthest(game, stored, session.shelf)
    if newest.actions > game.actions:
        return session._replace(mode=Playing(paused(newest)))
    if newest.ms > game.ms:  # Only its clock ran on, which is no reason to stop play here.
        return session._replace(mode=mode._replace(game=game._replace(ms=newest.ms)))
    return session
