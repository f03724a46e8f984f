"""The way to the day's two puzzles, and from one to the next."""

from tessel.core.extras.session import choosing, journey, mini
from tessel.core.extras.session.intents import PlayDaily, PlayDay, PlayMini
from tessel.core.puzzle.dates import MS_A_MINUTE
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.session import places
from tessel.core.session.intents import Command
from tessel.core.session.offers import next_of_the_days, opens_on_today, usual_kind
from tessel.core.session.page import note_time
from tessel.core.session.state import Session, World

_ASLEEP_MS = 60 * MS_A_MINUTE


def play_day(session: Session, intent: PlayDay, world: World) -> Session:
    return _play(session, usual_kind(session), intent.day, world)


def open_today(session: Session, _: Command, world: World) -> Session:
    """It takes the place of nothing that the player is in the middle of."""
    if found := mini.on_screen(session):
        is_busy = found[0].shown.started and not found[0].met
    else:
        is_busy = session.is_covered
    if is_busy or session.sheet or not opens_on_today(session):
        return session
    opened = play_day(places.on_own_board(session), PlayDay(world.now().day.number), world)
    return opened._replace(notice=opened.notice or session.notice)


def wake_on_today(session: Session, command: Command, world: World) -> Session:
    """A phone keeps the page overnight, so waking on a new day is opening it."""
    was, session = session.now, note_time(session, command, world)
    is_morning = session.now.day.number > was.day.number and session.now.ms - was.ms > _ASLEEP_MS
    return open_today(session, command, world) if is_morning else session


def move_on(session: Session, deal: Deal, world: World) -> Session:
    """From a daily or a Mini, to the next of them or else to the journey."""
    if deal.day and (step := next_of_the_days(session, deal)):
        return _play(session, *step, world)
    return journey.carry_on(session, Command.JOURNEY, world)


def _play(session: Session, kind: Kind, day: int, world: World) -> Session:
    if kind is Kind.MINI:
        return mini.play(session, PlayMini(day), world)
    return choosing.play_daily(session, PlayDaily(day), world)
