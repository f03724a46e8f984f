"""The words of Today: its two puzzles, the streak, the calendar and the table."""

from tessel.core.extras.records.month import Mark
from tessel.core.extras.records.table import Line
from tessel.core.extras.session.choosing import is_daily_under_way
from tessel.core.extras.text.journey import star_count
from tessel.core.puzzle.daily import daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import DATED, Kind
from tessel.core.records.bests import Records
from tessel.core.records.dailies import streaks
from tessel.core.session.offers import todays_result
from tessel.core.session.state import Session
from tessel.core.text.figures import calendar_date, clock, dotted, move_count, named
from tessel.core.text.language import phrase, say, say_count
from tessel.core.text.screen import streak_so_far
from tessel.core.text.titles import title

_KINDS = {Kind.MINI: phrase("Mini"), Kind.DAILY: "4×4"}
_MARKS = {
    Mark.SOLVED: phrase("{date}, solved"),
    Mark.LATE: phrase("{date}, solved late"),
    Mark.RESTED: phrase("{date}, a rest day"),
}


def puzzle_detail(session: Session, kind: Kind) -> str:
    """Under the name of each of the two."""
    if todays_result(session, kind):
        return say("Solved. See your result")
    if kind is Kind.MINI:
        return say("Half a minute, with no clock")
    return say("Carry on") if is_daily_under_way(session) else say("The full puzzle, timed")


def today_status(session: Session) -> str:
    """Once one of today's is solved, how long there is until the next."""
    if session.now.day.number not in session.records.streak_days:
        return say("Either puzzle keeps your streak")
    hours, minutes = divmod(session.now.minutes_to_midnight, 60)
    if hours:
        return say("Next in {hours}h {minutes}m", hours=hours, minutes=minutes)
    return say("Next in {minutes}m", minutes=minutes)


def streak_figures(records: Records, today: Day) -> dict[str, str]:
    runs = streaks(records.streak_days, today)
    solved = len({*records.streak_days, *records.late_days, *records.late_minis})
    return {"streak": str(runs.current), "longest": str(runs.longest), "dailies": str(solved)}


def rest_days(records: Records, today: Day) -> str:
    if not (held := streaks(records.streak_days, today).rests):
        return say("Every seventh day earns a rest day, which covers a day that you miss.")
    return say_count(
        "You have {count} rest day. It covers a day that you miss.",
        "You have {count} rest days. Each covers a day that you miss.",
        held,
    )


def daily_detail(records: Records, today: Day) -> str:
    # Translators: Said of today's puzzle.
    state = say("solved") if today.number in records.streak_days else title(daily_picture(today))
    return dotted(calendar_date(today, today), state, streak_so_far(records, today))


def day_label(records: Records, day: Day, mark: Mark, today: Day) -> str:
    date = calendar_date(day, today)
    kinds = [say(_KINDS[kind]) for kind in DATED if records.has_solved(day.number, kind)]
    picture = title(daily_picture(day)) if kinds else ""
    return dotted(say(_MARKS[mark], date=date) if mark in _MARKS else date, *kinds, picture)


def table_heading(day: int, today: Day) -> str:
    return say("Today") if day == today.number else calendar_date(Day(day, today.zone), today)


def who(line: Line, is_own: bool = False) -> str:
    # Translators: The player's own line in a table of friends.
    return say("You") if is_own else line.name or say("A friend")


def line_detail(line: Line) -> str:
    return dotted(say(_KINDS[line.kind]), say("with hints") if line.hinted else "")


def line_result(line: Line) -> str:
    if line.stars:
        return star_count(line.stars)
    return move_count(line.moves or 0) if line.seconds is None else clock(line.seconds)


def friends_result(line: Line) -> str:
    result = dotted(line_result(line), say("with hints") if line.hinted else "")
    # Translators: A friend's name, and such as "3 stars".
    return say("{name}: {result}.", name=named(who(line)), result=result)


def remove_label(line: Line) -> str:
    return say("Remove {result}", result=friends_result(line))
