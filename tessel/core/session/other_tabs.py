"""Taking in what is stored: at the start, and whenever another tab has written."""

from tessel.core.puzzle.deal import Kind
from tessel.core.records.bests import merged
from tessel.core.records.daily_result import latest_results
from tessel.core.records.known_boards import merged_known, with_boards
from tessel.core.records.solve import Solve
from tessel.core.session.dealing import shuffled_game
from tessel.core.session.derived import at_rest, with_own_mode
from tessel.core.session.intents import Intent, StoredElsewhere
from tessel.core.session.notice import Topic, notice
from tessel.core.session.shelf import Bookmark, bookmarked_game, unfinished
from tessel.core.session.state import Playing, Session, World


def first_session(
    stored: StoredElsewhere, mark: Bookmark | None, unfiled: tuple[Solve, ...], world: World
) -> Session:
    """It continues the bookmarked game. If there is none, or it has ended, it has a new deal."""
    game = mark and bookmarked_game(mark, stored.shelf)
    # Before known boards were kept, only a game itself knew that it had had a hint.
    hinted = (one.deal.board for one in (game, *unfinished(stored.shelf)) if one and one.hinted)
    return Session(
        Playing(game or shuffled_game(stored.settings, Kind.FULL, world)),
        stored.records,
        stored.settings,
        world.now(),
        stored.shelf,
        with_boards(stored.known, hinted),
        unfiled,
        stored.daily_results,
        returning=mark is not None,
        moved_in=mark.game_id if mark and mark.moved_here else "",
    )


def advance(session: Session, intent: Intent, world: World) -> Session | None:
    if not isinstance(intent, StoredElsewhere):
        return None
    informed = session._replace(
        shelf=intent.shelf,
        records=merged(intent.records, session.records),
        known=merged_known(intent.known, session.known),
        settings=intent.settings.merged(session.settings),
        daily_results=latest_results(intent.daily_results, session.daily_results),
    )
    informed = _caught_up(informed, world)
    # Otherwise the guide would speak to nobody, and cost this game its record.
    if informed.settings.guide and not session.settings.guide and type(session.mode) is Playing:
        informed = informed._replace(mode=at_rest(informed.mode))
    return session if informed == session else informed


def _caught_up(session: Session, world: World) -> Session:
    """The session with its game as far on as any tab has taken it."""
    game, mode = session.game, at_rest(session.mode)
    if not isinstance(mode, Playing) or game.id not in session.shelf:
        return session
    stored = session.shelf[game.id].game
    if stored is None:
        dealt = Playing(shuffled_game(session.settings, Kind.FULL, world))
        return with_own_mode(session, dealt)._replace(notice=notice(Topic.FINISHED_ELSEWHERE))
    if stored.actions > game.actions:
        return with_own_mode(session, Playing(stored))._replace(moved_in="")
    if stored.ms > game.ms:  # Only its clock ran on, which is no reason to stop play here.
        mode = session.mode if isinstance(session.mode, Playing) else mode
        return with_own_mode(session, mode._replace(game=game._replace(ms=stored.ms)))
    return session
