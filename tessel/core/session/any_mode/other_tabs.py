"""Taking in what is stored: at the start, and whenever another tab has written."""

from functools import partial

from tessel.core.puzzle.dates import MS_A_MINUTE
from tessel.core.puzzle.deal import Kind
from tessel.core.records.bests import merged
from tessel.core.records.dailies import latest_results
from tessel.core.records.known_boards import merged_known, with_boards
from tessel.core.records.solve import Solve
from tessel.core.session import places, state
from tessel.core.session.any_mode.dealing import dealt_in_place_of, just_removed, shuffled_game
from tessel.core.session.intents import StoredElsewhere
from tessel.core.session.notice import Topic, notice
from tessel.core.session.shelf import Bookmark, bookmarked_game, has_ended, unfinished
from tessel.core.session.state import Playing, Session, World

_SLIP_MS = 60 * MS_A_MINUTE


def first_session(stored: StoredElsewhere, mark: Bookmark | None, world: World) -> Session:
    """It continues the bookmarked game. If there is none, or it has ended, it has a new deal."""
    game, settings = mark and bookmarked_game(mark, stored.shelf), stored.settings
    set_aside = [one for one in unfinished(stored.shelf) if not game or one.id != game.id]
    # Before known boards were kept, only a game itself knew that it had had a hint.
    hinted = (one.deal.board for one in (game, *set_aside) if one and one.hinted)
    moved_here = bool(game and mark and mark.moved_here)
    game = game or shuffled_game(settings, Kind.SPEED if settings.speed else Kind.FULL, world)
    playing, behind = Playing(game, replaced=_just_replaced(mark, world)), []
    if game.deal.kind is Kind.SPEED:
        ordinary = next((one for one in set_aside if one.deal.kind is not Kind.SPEED), None)
        behind = [state.Place(Playing(ordinary or shuffled_game(settings, Kind.FULL, world)))]
    return Session(
        mode=state.own_mode(playing, moved_here),
        behind=tuple(behind),
        records=stored.records,
        settings=settings,
        now=world.now(),
        shelf=stored.shelf,
        known=with_boards(stored.known, hinted),
        unfiled=stored.unfiled,
        daily_results=stored.daily_results,
        returning=mark is not None,
    )


def _just_replaced(mark: Bookmark | None, world: World) -> str:
    """A slip onto Shuffle can be taken back after a reload too."""
    return mark.replaced if mark and world.now().ms - mark.at < _SLIP_MS else ""


def take_in(session: Session, stored: StoredElsewhere, world: World) -> Session:
    informed = session._replace(
        shelf=stored.shelf,
        records=merged(stored.records, session.records),
        known=merged_known(stored.known, session.known),
        settings=stored.settings.merged(session.settings),
        daily_results=latest_results(stored.daily_results, session.daily_results),
        unfiled_elsewhere=_keys(stored.unfiled) - _keys(session.unfiled),
    )
    # Another tab's solve can be read only once it is filed. A tab that slept through that goes by
    # the board, which has become known.
    if session.unfiled_elsewhere - informed.unfiled_elsewhere or informed.known != session.known:
        informed = informed._replace(list_edition=session.list_edition + 1)
    if isinstance(session.play, Playing) and has_ended(stored.shelf, session.game):
        informed = informed._replace(notice=notice(Topic.FINISHED_ELSEWHERE))
    informed = places.with_each_game(informed, partial(_caught_up, informed, world))
    # A tab that has a removed game on its board stores it again.
    if (removed := just_removed(session)) and removed.keys() <= stored.shelf.keys():
        informed = informed._replace(notice=notice(Topic.OPEN_ELSEWHERE))
    return session if informed == session else informed


def _keys(solves: tuple[Solve, ...]) -> frozenset[str]:
    return frozenset(solve.key for solve in solves)


def _caught_up(session: Session, world: World, own: state.OwnMode) -> state.OwnMode:
    """The mode with its game as far on as any tab has taken it."""
    play = state.play_of(own)
    if not isinstance(play, Playing) or play.game.id not in session.shelf:
        return own
    game, stored = play.game, session.shelf[play.game.id].game
    if stored is None:
        return dealt_in_place_of(own, session, world)
    if stored.actions > game.actions:
        return state.own_mode(Playing(stored))
    if stored.ms > game.ms:  # Only its clock ran on, which is no reason to stop play here.
        return state.with_play(own, play._replace(game=game._replace(ms=stored.ms)))
    return own
