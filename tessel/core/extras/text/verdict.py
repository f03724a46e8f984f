"""The result card's quiet line."""

from tessel.core.extras.teaching.path import progress
from tessel.core.extras.text import daily
from tessel.core.extras.text.path import target_reached
from tessel.core.puzzle.deal import Target
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.runs import Solution
from tessel.core.records.solve import Unranked, category, why_unranked
from tessel.core.session.offers import counted_solve, is_first_result, is_new_best, records_before
from tessel.core.session.showing import shows_clock
from tessel.core.session.state import Finished, Search, Session
from tessel.core.text.figures import clock, move_count, named
from tessel.core.text.language import phrase, say

_UNRANKED = {
    Unranked.ABANDONED: phrase("This result sets no record."),
    Unranked.HINTED: phrase("Nicely done, though hints set no record."),
    Unranked.KNOWN: phrase("A puzzle that you have already solved sets no record."),
    Unranked.CHOSEN: phrase("A puzzle from a link, or played again, sets no record."),
    Unranked.IMPOSSIBLE: phrase("This result sets no record."),
}

# Each without a friend's name, and with one.
# Translators: The margin is a time, such as 0:12, or "3 moves". {name} is of any gender.
_WON = phrase("You won by {margin}."), phrase("You beat {name} by {margin}.")
_WON_WITH_HINTS = (
    phrase("You won by {margin}, with hints."),
    phrase("You beat {name} by {margin}, with hints."),
)
_TIED = phrase("It is a tie."), phrase("You tied with {name}.")
_LOST = phrase("You lost by {margin}."), phrase("{name} won by {margin}.")
_FIRST = phrase("Your first finish. Well done!"), phrase("Your first finish. Tell {name}!")


def verdict(session: Session, result: Finished) -> str:
    """What this solve meant most, and for a daily its streak too. It repeats no figure."""
    game, target = result.game, result.game.deal.target
    against_target = _against(game, target, is_first_result(session, result)) if target else ""
    news = against_target or _target_reached(session, result)
    if streak := daily.first_solves_streak(session, result):
        news = news or daily.rest_news(session, result.solve)
        return f"{streak} {news or daily.comparison(session, result.solve)}".rstrip()
    if target and target.hinted:
        return " ".join((against_target, say("Your friend had hints.")))
    return news or _why_no_record(session, result) or _against_par(result)


def _target_reached(session: Session, result: Finished) -> str:
    ledger, key = session.ledger, result.solve.key
    if session.loaded.reading or not shows_clock(session) or key != ledger.summary.last_key:
        return ""
    return target_reached(progress(ledger.summary_before(key)), progress(ledger.summary))


def _against(game: Game, target: Target, is_first: bool) -> str:
    """The time decides, and the moves if the times are level. A first solve is never a loss."""
    seconds = 0 if target.seconds is None else game.seconds - target.seconds
    moves = 0 if target.moves is None else game.moves - target.moves
    if (over := seconds or moves) > 0:
        outcome = _FIRST if is_first else _LOST
    else:
        outcome = _TIED if not over else _WON_WITH_HINTS if game.hinted else _WON
    margin = clock(abs(seconds)) if seconds else move_count(abs(moves))
    return say(outcome[bool(target.name)], margin=margin, name=named(target.name))


def _why_no_record(session: Session, result: Finished) -> str:
    """Why the solve set no record, unless the figures already show why."""
    solve, records = counted_solve(session, result), records_before(session, result)
    if reason := why_unranked(solve):
        return say(_UNRANKED[reason])
    name = category(solve.deal.size, solve.deal.kind)
    is_best_yet = shows_clock(session) and solve.seconds < records.seconds.get(name, 0)
    if is_best_yet and not is_new_best(session, result):
        # Translators: The card shows the time to beat under "Best".
        return say("Your best yet, and closing on the time to beat.")
    if solve.used_undo and solve.moves < records.moves.get(name, 0):
        return say("Your fewest moves, but Undo and Restart set no record.")
    return ""


def _against_par(result: Finished) -> str:
    match result.par:
        case Solution(moves, shortest=True) if len(moves) == result.game.moves:
            return say("You found the shortest way.")
        case Solution(moves, shortest=True):
            return say("The shortest way takes {moves}.", moves=move_count(len(moves)))
        case Solution(moves) if len(moves) < result.game.moves:
            # Translators: {moves} is a phrase, such as "52 moves".
            return say("It can be done in about {moves}.", moves=move_count(len(moves)))
        case Solution():
            return say("No shorter way has been found.")
    if result.par is Search.FAILED:
        return say("The shortest way did not load.")
    return say("Looking for the shortest way…")
