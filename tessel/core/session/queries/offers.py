"""What the screen offers the player to do next."""

from tessel.core.pictures.catalogue import CATALOGUE
from tessel.core.puzzle.dates import Day, Moment
from tessel.core.puzzle.deal import Deal
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, time_to_beat
from tessel.core.records.ranking import why_unranked
from tessel.core.records.solve import Solve
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import Command
from tessel.core.session.queries.board import is_guided, shows_picture
from tessel.core.session.queries.layers import is_picture_whole
from tessel.core.session.shelf import unfinished
from tessel.core.session.state import CoveringMode, Finished, Playing, Session, Speeding


def is_first_visit(session: Session) -> bool:
    """It lasts until the first solve. Until then the screen is the design's, and nothing more."""
    return session.ledger.is_empty and not (session.returning or session.result or session.behind)


def offers_menu(session: Session) -> bool:
    """Whether Menu is in the header. While a game is under way, Undo and Hint have its place."""
    is_under_way = session.playing is not None and session.game.started
    return not (is_first_visit(session) or is_under_way or isinstance(session.mode, CoveringMode))


def offers_tools(session: Session) -> bool:
    """Whether Undo and Hint are in the header. Speed mode has neither."""
    is_wanted = bool(session.settings.tools) and not isinstance(session.mode, Speeding)
    return is_wanted and not offers_menu(session)


def offer(session: Session) -> Game | Day | Command | None:
    """The guide to someone stuck. Before play: the last game, its guide or today's puzzle."""
    playing, today, deal = session.playing, session.now.day, session.game.deal
    if playing and playing.game.id == session.stuck_in and not is_guided(session):
        return Command.TOGGLE_GUIDE
    if not playing or not _is_untouched_today(session):
        return None
    for game in games_set_aside(session):
        if game.id == playing.replaced:
            return game
    if session.settings.guide and not is_guided(session):
        return Command.TOGGLE_GUIDE
    has_a_purpose = _is_todays(deal, session) or deal.target or session.behind
    return None if has_a_purpose or is_first_visit(session) else today


def _is_untouched_today(session: Session) -> bool:
    """The game has no move yet, or waits as it was left on an earlier day."""
    game, kept = session.game, session.shelf.get(session.game.id)
    if game.phase is Phase.PAUSED and kept and kept.game:
        return kept.game.progress == game.progress and _is_past(kept.at, session)
    return game.phase is Phase.READY


def has_played_before_today(session: Session) -> bool:
    has_a_daily = any(day < session.now.day.number for day in session.records.days)
    return has_a_daily or any(_is_past(kept.at, session) for kept in session.shelf.values())


def _is_past(ms: int, session: Session) -> bool:
    return Moment(ms, session.now.zone).day.number < session.now.day.number


def card_offers_today(session: Session, result: Finished) -> bool:
    """The first result card ever does, unless that was a daily."""
    return not (result.game.deal.day or session.behind or records_before(session, result).pictures)


def records_before(session: Session, result: Finished) -> Records:
    return (
        session.records if result.shown_again else session.ledger.records_before(result.solve.key)
    )


def counted_solve(session: Session, result: Finished) -> Solve:
    return as_counted(result.solve, session.ledger.summary)


def is_new_best(session: Session, result: Finished) -> bool:
    """Not if the solve has been deleted since."""
    solve = counted_solve(session, result)
    best = time_to_beat(records_before(session, result), solve.deal._replace(target=None))
    counts = solve.key in session.ledger.recent and not why_unranked(solve)
    return counts and (best is None or solve.seconds < best)


def games_set_aside(session: Session) -> list[Game]:
    """The unfinished games that are not on this board, the most recently played first."""
    return [game for game in unfinished(session.shelf) if game.id != session.game.id]


def todays_result(session: Session) -> Solve | None:
    return next(
        (solve for solve in session.records.dailies if _is_todays(solve.deal, session)), None
    )


def is_daily_under_way(session: Session) -> bool:
    games = (session.game, *games_set_aside(session))
    unsolved = (game for game in games if game.phase is not Phase.SOLVED)
    return any(game.started and _is_todays(game.deal, session) for game in unsolved)


def _is_todays(deal: Deal, session: Session) -> bool:
    return deal.day is not None and deal.day.number == session.now.day.number


def listed_solve(session: Session, key: str) -> Solve | None:
    newest = session.listing.newest if session.listing else ()
    timed = session.times.solves if session.times else ()
    return next((solve for solve in (*newest, *timed) if solve.key == key), None)


def next_unsolved_picture(session: Session) -> int | None:
    unsolved = [number for number in CATALOGUE if number not in session.records.pictures]
    return next(
        (number for number in unsolved if number > session.game.picture),
        min(unsolved, default=None),
    )


def buttons_under_the_board(session: Session) -> tuple[str, str]:
    """The commands of the two that are shown."""
    if is_picture_whole(session):
        return "raise-result", "choose-picture" if next_unsolved_picture(session) else "shuffle"
    is_speed_solve = isinstance(session.mode, Speeding) and session.result
    return "review" if is_speed_solve or not shows_picture(session) else "toggle-peek", "shuffle"


def can_redo(session: Session) -> bool:
    return type(session.own) is Playing and bool(session.game.undone) and session.game.accepts_moves
