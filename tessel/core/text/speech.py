"""What a screen reader hears."""

from tessel.core.puzzle.board import Board
from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.derived import (
    at_rest,
    goal_of,
    is_card_up,
    is_studying,
    ringed_direction,
    shown_notice,
)
from tessel.core.session.intents import Push, Tap
from tessel.core.session.state import Finished, Playing, Reviewing, Route, Session, Watching
from tessel.core.text import result_card, screen
from tessel.core.text.figures import clock, move_count, stopwatch
from tessel.core.text.language import phrase, say
from tessel.core.text.notices import notice_text
from tessel.core.text.spoken_board import (
    blocked_sentence,
    gap_sentence,
    move_sentences,
    row_by_row,
    step_sentence,
)
from tessel.core.text.titles import description

_PEEK = phrase("Solved picture.")


def announcement(before: Session | None, after: Session) -> str | None:
    """What to say about a change, if anything. The first session has nothing before it."""
    notice = shown_notice(after)
    if notice and not (before and notice is shown_notice(before)):
        return notice_text(notice)
    if before is None:
        return None
    if after.asked and after.asked is not before.asked:
        return _answer(after.board, after.asked.request)
    if before.settings.guide and not after.settings.guide:
        return say("Guide off.")
    match mode := after.mode:
        case Finished() if is_card_up(after) and not is_card_up(before):
            return _result(after, mode)
        case Watching(moves=moves) if not isinstance(before.mode, Watching):
            return say("Playing the solution, {moves}.", moves=move_count(len(moves)))
        case Playing(hint=hint) if hint and hint is not getattr(at_rest(before.mode), "hint", None):
            return _hint(after, mode)
    if is_studying(after) or goal_of(after):
        return _teaching(before, after)
    return _change(before.shown, after.game)


def _answer(board: Board, request: object) -> str:
    match request:
        case Tap(cell):
            return blocked_sentence(board, cell)
        case Push(direction):
            return blocked_sentence(board, direction)
    return row_by_row(board)


def _teaching(before: Session, after: Session) -> str:
    from tessel.core.text.tutor_text import tutor_news

    # A review, and a lesson that is beginning, introduce their own boards.
    is_introduced = isinstance(after.mode, Reviewing) or (
        is_studying(after) and before.shown.id != after.shown.id
    )
    change = None if is_introduced else _change(before.shown, after.shown)
    goal, way = goal_of(after), ringed_direction(after)
    is_new_step = goal and way and (change or not goal_of(before))
    step = step_sentence(after.board, way) if is_new_step and way else None
    return " ".join(filter(None, (change, tutor_news(before, after), step)))


def _result(session: Session, result: Finished) -> str:
    return say(
        "{tag}. {heading} {moves} in {time}. {aside}",
        tag=result_card.tag(result),
        heading=result_card.heading(result),
        moves=move_count(result.game.moves),
        time=clock(result.game.seconds),
        aside=result_card.aside(session, result),
    ).rstrip()


def _hint(session: Session, mode: Playing) -> str:
    note = screen.note(session).replace("*", "")
    if not isinstance(mode.hint, Route):
        return note
    return f"{step_sentence(mode.game.board, mode.hint.moves[0])} {note[0].upper()}{note[1:]}."


def _change(was: Game, game: Game) -> str | None:
    if game.id != was.id or game.actions < was.actions:  # A lesson keeps its id as it starts over.
        again = game.deal == was.deal and game.in_play
        restarted = say("Restarted.")
        return f"{restarted} {gap_sentence(game.board)}" if again else _new_game(game)
    if game.phase is Phase.PAUSED and was.phase is not Phase.PAUSED:
        return say("Paused. Timer stopped at {time}.", time=clock(game.seconds))
    if game.board != was.board:
        if game.phase is Phase.SOLVED and game.is_speed:
            return say(
                "Solved in {time} and {moves}.",
                time=stopwatch(game.ms),
                moves=move_count(game.moves),
            )
        if game.phase is Phase.SOLVED:
            return say("Solved.")
        return move_sentences(was.board, game.board)
    if game.peeking != was.peeking:
        return (
            f"{say(_PEEK)} {description(game.picture)}" if game.peeking else say("Picture hidden.")
        )
    return say("Resumed.") if was.phase is Phase.PAUSED and game.in_play else None


def _new_game(game: Game) -> str:
    if game.phase is Phase.SOLVED:
        return say("Solved.")
    if game.phase is Phase.PAUSED:
        return say("Back to your last game, paused.")
    sentences = [say("Daily puzzle.") if game.deal.day else say("New deal.")]
    if game.deal.target:
        sentences.append(say("Beat {result}.", result=screen.to_beat(game.deal.target)))
    return " ".join([*sentences, gap_sentence(game.board)])
