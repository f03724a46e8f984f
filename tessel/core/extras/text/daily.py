"""What is said of a daily: the streak, how it compares, and the grid of its tiles."""

from tessel.core.extras.records.settling import PACE_SECONDS, Pace, paces
from tessel.core.records.dailies import recent_seconds, streaks
from tessel.core.records.solve import Solve
from tessel.core.refusal import RefusalError
from tessel.core.session.offers import counted_solve, is_todays
from tessel.core.session.showing import shows_clock
from tessel.core.session.state import Finished, Session
from tessel.core.text.figures import clock
from tessel.core.text.language import phrase, say, say_count

_MILESTONES = {
    7: phrase("Seven days running. A good week."),
    30: phrase("Thirty days: a month of pictures."),
}
_SQUARES = {Pace.QUICK: "🟩", Pace.STEADY: "🔶", Pace.SLOW: "🔴"}
_GAP_SQUARE = "⬛"


def first_solves_streak(session: Session, result: Finished) -> str:
    day = result.solve.deal.day
    is_first = (
        day and session.records.has_solved(day.number) and not counted_solve(session, result).known
    )
    return streak_sentence(session, result.solve) if is_first else ""


def streak_sentence(session: Session, solve: Solve) -> str:
    solved, today = session.records.streak_days, session.now.day
    if solve.late or not (days := streaks(solved, today).current):
        return say("Added to your calendar.")
    if days in _MILESTONES:
        return say(_MILESTONES[days])
    # In a first streak every day is the longest, so only passing an earlier one is news.
    earlier = dict(sorted(solved.items())[:-days])
    if days > 2 and days == streaks(earlier, today).longest + 1:
        return say("{days} days: your longest streak yet.", days=days)
    return say_count("Daily streak: {count} day.", "Daily streak: {count} days.", days)


def rest_news(session: Session, solve: Solve) -> str:
    """If today's solve has earned a rest day, or follows one."""
    solved, today = session.records.streak_days, session.now.day
    if not is_todays(solve.deal, session):
        return ""
    before = streaks({day: solved[day] for day in solved if day < today.number}, today)
    if streaks(solved, today).rests > before.rests:
        return say("You earned a rest day.")
    return say("A rest day kept it going.") if today.number - 1 in before.rested else ""


def comparison(session: Session, solve: Solve) -> str:
    """With the middle time of the recent dailies, unless hints made it no contest."""
    recent = recent_seconds(session.records.dailies, solve.deal.day) if solve.deal.day else []
    if solve.hinted:
        return say("Hints set no record.")
    if not (recent and shows_clock(session)):
        return ""
    if len(recent) > 1 and solve.seconds < recent[0]:
        return say("Quickest of your recent dailies.")
    over = solve.seconds - (recent[len(recent) // 2] + recent[(len(recent) - 1) // 2]) // 2
    if over < 0:
        return say("{time} quicker than recent dailies.", time=clock(-over))
    if over > 0:
        return say("{time} longer than recent dailies.", time=clock(over))
    return say("Level with your recent dailies.")


def story(solve: Solve) -> tuple[Pace, ...]:
    """The pace of each of a daily's tiles. Any other solve has none."""
    try:
        return paces(solve.deal.board, solve.log) if solve.deal.day and solve.log else ()
    except RefusalError:  # Import checks only how a log is spelt.
        return ()


def story_in_words(tiles: tuple[Pace, ...]) -> str:
    counts = {pace.value: tiles.count(pace) for pace in Pace}
    # Translators: How many tiles were put in place at each pace. Any of these may be 0 or 1.
    return say("Tiles: {quick} quick, {steady} steady, {slow} slow.", **counts)


def story_in_squares(tiles: tuple[Pace, ...]) -> list[str]:
    """Four rows, as the solved board lies."""
    squares = "".join(map(_SQUARES.__getitem__, tiles)) + _GAP_SQUARE
    return [squares[at : at + 4] for at in range(0, len(squares), 4)]


def pace_label(pace: Pace) -> str:
    limits = dict(zip(Pace, PACE_SECONDS, strict=False))
    if pace in limits:
        # Translators: In the key to the grid: a tile took under this many seconds. Keep it short.
        return say("<{seconds} s", seconds=limits[pace])
    # Translators: The same, for this many seconds or more.
    return say("{seconds}+ s", seconds=PACE_SECONDS[-1])
