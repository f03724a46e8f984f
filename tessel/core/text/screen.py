"""The words around the board, and over it."""

from tessel.core.puzzle.board import Board, count_home
from tessel.core.puzzle.daily import daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.game import Game, Phase
from tessel.core.records.bests import Records, time_to_beat
from tessel.core.records.dailies import streaks
from tessel.core.records.solve import category
from tessel.core.session.intents import Command
from tessel.core.session.offers import (
    next_of_the_days,
    offer,
    seems_lost,
    shows_new_best,
    todays_result,
    usual_kind,
)
from tessel.core.session.showing import rivals_tiles_home, shows_clock
from tessel.core.session.state import Finished, Playing, Session
from tessel.core.text.figures import NONE, clock, daily_name, dotted, move_count, named
from tessel.core.text.language import say, say_count
from tessel.core.text.titles import picture_number, title


def note(session: Session) -> str:
    """The line under the board. Its bold words are between asterisks."""
    match session.mode:
        case Playing(game) if game.started:
            return say("Tap, swipe or use the *arrow keys*")
        case Playing(game) if game.deal.target:
            return _challenge_line(game.deal.target)
        case Finished(game):
            return say_count("*Solved* in {count} move", "*Solved* in {count} moves", game.moves)
    return say("*Slide* a tile into the gap")


def _challenge_line(target: Target) -> str:
    if target.race and target.hinted:
        return say("Race *{result}*, set with hints", result=clock(target.seconds))
    if target.race:
        # Translators: {result} is the friend's time, such as 1:20.
        return say("Race a friend’s *{result}*", result=clock(target.seconds))
    if target.hinted:
        # Translators: The friend used hints. {result} is a time, a number of moves, or both.
        return say("Beat *{result}*, set with hints", result=to_beat(target))
    return say("Beat *{result}*", result=to_beat(target))


def to_beat(target: Target) -> str:
    if target.moves is None:
        return clock(target.seconds)
    if target.seconds is None:
        return move_count(target.moves)
    return say("{time} and {moves}", time=clock(target.seconds), moves=move_count(target.moves))


def sub_line(session: Session) -> str:
    picture, day = session.shown.picture, session.shown.deal.day
    lead = daily_name(day, session.now.day) if day else picture_number(picture)
    return dotted(lead, title(picture))


def offer_line(session: Session) -> str:
    match offer(session):
        case Game():
            return say("Back to your last puzzle")
        case Command.TOGGLE_GUIDE:
            return say("Guide me through this one too")
        case Command.JOURNEY:
            is_new = seems_lost(session) or not session.experience.stars
            # Translators: The first leads a lost beginner to a tiny puzzle.
            return say("Start small") if is_new else say("Continue the journey")
        case Command.LAST_GIFT:
            return say("Back to your gift")
        case Day() if todays_result(session, usual_kind(session)):
            return say("Today’s result")
        case Day():
            is_mini = usual_kind(session) is Kind.MINI
            # Translators: The Mini is the day's small puzzle. Its name is the same everywhere.
            return say("Today’s Mini") if is_mini else say("Today’s puzzle")
    return ""


def offer_detail(session: Session) -> str:
    """For today's puzzle, it is the streak or else the picture's name."""
    if seems_lost(session):
        return say("An easier one. Yours is saved.")
    if not isinstance(today := offer(session), Day):
        return ""
    return streak_so_far(session.records, today) or title(daily_picture(today))


def time_figure(session: Session) -> str:
    return clock(session.game.seconds)


def best_label(session: Session) -> str:
    deal = session.game.deal
    if (home := rivals_tiles_home(session)) is not None:
        # Translators: The label of a friend's finishing time. It has room for about nine letters.
        return say("Friend done") if home == len(deal.board) - 1 else say("Friend")
    if not (shows_clock(session) or deal.target):
        return say("Fewest")
    if deal.target:
        # Translators: The label of the time, or the moves, that a challenge sets.
        return say("To beat")
    # Translators: The best time on an easy shuffle. Both words matter, in about nine letters.
    return say("Easy best") if deal.kind is Kind.EASY else say("Best")


def best_figure(session: Session) -> str:
    deal = session.game.deal
    if (home := rivals_tiles_home(session)) not in (None, len(deal.board) - 1):
        return f"{home}/{len(deal.board) - 1}"
    if not (shows_clock(session) or deal.target):
        return str(session.records.moves.get(category(deal.size, deal.kind), NONE))
    if deal.target and deal.target.seconds is None:
        return to_beat(deal.target)
    return clock(time_to_beat(session.records, deal))


def pause_label(session: Session) -> str:
    return say("Resume") if session.game.phase is Phase.PAUSED else say("Pause")


def hint_cost(session: Session) -> str:
    """Under the word Hint, for as long as there is a record to lose."""
    game = session.game
    can_set_one = session.playing and not game.hinted and game.deal.kind is not Kind.CUSTOM
    # Translators: Under "Hint", in two lines of up to nine letters.
    return say("sets no record") if can_set_one else ""


def card_title(game: Game) -> str:
    """The header names the picture too, so a friend's name may have this place."""
    name = game.deal.target and game.deal.target.name
    # Translators: {name} is the friend who sent this puzzle, of any gender.
    return say("From {name}", name=named(name)) if name else title(game.picture)


def progress(board: Board) -> str:
    return say("{home} of {total} tiles in place", home=count_home(board), total=len(board) - 1)


def unsaved(session: Session) -> str:
    return "" if session.status.saving else say("Nothing is being saved on this device.")


def streak_so_far(records: Records, today: Day) -> str:
    days = streaks(records.streak_days, today).current
    return say("streak {days}", days=days) if days else ""


def stopped_line(session: Session, time: str) -> str:
    return say("Timer stopped at {time}", time=time) if shows_clock(session) else ""


def result_tag(session: Session, result: Finished) -> str:
    return say("New best time") if shows_new_best(session, result) else say("Picture restored")


def next_step_label(session: Session, deal: Deal) -> str:
    """After a daily or a Mini."""
    if not (step := next_of_the_days(session, deal)):
        return say("Journey")
    if (other := step[0]) is deal.kind:
        return say("Today")
    # Translators: The other puzzle of the same day. Each has room for about eight letters.
    return say("The Mini") if other is Kind.MINI else say("The 4×4")


def result_heading(result: Finished) -> str:
    # Translators: {title} is a picture's name, of any gender.
    return say("{title}, done.", title=title(result.solve.picture))
