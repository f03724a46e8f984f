"""What the screen offers the player to do next."""

from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.board import SIZES
from tessel.core.puzzle.dates import Day, Moment
from tessel.core.puzzle.deal import DEFAULT_SIZE, Deal, Kind
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, time_to_beat
from tessel.core.records.dailies import WEEK, result_of
from tessel.core.records.solve import Solve, category, why_unranked
from tessel.core.records.summary import as_counted
from tessel.core.session.intents import Command
from tessel.core.session.kinds import traits
from tessel.core.session.saved_games import unfinished
from tessel.core.session.showing import (
    has_a_goal,
    is_card_lowered,
    is_guided,
    shows_clock,
    shows_picture,
)
from tessel.core.session.state import Finished, Playing, Session


def is_first_visit(session: Session) -> bool:
    """It lasts until the first solve. Until then the screen is the design's, and nothing more."""
    return not (session.result or is_regular(session))


def is_regular(session: Session) -> bool:
    """Every control is there from a second visit, any other mode, or the deal after a solve."""
    is_first = session.ledger.is_empty or (
        session.result and is_first_result(session, session.result)
    )
    experience = session.experience
    elsewhere = session.behind, experience.stars, experience.has_met_the_mini, session.loaded.gifts
    return session.status.returning or any(elsewhere) or not is_first


def is_first_result(session: Session, result: Finished) -> bool:
    return not records_before(session, result).pictures


def is_beginner(records: Records) -> bool:
    """They have yet to finish a 4×4, or anything larger, from a full shuffle and unaided."""
    return largest_finished(records) < DEFAULT_SIZE


def largest_finished(records: Records) -> int:
    """The size, or 0."""
    return next(
        (
            size
            for size in reversed(SIZES)
            for kind in (Kind.FULL, Kind.SPEED)
            if category(size, kind) in records.seconds
        ),
        0,
    )


def has_to_fit(session: Session) -> bool:
    """Whether nothing may be off screen. With a mouse, a first visit is the design's 800px."""
    return is_regular(session) or session.game.hinted


def seems_lost(session: Session) -> bool:
    is_playing_alone = session.playing and session.traits.has_help and not is_guided(session)
    return bool(
        session.experience.seems_lost and is_playing_alone and not largest_finished(session.records)
    )


def offers_menu(session: Session) -> bool:
    """The Mini has it too, since a visit may open there."""
    return (
        session.shown.deal.kind is Kind.MINI if session.is_covered else not is_first_visit(session)
    )


def offer(session: Session) -> Game | Day | Command | None:
    """The journey to someone lost. Before play: the last game, its guide, or what to play next."""
    playing, today, deal = session.playing, session.now.day, session.game.deal
    if seems_lost(session):
        return Command.JOURNEY
    if not playing:
        return None
    is_untouched = _is_untouched_today(session)
    for game in games_set_aside(session) if is_untouched else ():
        if game.id == playing.replaced:
            return game
    if has_a_goal(session):
        return None
    gifts = session.loaded.gifts
    is_travelling = (session.experience.stars or gifts) and is_beginner(session.records)
    if not is_untouched:
        is_waiting = playing.game.phase is Phase.PAUSED and session.traits.has_help
        return Command.JOURNEY if is_travelling and is_waiting else None
    if session.settings.guide and session.traits.has_help:
        return Command.TOGGLE_GUIDE
    if is_todays(deal, session) or deal.target or session.behind or is_first_visit(session):
        return None
    if has_the_habit(session) and today.number not in session.records.streak_days:
        return today
    if gifts and not gifts[-1].is_solved:
        return Command.LAST_GIFT
    return Command.JOURNEY if is_travelling else today


def usual_kind(session: Session) -> Kind:
    """The daily or the Mini, whichever was solved last."""
    if results := session.records.dailies:
        return results[-1].deal.kind
    return Kind.MINI if session.experience.has_met_the_mini else Kind.DAILY


def has_the_habit(session: Session) -> bool:
    """They have solved a daily or a Mini in the past week."""
    now = session.now
    ages = (now.day.number - Moment(one.at, now.zone).day.number for one in session.records.dailies)
    return any(-1 <= age <= WEEK for age in ages)


def opens_on_today(session: Session) -> bool:
    """Unless a game is under way, or the player is in speed mode."""
    is_busy = isinstance(session.own, Playing) and session.game.started
    return has_the_habit(session) and not is_busy and traits(session.game).is_kept


def next_of_the_days(session: Session, deal: Deal) -> tuple[Kind, int] | None:
    """The kind and the day of what follows a daily or a Mini, unless the journey does.

    The streak comes first, and a beginner is not sent to the 4×4.
    """
    records, today = session.records, session.now.day.number
    day = deal.day.number if deal.day else today
    if day < today and today not in records.streak_days:
        return deal.kind, today
    other = Kind.MINI if deal.kind is Kind.DAILY else Kind.DAILY
    is_within_reach = other is Kind.MINI or records.days or not is_beginner(records)
    return (other, day) if is_within_reach and not records.has_solved(day, other) else None


def _is_untouched_today(session: Session) -> bool:
    """The game has no move yet, or waits as it was left on an earlier day."""
    game, kept = session.game, session.saved_games.get(session.game.id)
    if game.phase is Phase.PAUSED and kept and kept.game:
        return kept.game.progress == game.progress and is_past(kept.at, session)
    return game.phase is Phase.READY


def is_past(ms: int, session: Session) -> bool:
    return Moment(ms, session.now.zone).day.number < session.now.day.number


def card_buttons(session: Session, result: Finished) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The commands of the card's two large buttons, and of its quiet ones."""
    deal, is_first = result.game.deal, is_first_result(session, result)
    if deal.day:
        steps = "share", "move-on"
    elif deal.kind is Kind.EASY:
        steps = "shuffle", "easy-shuffle"
    else:
        steps = "shuffle", "daily" if is_first else "choose-picture"
    quiet = ("review", "share", "shuffle", *(() if is_first else ("choose-picture",)))
    return steps, tuple(command for command in quiet if command not in steps)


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


def shows_new_best(session: Session, result: Finished) -> bool:
    return shows_clock(session) and is_new_best(session, result)


def games_set_aside(session: Session) -> list[Game]:
    """The unfinished games that are not on this board, the most recently played first."""
    return [game for game in unfinished(session.saved_games) if game.id != session.game.id]


def todays_result(session: Session, kind: Kind) -> Solve | None:
    return result_of(session.records.dailies, kind, session.now.day.number)


def is_todays(deal: Deal, session: Session) -> bool:
    return deal.day is not None and deal.day.number == session.now.day.number


def next_picture(session: Session) -> int:
    """The next that has not been solved or, once all have been, simply the next."""
    shown = session.game.picture
    others = (number for number in CATALOGUE if number != shown)
    return min(others, key=lambda one: (one in session.records.pictures, one < shown, one))


def buttons_under_the_board(session: Session) -> tuple[str, ...]:
    """Their commands. No move, undo or deal gives one button's place to another."""
    if is_card_lowered(session):
        return "raise-result", "choose-picture"
    has_tools = session.settings.tools and session.traits.has_help and is_regular(session)
    return (
        *(("undo", "hint") if has_tools else ()),
        *(("toggle-peek",) if shows_picture(session) else ()),
        *(() if session.traits.has_card else ("review",)),
        "shuffle",
    )


def can_undo(game: Game) -> bool:
    return bool(game.history) and not game.peeking and game.phase is not Phase.SOLVED


def can_redo(session: Session) -> bool:
    game = session.game
    return bool(game.undone) and game.accepts_moves and traits(game).has_help
