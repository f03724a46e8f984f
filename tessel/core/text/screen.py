"""The words around the board."""

from tessel.core.puzzle.board import Board, count_home
from tessel.core.puzzle.daily import daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Kind, Target
from tessel.core.puzzle.game import Game, Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import time_to_beat
from tessel.core.session import state
from tessel.core.session.intents import Command
from tessel.core.session.queries.board import goal_of, rivals_tiles_home
from tessel.core.session.queries.offers import offer, todays_result
from tessel.core.session.state import Search, Session
from tessel.core.text import exercises, review, speed
from tessel.core.text.daily import streak_so_far
from tessel.core.text.figures import NONE, clock, daily_name, dotted, move_count, per_second, square
from tessel.core.text.guide import goal_line
from tessel.core.text.language import say, say_count
from tessel.core.text.titles import picture_number, title


def note(session: Session) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if goal := goal_of(session):
        return goal_line(goal, session.shown.deal.size)
    if (playing := session.playing) and playing.hint:
        return hint_line(playing.hint)
    match session.mode:
        case state.Exercising():
            return exercises.note(session.mode)
        case state.Playing(game) if game.started:
            return say("Tap, swipe or use the *arrow keys*")
        case state.Playing(game) if game.deal.target:
            return _challenge_line(game.deal.target)
        case state.Finished(game):
            return say_count("*Solved* in {count} move", "*Solved* in {count} moves", game.moves)
        case state.Speeding():
            return speed.note(session, session.mode)
        case state.Reviewing():
            return review.note(session.mode)
    return say("*Slide* a tile into the gap")


def hint_line(hint: Solution | Search) -> str:
    if hint is Search.PENDING:
        return say("Finding the way home…")
    if hint is Search.FAILED:
        return say("*Hint* could not load. Try again")
    count = len(hint.moves)
    if hint.shortest:
        return say_count("*{count} move* from home", "*{count} moves* from home", count)
    return say_count("about *{count} move* from home", "about *{count} moves* from home", count)


def _challenge_line(target: Target) -> str:
    if target.race:
        # Translators: {result} is the friend's time, such as 1:20.
        return say("Race a friend’s *{result}*", result=clock(target.seconds))
    if target.hinted:
        # Translators: The friend used hints. {result} is a time, a number of moves, or both.
        return say("Beat *{result}*, hinted", result=to_beat(target))
    return say("Beat *{result}*", result=to_beat(target))


def to_beat(target: Target) -> str:
    if target.moves is None:
        return clock(target.seconds)
    if target.seconds is None:
        return move_count(target.moves)
    return say("{time} and {moves}", time=clock(target.seconds), moves=move_count(target.moves))


def sub_line(session: Session) -> str:
    picture, day = session.shown.picture, session.shown.deal.day
    if isinstance(mode := session.mode, state.Exercising):
        return exercises.sub_line(mode)
    if session.shown.deal.kind is Kind.SPEED:
        return dotted(say("Speed"), square(session.shown.deal.size))
    lead = daily_name(day, session.now.day) if day else picture_number(picture)
    return dotted(lead, title(picture))


def offer_line(session: Session) -> str:
    match offer(session):
        case Game():
            return say("Back to your last game")
        case Command.TOGGLE_GUIDE if session.settings.guide:
            return say("Guide me through this one too")
        case Command.TOGGLE_GUIDE:
            return say("Stuck? Let the guide help")
        case Day():
            return say("Today’s result") if todays_result(session) else say("Today’s puzzle")
    return ""


def offer_detail(session: Session) -> str:
    """The line under today's offer: the streak, or else the picture's name."""
    if not isinstance(today := offer(session), Day):
        return ""
    return streak_so_far(session.records, today) or title(daily_picture(today))


def time_figure(session: Session) -> str:
    is_speeding = type(session.mode) is state.Speeding
    return speed.time_figure(session) if is_speeding else clock(session.game.seconds)


def best_label(session: Session) -> str:
    deal = session.game.deal
    if isinstance(session.mode, state.Speeding):
        # Translators: Tiles per second, as speed solvers write it.
        return say("TPS")
    if (home := rivals_tiles_home(session)) is not None:
        # Translators: The label of a friend's finishing time. It has room for about nine letters.
        return say("Friend done") if home == len(deal.board) - 1 else say("Friend")
    if deal.target:
        # Translators: The label of the time, or the moves, that a challenge sets.
        return say("To beat")
    # Translators: The best time on an easy shuffle. Both words matter, in about nine letters.
    return say("Easy best") if deal.kind is Kind.EASY else say("Best")


def best_figure(session: Session) -> str:
    game, deal = session.game, session.game.deal
    if isinstance(session.mode, state.Speeding):
        return per_second(game.moves, game.ms) if game.phase is Phase.SOLVED else NONE
    if (home := rivals_tiles_home(session)) not in (None, len(deal.board) - 1):
        return f"{home}/{len(deal.board) - 1}"
    if deal.target and deal.target.seconds is None:
        return to_beat(deal.target)
    return clock(time_to_beat(session.records, deal))


def pause_label(session: Session) -> str:
    return say("Resume") if session.game.phase is Phase.PAUSED else say("Pause")


def progress(board: Board) -> str:
    return say("{home} of {total} tiles in place", home=count_home(board), total=len(board) - 1)


def back_label(session: Session) -> str:
    if session.behind and isinstance(session.behind[-1].mode, state.Reviewing):
        return say("Back to the review")
    return say("Leave speed mode") if isinstance(session.mode, state.Speeding) else say("Back")


def unsaved(session: Session) -> str:
    return "" if session.saving else say("Nothing is being saved on this device.")


def stopped_line(session: Session) -> str:
    return say("Timer stopped at {time}", time=time_figure(session))
