"""Taking in what is stored: at the start, and whenever another tab has written."""

from tessel.core.puzzle.deal import Kind
from tessel.core.records.bests import merged
from tessel.core.records.dailies import latest_results
from tessel.core.records.known_boards import merged_known, with_boards
from tessel.core.records.solve import Solve
from tessel.core.session import state
from tessel.core.session.any_mode.dealing import just_removed, shuffled_game
from tessel.core.session.intents import StoredElsewhere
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
    playing = Playing(game or shuffled_game(stored.settings, Kind.FULL, world))
    return Session(
        mode=state.own_mode(playing, moved_here=bool(game and mark and mark.moved_here)),
        records=stored.records,
        settings=stored.settings,
        now=world.now(),
        shelf=stored.shelf,
        known=with_boards(stored.known, hinted),
        unfiled=unfiled,
        daily_results=stored.daily_results,
        returning=mark is not None,
    )


def take_in(session: Session, stored: StoredElsewhere, world: World) -> Session:
    informed = session._replace(
        shelf=stored.shelf,
        records=merged(stored.records, session.records),
        known=merged_known(stored.known, session.known),
        settings=stored.settings.merged(session.settings),
        daily_results=latest_results(stored.daily_results, session.daily_results),
    )
    informed = _caught_up(informed, world)
    # A tab that has a removed game on its board stores it again.
    if (removed := just_removed(session)) and removed.keys() <= stored.shelf.keys():
        informed = informed._replace(notice=notice(Topic.OPEN_ELSEWHERE))
    # Otherwise the guide would speak in a tab that nobody sees, and cost its game the record.
    if informed.settings.guide and not session.settings.guide and informed.playing:
        informed = informed._replace(mode=state.at_rest(informed.mode))
    return session if informed == session else informed


def _caught_up(session: Session, world: World) -> Session:
    """The session with its game as far on as any tab has taken it."""
    play, game = session.play, session.game
    if not isinstance(play, Playing) or game.id not in session.shelf:
        return session
    stored = session.shelf[game.id].game
    if stored is None:
        dealt = state.own_mode(Playing(shuffled_game(session.settings, Kind.FULL, world)))
        return session._replace(
            mode=state.with_own(session.mode, dealt), notice=notice(Topic.FINISHED_ELSEWHERE)
        )
    if stored.actions > game.actions:
        return session._replace(mode=state.with_own(session.mode, state.own_mode(Playing(stored))))
    if stored.ms > game.ms:  # Only its clock ran on, which is no reason to stop play here.
        play = play._replace(game=game._replace(ms=stored.ms))
        return session._replace(mode=state.with_play(session.mode, play))
    return session
