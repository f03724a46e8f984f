"""The words of an exercise. Those of a puzzle with no clock come from `unclocked.py`."""

from tessel.core.extras.session.modes import (
    Exercising,
    Learning,
    OnTheMini,
    Practising,
    Travelling,
    Trying,
    Unclocked,
    Unwrapping,
    Wrapped,
)
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.method import Goal
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.tasks import is_met
from tessel.core.extras.text import gifts, journey, unclocked
from tessel.core.extras.text.figures import duration
from tessel.core.extras.text.guide import guide_card
from tessel.core.extras.text.stages import part_name, skill_name
from tessel.core.puzzle.board import is_solved, run_from, slide
from tessel.core.puzzle.runs import count_taps, read_runs
from tessel.core.session.state import Session
from tessel.core.text.figures import dotted, move_count
from tessel.core.text.language import listed, phrase, say, say_count
from tessel.core.text.titles import title

_TITLES = (
    phrase("Slide several tiles"),
    phrase("Bring one tile home"),
    phrase("The last two rows"),
    phrase("Trap in the last rows"),
    phrase("Finish a row"),
    phrase("Free a trapped tile"),
    phrase("A whole 4×4"),
)
_TIPS = {
    Skill.ONE_TILE: phrase("Get the gap ahead of the tile, slide it in, and circle round again."),
    Skill.PAIR: phrase(
        "Park the first in the corner, put the second under it, and slide both home."
    ),
    Skill.TRAP: phrase("Take the trapped tile well away, and only then park its partner."),
    Skill.LAST_ROWS: phrase("Go a column at a time. Take a trapped tile off to the right."),
    Skill.RUNS: phrase("Tap the far tile of a line, and it pushes all those in between."),
}


def lesson_title(index: int) -> str:
    return say(_TITLES[index])


def sub_line(session: Session, mode: Exercising | Wrapped) -> str:
    match mode.purpose:
        case Learning(lesson):
            return say("Lesson {number} of {total}", number=lesson + 1, total=len(LESSONS))
        case Travelling() | OnTheMini():
            return dotted(unclocked.name(session, mode.purpose), title(mode.shown.picture))
        case Unwrapping():
            return say("A gift for you")
        case Practising():
            # Translators: A noun: short exercises in one skill.
            return say("Practice")
    # Translators: The player is playing on from a position in a review.
    return say("Trying again")


def heading(mode: Exercising | Wrapped) -> str:
    match mode.purpose:
        case Learning(lesson):
            return lesson_title(lesson)
        case Travelling(puzzle):
            return journey.chapter_of(puzzle)
        case OnTheMini():
            return say("The Mini")
        case Unwrapping(gift):
            return gifts.heading(gift)
        case Practising(skill):
            return skill_name(skill)
        case Trying(part) if part:
            return part_name(part)
    return say("From here to the end")


def card(session: Session, mode: Exercising | Wrapped, goal: Goal | None) -> str:
    """The reason for the step that is marked, or else what the exercise is about."""
    if isinstance(mode, Wrapped):
        return gifts.about(mode, mode.purpose.gift)
    if goal and not isinstance(mode.purpose, Unclocked):
        return guide_card(goal, mode.shown.deal.size)
    match mode.purpose:
        case Learning() if mode.task.order:
            return say("That is the way.") if mode.showing == "" else say("You did it yourself.")
        case Travelling() | Unwrapping() if goal:
            return say("The white ring shows which tile to slide next.")
        case Travelling() | OnTheMini():
            return unclocked.card(session, mode, mode.purpose)
        case Unwrapping(gift):
            return gifts.about(mode, gift)
        case Practising(skill):
            return say(_TIPS[skill])
        case Trying(part, before) if part:
            return say(
                "You took {time} and {moves}. The guide takes {count}.",
                time=duration(before.ms),
                moves=move_count(before.moves),
                count=len(mode.way),
            )
        case Trying(_, before):
            return say("Beat {result}.", result=move_count(before.moves))
    return say(
        "Put the numbers in order. Tap a tile in line with the gap: it slides, "
        "and pushes any in between."
    )


def last_score(mode: Exercising) -> str:
    last = mode.purpose.last if isinstance(mode.purpose, Practising) else None
    # Translators: {score} is the time and the moves of the last board of practice.
    return say("Last: {score}", score=score(last).replace("*", "")) if last else ""


def note(mode: Exercising | Wrapped) -> str:
    """The line under the board, while no step is marked. Its bold words are between asterisks."""
    if isinstance(mode, Wrapped) or isinstance(mode.purpose, Unwrapping):
        return gifts.note(mode)
    if isinstance(mode.purpose, Unclocked):
        return unclocked.note(mode)
    if mode.waits_to_move_on:
        return say("*Done.* On to the next")
    if mode.met:
        return score(mode)
    if is_met(mode.task, mode.shown.board):
        return say("Next, *you try*")
    return _tap_line(mode) if isinstance(mode.purpose, Learning) else _task_line(mode)


def _tap_line(mode: Exercising) -> str:
    """The first lesson is one tap. It says which, for as long as one is enough."""
    board = mode.shown.board
    for cell, tile in enumerate(board):
        if (run := run_from(board, cell)) and is_solved(slide(board, run)):
            return say("Tap *{tile}*", tile=tile)
    return say("Not that one. Press *Start again*")


def _task_line(mode: Exercising) -> str:
    if len(cells := mode.task.cells) == 2:
        return say("Bring *{tile} and {partner}* home", tile=cells[0] + 1, partner=cells[1] + 1)
    if cells:
        return say("Bring *{tiles}* home", tiles=listed(cell + 1 for cell in cells))
    if _is_of_runs(mode):
        return say_count(
            "Solve it in *{count} tap*", "Solve it in *{count} taps*", count_taps(mode.way)
        )
    return say("Bring *every tile* home")


def score(mode: Exercising) -> str:
    game, purpose = mode.shown, mode.purpose
    time = duration(game.ms)
    own = dotted(time, move_count(game.moves - mode.moves_shown))
    if mode.moves_shown:
        # Translators: {count} moves were made for the player, by Show me.
        return say("*{own}*, and {count} shown", own=own, count=mode.moves_shown)
    if isinstance(purpose, Trying) and purpose.part:
        before = dotted(duration(purpose.before.ms), str(purpose.before.moves))
        # Translators: Each value is a time and a number of moves. Keep it short.
        return say("Now *{own}*, before {other}", own=dotted(time, str(game.moves)), other=before)
    if isinstance(purpose, Trying):
        return say("*{own}*, against {other}", own=own, other=purpose.before.moves)
    if _is_of_runs(mode):
        taps = say_count("{count} tap", "{count} taps", len([*read_runs(game.history)]))
        return say("*{own}*, fewest {count}", own=dotted(time, taps), count=count_taps(mode.way))
    # Translators: {count} is the number of moves that the guide takes.
    return say("*{own}*, guide takes {count}", own=own, count=len(mode.way))


def _is_of_runs(mode: Exercising) -> bool:
    return isinstance(mode.purpose, Practising) and mode.purpose.skill is Skill.RUNS


def show_label(mode: Exercising) -> str:
    return say("Show me") if mode.showing is None else say("Stop")


def move_on_label(mode: Exercising) -> str:
    if isinstance(mode.purpose, Trying):
        return say("Back")
    return say("Next") if mode.met else say("Skip")
