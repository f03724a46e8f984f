"""What a screen reader hears."""

from tessel.core.puzzle.game import Game, Phase
from tessel.core.session.intents import Command, Intent, Notice, Push, Tap
from tessel.core.session.showing import is_card_up, shown_notice, shows_clock
from tessel.core.session.state import Finished, Session
from tessel.core.text import screen, spoken_board
from tessel.core.text.figures import clock, move_count
from tessel.core.text.language import say
from tessel.core.text.notices import notice_text
from tessel.core.text.titles import description


def announcement(before: Session | None, after: Session) -> str | None:
    """What to say about a change, if anything. The first session has nothing before it."""
    if notice := new_notice(before, after):
        return notice_text(notice)
    if before is None:
        return None
    match new_input(before, after):
        case Tap(attempt) | Push(attempt):
            return spoken_board.blocked_sentence(after.board, attempt)
        case Command.READ_BOARD:
            return spoken_board.row_by_row(after.board)
    if after.result and is_card_up(after) and not is_card_up(before):
        return result_sentences(after, after.result, verdict="").rstrip()
    return None if before.result and not after.playing else change(before.shown, after)


def new_notice(before: Session | None, after: Session) -> Notice | None:
    notice = shown_notice(after)
    return None if before and notice is shown_notice(before) else notice


def new_input(before: Session, after: Session) -> Intent | None:
    latest = after.input_to_announce
    return latest.intent if latest and latest is not before.input_to_announce else None


def result_sentences(session: Session, result: Finished, verdict: str) -> str:
    moves, time = move_count(result.game.moves), clock(result.game.seconds)
    return say(
        "{tag}. {heading} {figures}. {verdict}",
        tag=screen.result_tag(session, result),
        heading=screen.result_heading(result),
        figures=say("{moves} in {time}", moves=moves, time=time) if shows_clock(session) else moves,
        verdict=verdict,
    )


def change(was: Game, session: Session) -> str | None:
    game = session.shown
    # An exercise keeps its id as it starts over.
    if game.id != was.id or game.actions < was.actions:
        again = game.deal == was.deal and game.in_play
        restarted = say("Restarted.")
        return f"{restarted} {spoken_board.gap_sentence(game.board)}" if again else _new_game(game)
    if game.phase is Phase.PAUSED and was.phase is not Phase.PAUSED:
        return paused_sentence(clock(game.seconds)) if shows_clock(session) else say("Paused")
    if game.board != was.board:
        is_solved = game.phase is Phase.SOLVED
        return say("Solved.") if is_solved else spoken_board.move_sentences(was.board, game.board)
    if game.peeking != was.peeking:
        shown = " ".join([say("Solved picture."), description(game.picture)])
        return shown if game.peeking else say("Picture hidden.")
    return say("Resumed.") if was.phase is Phase.PAUSED and game.in_play else None


def paused_sentence(time: str) -> str:
    return say("Paused. Timer stopped at {time}.", time=time)


def _new_game(game: Game) -> str:
    if game.phase is Phase.SOLVED:
        return say("Solved.")
    if game.phase is Phase.PAUSED:
        return say("Back to your last puzzle, paused.")
    sentences = [say("Daily puzzle.") if game.deal.day else say("New puzzle.")]
    if target := game.deal.target:
        sentences.append(say("Beat {result}.", result=screen.to_beat(target)))
        sentences += [say("Your friend had hints.")] if target.hinted else []
    return " ".join([*sentences, spoken_board.gap_sentence(game.board)])
