"""The list of solves: filing them, reading them, deleting one, and speed mode's session."""

from tessel.core.records.bests import claims, improved, withdrawn
from tessel.core.records.dailies import latest_results
from tessel.core.records.known_boards import merged_known
from tessel.core.records.ranking import why_unranked
from tessel.core.records.speed_times import TIMES_A_PAGE, Times
from tessel.core.records.tally import Listing, reconciled
from tessel.core.session import intents, state
from tessel.core.session.intents import Command
from tessel.core.session.notice import Topic, notice
from tessel.core.session.places import with_each_game
from tessel.core.session.state import Session, SolvesLoading, World


def show_listing(session: Session, listing: Listing, world: World) -> Session:
    """The bests are checked against the solves, which restores any that was not saved."""
    return session._replace(listing=listing, records=reconciled(session.records, listing.tally))


def show_loading(session: Session, loading: SolvesLoading, world: World) -> Session:
    return session._replace(listing=loading)


def show_times(session: Session, times: Times, world: World) -> Session:
    was = session.times
    is_same_session = was is not None and (was.size, was.began) == (times.size, times.began)
    return session._replace(
        times=times._replace(listed=was.listed) if was and is_same_session else times
    )


def list_more_times(session: Session, _: Command, world: World) -> Session:
    if not (times := session.times):
        return session
    return session._replace(times=times._replace(listed=times.listed + TIMES_A_PAGE))


def begin_session(session: Session, _: Command, world: World) -> Session:
    """It deletes nothing, and can be taken back."""
    way_back = intents.ChangeSetting("session_began", session.settings.session_began)
    now = world.now().ms
    return session._replace(
        times=Times(session.game.deal.size, now),
        settings=session.settings.changed("session_began", now),
        notice=notice(Topic.NEW_SESSION, answer=way_back),
    )


def note_filed(session: Session, intent: intents.SolvesFiled, world: World) -> Session:
    unfiled = tuple(solve for solve in session.unfiled if solve not in intent.solves)
    return _to_be_listed_again(session._replace(unfiled=unfiled))


def forget(session: Session, intent: intents.SolveDeleted, world: World) -> Session:
    """Deleting a solve withdraws the bests that it set. The next listing finds their successors."""
    solve = intent.solve

    def unlisted(own: state.OwnMode) -> state.OwnMode:
        play = state.play_of(own)
        if isinstance(play, state.Finished) and play.solve.key == solve.key:
            return state.with_play(own, play._replace(listed=False))
        return own

    return _to_be_listed_again(with_each_game(session, unlisted))._replace(
        records=withdrawn(session.records, set(() if why_unranked(solve) else claims(solve))),
        unfiled=tuple(one for one in session.unfiled if one.key != solve.key),
        notice=notice(Topic.SOLVE_DELETED, answer=intents.RestoreSolve(solve)),
    )


def restore(session: Session, intent: intents.RestoreSolve, world: World) -> Session:
    unfiled = (*session.unfiled, intent.solve)
    return _to_be_listed_again(session._replace(unfiled=unfiled, notice=None))


def add_records(session: Session, intent: intents.RecordsImported, world: World) -> Session:
    return _to_be_listed_again(session)._replace(
        records=improved(session.records, intent.records),
        daily_results=latest_results(session.daily_results, intent.daily_results),
    )


def add_known_boards(session: Session, intent: intents.BoardsKnown, world: World) -> Session:
    return session._replace(known=merged_known(intent.known, session.known))


def _to_be_listed_again(session: Session) -> Session:
    return session._replace(list_edition=session.list_edition + 1)
