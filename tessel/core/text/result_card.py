"""The words of the result card."""

from tessel.core.puzzle.deal import Target
from tessel.core.puzzle.game import Game
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import OPENING_BEST_SECONDS
from tessel.core.records.dailies import streaks
from tessel.core.records.ranking import Unranked, why_unranked
from tessel.core.records.solve import category
from tessel.core.session.state import Finished, Search, Session
from tessel.core.text.figures import clock, dotted, move_count
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.screen import to_beat
from tessel.core.text.titles import title

_UNRANKED = {
    Unranked.ABANDONED: phrase("This solve sets no record."),
    Unranked.HINTED: phrase("Nicely done. Hints set no record."),
    Unranked.KNOWN: phrase("A board that you have met before sets no record."),
    Unranked.CHOSEN: phrase("A chosen board sets no record."),
    Unranked.IMPOSSIBLE: phrase("This solve sets no record."),
}


def tag(result: Finished) -> str:
    return say("New best time") if result.new_best else say("Picture restored")


def next_daily(session: Session) -> str:
    """How long there is until the next daily, on the result of today's."""
    day = session.game.deal.day
    if not day or day.number != session.now.day.number:
        return ""
    hours, minutes = divmod(session.now.minutes_to_midnight, 60)
    if hours:
        return say("Next in {hours}h {minutes}m", hours=hours, minutes=minutes)
    return say("Next in {minutes}m", minutes=minutes)


def heading(result: Finished) -> str:
    return say("{title}, done.", title=title(result.solve.picture))


def par_line(result: Finished) -> str:
    match result.par:
        case Solution(moves, shortest=True):
            par = say("par {par}, shortest", par=len(moves))
        case Solution(moves):
            par = say("par about {par}", par=len(moves))
        case Search.FAILED:
            par = say("par could not load")
        case Search.PENDING:
            par = say("finding par…")
    return dotted(move_count(result.game.moves), par)


def remarks(session: Session, result: Finished) -> str:
    sentences = (_against_target(result.game), _daily(session, result), _standing(result))
    return " ".join(filter(None, sentences))


def _against_target(game: Game) -> str:
    if not (target := game.deal.target):
        return ""
    margins = ", ".join(_margins(game, target))
    if target.hinted:
        return say("Against {result}, hinted: {margins}.", result=to_beat(target), margins=margins)
    return say("Against {result}: {margins}.", result=to_beat(target), margins=margins)


def _daily(session: Session, result: Finished) -> str:
    day = result.solve.deal.day
    if not day or result.records_before.has_solved(day.number):
        return ""
    if result.solve.late:
        return say("Solved late, so it mends no streak.")
    days = streaks(session.records.days, session.now.day).current
    return say_count("Daily streak: {count} day.", "Daily streak: {count} days.", days)


def _standing(result: Finished) -> str:
    """Why the solve set no record, unless the figures already show why."""
    solve, records = result.solve, result.records_before
    if reason := why_unranked(solve):
        return say(_UNRANKED[reason])
    name = category(solve.deal.size, solve.deal.kind)
    if not result.new_best and solve.seconds < records.seconds.get(name, 0):
        return say("Your best yet. {time} is still to beat.", time=clock(OPENING_BEST_SECONDS))
    if solve.used_undo and solve.moves < records.moves.get(name, 0):
        return say("Undo and Restart set no Fewest.")
    return ""


def _margins(game: Game, target: Target) -> list[str]:
    time = [] if target.seconds is None else [_time_margin(game.seconds - target.seconds)]
    return time if target.moves is None else [*time, _move_margin(game.moves - target.moves)]


def _time_margin(over: int) -> str:
    if over > 0:
        return say("{time} slower", time=clock(over))
    return say("{time} faster", time=clock(-over)) if over else say("the same time")


def _move_margin(over: int) -> str:
    if over > 0:
        return say_count("{count} move more", "{count} moves more", over)
    if over < 0:
        return say_count("{count} move fewer", "{count} moves fewer", -over)
    return say("the same moves")
