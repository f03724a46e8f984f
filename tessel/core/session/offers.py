"""What the screen offers the player to do next."""

from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.board import is_row_done
from tessel.core.puzzle.dates import Day, Moment
from tessel.core.puzzle.deal import Deal
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, time_to_beat
from tessel.core.records.solve import Solve, why_unranked
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import Command
from tessel.core.session.kinds import traits
from tessel.core.session.saved_games import unfinished
from tessel.core.session.showing import is_guided, is_picture_whole, shows_picture
from tessel.core.session.state import Finished, Session

_MOVES_ON_OFFER = 40


def is_first_visit(session: Session) -> bool:
    """It lasts until the first solve. Until then the screen is the design's, and nothing more."""
    return session.ledger.is_empty and not (
        session.status.returning or session.result or session.behind
    )


def offers_menu(session: Session) -> bool:
    """Whether Menu is in the header. While a game is under way, Undo and Hint have its place."""
    is_under_way = session.playing is not None and session.game.started
    return not (is_first_visit(session) or is_under_way or session.is_covered)


def offers_tools(session: Session) -> bool:
    """Whether Undo and Hint are in the header. Speed mode has neither."""
    is_wanted = bool(session.settings.tools) and session.traits.has_help
    return is_wanted and not offers_menu(session)


def offer(session: Session) -> Game | Day | Command | None:
    """The guide to someone stuck. Before play: the last game, its guide or today's puzzle."""
    playing, today, deal = session.playing, session.now.day, session.game.deal
    if playing and playing.is_stuck and not is_guided(session):
        return Command.TOGGLE_GUIDE
    if not playing or not _is_untouched_today(session):
        return None
    for game in games_set_aside(session):
        if game.id == playing.replaced:
            return game
    if session.settings.guide and session.traits.has_help and not is_guided(session):
        return Command.TOGGLE_GUIDE
    has_a_purpose = is_todays(deal, session) or deal.target or session.behind
    return None if has_a_purpose or is_first_visit(session) else today


def is_guide_untried(session: Session) -> bool:
    """A player who seems stuck is offered it only once."""
    return not (session.experience.guide_offered or session.settings.guide)


def seems_stuck(game: Game) -> bool:
    """No row is finished after about as many moves as the guide needs for the whole board.

    Someone who plays on regardless does not want help, and soon seems stuck no longer.
    """
    size = game.deal.size
    if not (0 <= game.moves - 2 * size**3 < _MOVES_ON_OFFER and traits(game).has_help):
        return False
    return not any(is_row_done(game.board, row) for row in range(size))


def _is_untouched_today(session: Session) -> bool:
    """The game has no move yet, or waits as it was left on an earlier day."""
    game, kept = session.game, session.saved_games.get(session.game.id)
    if game.phase is Phase.PAUSED and kept and kept.game:
        return kept.game.progress == game.progress and is_past(kept.at, session)
    return game.phase is Phase.READY


def is_past(ms: int, session: Session) -> bool:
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
    return [game for game in unfinished(session.saved_games) if game.id != session.game.id]


def todays_result(session: Session) -> Solve | None:
    return next(
        (solve for solve in session.records.dailies if is_todays(solve.deal, session)), None
    )


def is_todays(deal: Deal, session: Session) -> bool:
    return deal.day is not None and deal.day.number == session.now.day.number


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
    has_no_card = session.result and not session.traits.has_card
    return "review" if has_no_card or not shows_picture(session) else "toggle-peek", "shuffle"


def can_redo(session: Session) -> bool:
    game = session.game
    return bool(game.undone) and game.accepts_moves and traits(game).has_help
