"""What a screen reader hears."""

from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Game, Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.session import state
from tessel.core.session.intents import Command, Intent, Push, Tap
from tessel.core.session.queries.board import (
    goal_of,
    is_guided,
    ringed_direction,
    rivals_tiles_home,
)
from tessel.core.session.queries.layers import is_card_up, shown_notice
from tessel.core.session.state import Finished, Reviewing, Search, Session
from tessel.core.text import exercises, result_card, review, screen, speed, spoken_board, stages
from tessel.core.text.figures import clock, move_count, sentence, stopwatch
from tessel.core.text.guide import goal_reason
from tessel.core.text.language import say
from tessel.core.text.notices import notice_text
from tessel.core.text.titles import description


def announcement(before: Session | None, after: Session) -> str | None:
    """What to say about a change, if anything. The first session has nothing before it."""
    notice = shown_notice(after)
    if notice and not (before and notice is shown_notice(before)):
        return notice_text(notice)
    if before is None:
        return None
    if after.question and after.question is not before.question:
        return _answer(after, after.question.what)
    if after.stuck_in and not before.stuck_in:
        return sentence(screen.offer_line(after))
    if after.sheet:  # Its heading takes the focus, and is read out.
        return None
    if rivals_tiles_home(before) != rivals_tiles_home(after) == len(after.board) - 1:
        return say("Your friend has finished, in {time}.", time=screen.best_figure(after))
    if is_guided(before) and not after.settings.guide:
        return say("Guide off.")
    hint = (playing := after.playing) and playing.hint
    if hint and after.game.in_play and hint is not getattr(before.play, "hint", None):
        return _hint(after, hint)
    match mode := after.mode:
        case Finished() if is_card_up(after) and not is_card_up(before):
            return _result(after, mode)
        case state.Speeding(play=Finished() as result) if before.playing:
            return speed.solved_sentence(after, result)
        case state.Speeding() if after.game.id != before.game.id and speed.given_up_line(mode):
            news = map(sentence, filter(None, (speed.given_up_line(mode), speed.bests_line(after))))
            return f"{' '.join(news)} {_change(before.shown, after.game)}"
        case Reviewing():
            return _review_news(before, mode)
        case state.Exercising() if before.shown.id != after.shown.id:
            heading, card = exercises.heading(mode), exercises.card(mode, goal_of(after))
            return f"{sentence(heading)} {sentence(screen.note(after))} {card}"
    is_uncovered = before.shown.id != after.shown.id == before.game.id
    if is_uncovered or (before.behind and before.behind[-1].mode is mode):
        return say("Back to your game.")
    if isinstance(mode, state.Exercising) or goal_of(after):
        return _teaching(before, after)
    return None if not playing and before.result else _change(before.shown, after.game)


def _answer(session: Session, question: Intent) -> str:
    board = session.board
    match question:
        case Command.HINT if session.playing and session.playing.hint:
            return _hint(session, session.playing.hint)
        case Tap(cell):
            return spoken_board.blocked_sentence(board, cell)
        case Push(direction):
            return spoken_board.blocked_sentence(board, direction)
    return spoken_board.row_by_row(board)


def _review_news(before: Session, mode: Reviewing) -> str | None:
    was = before.mode if isinstance(before.mode, Reviewing) else None
    if mode.tried and not was:
        return sentence(review.note(mode))
    if mode.stage and not (was and was.stage is mode.stage):
        lead = "" if was and was.stage else review.headline(mode)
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
    change, goal, note = _change(before.shown, after.shown), goal_of(after), screen.note(after)
    was_teaching = goal_of(before) or isinstance(before.mode, state.Exercising)
    sentences = [change]
    if not was_teaching or note != screen.note(before):
        sentences.append(sentence(note))
        sentences.append(goal and goal_reason(goal, after.shown.deal.size))
    if (way := ringed_direction(after)) and (change or not goal_of(before)):
        sentences.append(spoken_board.step_sentence(after.board, way))
    return " ".join(filter(None, sentences))


def _result(session: Session, result: Finished) -> str:
    return say(
        "{tag}. {heading} {moves} in {time}. {verdict}",
        tag=result_card.tag(session, result),
        heading=result_card.heading(result),
        moves=move_count(result.game.moves),
        time=clock(result.game.seconds),
        verdict=result_card.verdict(session, result),
    )


def _hint(session: Session, hint: Solution | Search) -> str:
    line = screen.hint_line(hint).replace("*", "")
    if not isinstance(hint, Solution):
        return line
    step = spoken_board.step_sentence(session.board, hint.moves[0])
    return step if is_guided(session) else f"{step} {sentence(line[0].upper() + line[1:])}"


def _change(was: Game, game: Game) -> str | None:
    # An exercise keeps its id as it starts over.
    if game.id != was.id or game.actions < was.actions:
        again = game.deal == was.deal and game.in_play
        restarted = say("Restarted.")
        return f"{restarted} {spoken_board.gap_sentence(game.board)}" if again else _new_game(game)
    if game.phase is Phase.PAUSED and was.phase is not Phase.PAUSED:
        time = stopwatch(game.ms, 1) if game.deal.kind is Kind.SPEED else clock(game.seconds)
        return say("Paused. Timer stopped at {time}.", time=time)
    if game.board != was.board:
        is_solved = game.phase is Phase.SOLVED
        return say("Solved.") if is_solved else spoken_board.move_sentences(was.board, game.board)
    if game.peeking != was.peeking:
        shown = " ".join([say("Solved picture."), description(game.picture)])
        return shown if game.peeking else say("Picture hidden.")
    return say("Resumed.") if was.phase is Phase.PAUSED and game.in_play else None


def _new_game(game: Game) -> str:
    if game.phase is Phase.SOLVED:
        return say("Solved.")
    if game.phase is Phase.PAUSED:
        return say("Back to your last game, paused.")
    sentences = [say("Daily puzzle.") if game.deal.day else say("New deal.")]
    if game.deal.target:
        sentences.append(say("Beat {result}.", result=screen.to_beat(game.deal.target)))
    return " ".join([*sentences, spoken_board.gap_sentence(game.board)])
