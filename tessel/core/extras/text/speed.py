"""The words around the board in speed mode."""

from tessel.core.extras.session.speed_times import new_bests
from tessel.core.extras.text.figures import stopwatch
from tessel.core.puzzle.game import Phase
from tessel.core.records.averages import SINGLE
from tessel.core.records.solve import why_unranked
from tessel.core.session.offers import counted_solve
from tessel.core.session.state import Controls, Finished, GivenUp, Session
from tessel.core.text.figures import move_count, sentence
from tessel.core.text.language import listed, phrase, say

_HOW_TO_PLAY = {
    Controls.TOUCH: phrase("*Trace* the gap with your finger"),
    Controls.KEYS: phrase("*Arrows* move, Space deals, Esc pauses"),
    Controls.MOUSE: phrase("*Go to* the gap with the mouse, or click it"),
    # Translators: The gap now follows the mouse.
    Controls.ARMED_MOUSE: phrase("*Armed.* Click to let go"),
}
_HOW_TO_DEAL = {
    Controls.TOUCH: phrase("*Tap* for the next"),
    Controls.KEYS: phrase("*Space* for the next"),
}
_GIVEN_UP = {
    GivenUp.FALSE_START: phrase("A *false start*, which does not count"),
    GivenUp.DNF: phrase("That solve counts as a *DNF*"),
}


def note(session: Session) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if session.result:
        return say(
            _HOW_TO_DEAL.get(session.status.controls) or phrase("*Click* or Space for the next")
        )
    if session.status.controls is not Controls.ARMED_MOUSE and (line := given_up_line(session)):
        return line
    return say(_HOW_TO_PLAY[session.status.controls])


def given_up_line(session: Session) -> str:
    given_up = session.playing and session.playing.last_given_up
    return say(_GIVEN_UP[given_up]) if given_up else ""


def time_figure(session: Session) -> str:
    game = session.game
    if game.phase is Phase.SOLVED:
        return stopwatch(game.ms)
    is_hidden = game.phase is Phase.RUNNING and not session.settings.speed_clock
    return "…" if is_hidden else stopwatch(game.ms, 1)


def bests_or_why_not(session: Session, result: Finished) -> str:
    """The bests that the solve has set, or why it could set none."""
    is_unranked = why_unranked(counted_solve(session, result))
    return say("Unranked: a deal met before") if is_unranked else bests_line(session)


def bests_line(session: Session) -> str:
    bests = [*map(count_name, new_bests(session))]
    # Translators: {bests} is a list, such as "single, avg of 5".
    return say("New best: {bests}", bests=listed(bests)) if bests else ""


def count_name(count: int) -> str:
    # Translators: One solve's time, as against an average.
    return say("single") if count == SINGLE else say("avg of {count}", count=count)


def solved_sentence(session: Session, result: Finished) -> str:
    time, moves = stopwatch(result.game.ms), move_count(result.game.moves)
    solved = say("Solved in {time} and {moves}.", time=time, moves=moves)
    return f"{solved} {sentence(news)}" if (news := bests_or_why_not(session, result)) else solved
