"""The words of a puzzle that has no clock: one of the journey's, or the Mini."""

from tessel.core.extras.journey.stars import earned, is_astray, stars_of
from tessel.core.extras.records.table import is_kept
from tessel.core.extras.session import mini
from tessel.core.extras.session.modes import Exercising, OnTheMini, Travelling, Unwrapping
from tessel.core.extras.text import journey
from tessel.core.extras.text.daily import rest_news, streak_sentence
from tessel.core.extras.text.today import friends_result
from tessel.core.puzzle.deal import Kind
from tessel.core.session.state import Session
from tessel.core.text.figures import calendar_date, move_count, unbroken
from tessel.core.text.language import say
from tessel.core.text.screen import next_step_label


def name(session: Session, purpose: Travelling | OnTheMini) -> str:
    if isinstance(purpose, Travelling):
        return journey.puzzle_name(purpose.puzzle)
    return say("Mini {date}", date=calendar_date(purpose.day, session.now.day))


def card(session: Session, mode: Exercising, purpose: Travelling | OnTheMini) -> str:
    """The Mini's ends with the result of the friend whose link was opened last."""
    if isinstance(purpose, Travelling):
        return journey.tip(purpose.puzzle)
    lines = [line for line in session.loaded.table if line[:2] == (purpose.day.number, Kind.MINI)]
    is_recent = lines and is_kept(lines[-1], session.now.day.number)
    friend = unbroken(friends_result(lines[-1])) if is_recent else ""
    if mode.met and (best := mini.best_result(session, purpose.day)):
        news = rest_news(session, best) or friend
        return f"{streak_sentence(session, best)} {news}".rstrip()
    return " ".join((say("Put the tiles in order."), friend or say("Fewer moves earn more stars.")))


def note(mode: Exercising) -> str:
    """The line under the board. Its bold words are between asterisks."""
    game = mode.shown
    if not mode.met:
        if mode.shows_hint:
            return say("Slide the *ringed* tile")
        if is_astray(game.moves, mode.goal):
            return say("Lost? Press *Retry or Hint*")
        return say("*Slide* a tile into the gap")
    if game.hinted:
        return say("*Done.* Retry with no hint for more stars")
    if game.moves > mode.goal:
        return say("*Done.* For three stars: {moves}", moves=move_count(mode.goal))
    return say("*Perfect.* Three stars")


def stars_on_screen(session: Session, mode: Exercising) -> int:
    """What this attempt has earned or, until it ends, the most that any has."""
    match mode.purpose:
        case _ if mode.met:
            return earned(mode.shown.moves, mode.goal, mode.shown.hinted)
        case Travelling(puzzle):
            return stars_of(session.experience.stars, puzzle.number)
        case OnTheMini(day) if best := mini.best_result(session, day):
            return mini.stars_for(best)
    return 0


def hint_cost(mode: Exercising) -> str:
    is_free = mode.shown.hinted or mode.met or isinstance(mode.purpose, Unwrapping)
    # Translators: Under "Hint": an attempt with a hint earns only this.
    return "" if is_free else say("one star at most")


def move_on_label(session: Session, mode: Exercising) -> str:
    return next_step_label(session, mode.shown.deal) if mode.shown.deal.day else say("Next")
