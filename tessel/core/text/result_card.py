"""The words of the result card."""

from tessel.core.puzzle.deal import Kind, Target
from tessel.core.puzzle.game import Game
from tessel.core.records.streaks import streaks
from tessel.core.session.state import Finished, Route, Search, Session
from tessel.core.text.figures import clock, dotted, move_count
from tessel.core.text.language import say, say_count
from tessel.core.text.screen import to_beat
from tessel.core.text.titles import title


def tag(result: Finished) -> str:
    return say("New best time") if result.new_best else say("Picture restored")


def heading(result: Finished) -> str:
    return say("{title}, done.", title=title(result.solve.picture))


def par_line(result: Finished) -> str:
    match result.par:
        case Route(moves, shortest=True):
            par = say("par {par}, shortest", par=len(moves))
        case Route(moves):
            par = say("par about {par}", par=len(moves))
        case Search.FAILED:
            par = say("par could not load")
        case Search.PENDING:
            par = say("finding par…")
    return dotted(move_count(result.game.moves), par)


def aside(session: Session, result: Finished) -> str:
    hints = say("Nicely done. Hints set no record.") if result.game.hinted else ""
    return f"{hints} {_standing(session, result)}".strip()


def _standing(session: Session, result: Finished) -> str:
    """What a solve means, when it is not simply a time in the records."""
    game, deal = result.game, result.game.deal
    if deal.target:
        margins = ", ".join(_margins(game, deal.target))
        return say("Against {result}: {margins}.", result=to_beat(deal.target), margins=margins)
    if deal.day and result.solve.deal.day:
        days = streaks(session.records.days, deal.day).current
        return say_count("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    if deal.day:
        return say("Only the day’s first solve counts.")
    if deal.kind is Kind.CUSTOM and not game.hinted:
        return say("A chosen board sets no record.")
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
