"""What a screen reader hears of the extras."""

from tessel.core.extras.session.modes import (
    Exercising,
    OnTheMini,
    Reviewing,
    Track,
    Travelling,
    Unwrapping,
    Wrapped,
)
from tessel.core.extras.session.showing import goal_of, ringed_direction
from tessel.core.extras.session.speed_times import is_speeding
from tessel.core.extras.text import exercises, review, screen, speed, stages, unclocked
from tessel.core.extras.text.figures import stopwatch
from tessel.core.extras.text.guide import goal_reason
from tessel.core.extras.text.notices import notice_text
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.game import Phase
from tessel.core.refusal import RefusalError
from tessel.core.session.intents import Command
from tessel.core.session.offers import seems_lost
from tessel.core.session.showing import is_card_up, is_guided, rivals_tiles_home
from tessel.core.session.state import Finished, Playing, Search, Session
from tessel.core.text import speech, spoken_board
from tessel.core.text.figures import move_count, sentence
from tessel.core.text.language import say
from tessel.core.text.screen import offer_detail, offer_line
from tessel.core.text.speech import change, new_input, new_notice, paused_sentence, result_sentences


def announcement(before: Session | None, after: Session) -> str | None:
    if notice := new_notice(before, after):
        return notice_text(notice)
    if before is None:
        return None
    asked = new_input(before, after)
    if asked is Command.HINT:
        return _hint(after)
    if asked is not None:
        return speech.announcement(before, after)
    if seems_lost(after) and not before.experience.seems_lost:
        return f"{sentence(offer_line(after))} {offer_detail(after)}"
    if after.sheet:  # Its heading takes the focus, and is read out.
        return None
    if rivals_tiles_home(before) != rivals_tiles_home(after) == len(after.board) - 1:
        return say("Your friend has finished, in {time}.", time=screen.best_figure(after))
    if is_guided(before) and not after.settings.guide:
        return say("Guide off.")
    if after.game.in_play and _hint_in(after) not in (None, _hint_in(before)):
        return _hint(after)
    if is_speeding(after) and (news := _speed_news(before, after)):
        return news
    match mode := after.mode:
        case Finished() if is_card_up(after) and not is_card_up(before):
            return result_sentences(after, mode, verdict(after, mode))
        case Reviewing():
            return _review_news(before, mode)
        case Wrapped():
            heading, card = sentence(exercises.heading(mode)), exercises.card(after, mode, None)
            if before.shown.id != after.shown.id:
                return f"{heading} {card}"
            return card if before.mode != mode and isinstance(mode.check, RefusalError) else None
        case Exercising() if before.shown.id != after.shown.id or isinstance(before.mode, Wrapped):
            heading, card = exercises.heading(mode), exercises.card(after, mode, goal_of(after))
            return (
                f"{_goal(after, mode) or sentence(heading)} {sentence(screen.note(after))} {card}"
            )
        case Exercising(met=True, purpose=OnTheMini() | Unwrapping()) if (
            before.board != after.board
        ):
            return f"{_teaching(before, after)} {exercises.card(after, mode, None)}"
    is_uncovered = before.shown.id != after.shown.id == before.game.id
    if is_uncovered or (before.behind and before.behind[-1].mode is mode):
        return say("Back to your puzzle.")
    if isinstance(mode, Exercising) or goal_of(after):
        return _teaching(before, after)
    return None if after.is_covered else speech.announcement(before, after)


def _goal(session: Session, mode: Exercising) -> str:
    if not isinstance(mode.purpose, Travelling | OnTheMini):
        return ""
    name = unclocked.name(session, mode.purpose)
    return say("{puzzle}. Goal: {moves}.", puzzle=name, moves=move_count(mode.goal))


def _speed_news(before: Session, after: Session) -> str | None:
    was, game = before.shown, after.game
    if after.result and before.playing:
        return speed.solved_sentence(after, after.result)
    if game.id != before.game.id and (given_up := speed.given_up_line(after)):
        news = map(sentence, filter(None, (given_up, speed.bests_line(after))))
        return f"{' '.join(news)} {change(was, after)}"
    is_paused = game.id == was.id and game.phase is Phase.PAUSED is not was.phase
    return paused_sentence(stopwatch(game.ms, 1)) if is_paused else None


def _review_news(before: Session, mode: Reviewing) -> str | None:
    was = before.mode if isinstance(before.mode, Reviewing) else None
    if mode.tried and not was:
        return sentence(review.note(mode))
    is_same_track = was is not None and was.track is mode.track
    if mode.track is Track.SUMMARY:
        return None if is_same_track else review.headline(mode)
    if mode.stage and not (was and is_same_track and was.stage is mode.stage):
        lead = "" if is_same_track else review.headline(mode)
        return f"{lead} {stages.in_words(mode.stage)} {sentence(review.note(mode))}".lstrip()
    is_new = was is None or (was.track, was.review) != (mode.track, mode.review)
    if is_new and (isinstance(mode.review, Search) or mode.review.done):
        return sentence(review.headline(mode))
    if not was or was.position == mode.position or mode.playing:
        return None
    where = sentence(review.position_line(mode))
    if abs(mode.position - was.position) > 1:
        return where
    return f"{spoken_board.move_sentences(was.shown.board, mode.shown.board)} {where}"


def _teaching(before: Session, after: Session) -> str:
    """The move, then the goal if it is new, and then the next step."""
    moved, goal, note = change(before.shown, after), goal_of(after), screen.note(after)
    was_teaching = goal_of(before) or isinstance(before.mode, Exercising)
    sentences = [moved]
    if not was_teaching or note != screen.note(before):
        sentences.append(sentence(note))
        sentences.append(goal and goal_reason(goal, after.shown.deal.size))
    way = ringed_direction(after)
    if way and (moved or (goal, way) != (goal_of(before), ringed_direction(before))):
        sentences.append(spoken_board.step_sentence(after.board, way))
    return " ".join(filter(None, sentences))


def _hint_in(session: Session) -> object:
    own = session.own
    return own.hint or own.shows_goal or None if isinstance(own, Playing) else None


def _hint(session: Session) -> str:
    """The step, and then the line under the board."""
    way = ringed_direction(session)
    step = spoken_board.step_sentence(session.board, way) if way else ""
    return f"{step} {sentence(screen.note(session))}".lstrip()
