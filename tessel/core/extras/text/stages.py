"""The words of a review's stages, and the names of the skills."""

from tessel.core.extras.teaching.appraisal import Appraisal, Judged
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.stages import Part, Shape
from tessel.core.extras.text.figures import duration
from tessel.core.text.figures import move_count
from tessel.core.text.language import phrase, say

_SKILLS = {
    Skill.ONE_TILE: phrase("One tile home"),
    Skill.PAIR: phrase("A row’s last pair"),
    Skill.TRAP: phrase("The trapped tile"),
    Skill.LAST_ROWS: phrase("The last two rows"),
    Skill.RUNS: phrase("Runs in one tap"),
}
_NAMES = {
    Shape.ROW: phrase("Row {number}"),
    Shape.COLUMN: phrase("Column {number}"),
    Shape.LAST_ROWS: phrase("The last two rows"),
    Shape.LAST_COLUMNS: phrase("The last two columns"),
}
_PLACES = {
    # Translators: These four end a clause, such as "You have most to gain in row 2".
    Shape.ROW: phrase("in row {number}"),
    Shape.COLUMN: phrase("in column {number}"),
    Shape.LAST_ROWS: phrase("in the last two rows"),
    Shape.LAST_COLUMNS: phrase("in the last two columns"),
}


def skill_name(skill: Skill) -> str:
    return say(_SKILLS[skill])


def part_name(part: Part) -> str:
    return say(_NAMES[part.shape], number=part.number)


def part_label(part: Part) -> str:
    """Short enough to head a narrow column of figures."""
    if part.shape is Shape.COLUMN:
        # Translators: Short for "Column 2". It has room for seven letters in all.
        return say("Col {number}", number=part.number)
    # Translators: The last stage of a solve. It has room for seven letters.
    return part_name(part) if part.shape is Shape.ROW else say("End")


def headline(appraisal: Appraisal) -> str:
    """What went well, and the one stage with most to gain."""
    best, worst = appraisal.best, appraisal.worst
    if appraisal.obeyed:
        return say("Every move was the method’s own, so only speed is left to gain.")
    if appraisal.ahead_by:
        moves = sum(judged.effort.moves for judged in appraisal.stages)
        # Translators: {count} is the number of moves for the guide's whole solve of this deal.
        well = say(
            "You took {moves} where the guide takes {count}",
            moves=move_count(moves),
            count=moves + appraisal.ahead_by,
        )
    elif not worst and (saved := -sum(judged.spare_moves for judged in appraisal.stages)):
        well = say("You beat the method by {moves}", moves=move_count(saved))
    elif not worst:
        well = say("You kept up with the method")
    elif not best:
        well = say("You got there")
    elif best.spare_moves < 0:
        well = say("You beat the method {where}", where=_place(best))
    elif best.spare_moves == 0:
        well = say("You matched the method {where}", where=_place(best))
    else:
        well = say("You came closest to the method {where}", where=_place(best))
    if worst and worst.effort.looking_ms > worst.gain_ms / 2:
        return say(
            "{well}, and can gain most by pausing less {where}.", well=well, where=_place(worst)
        )
    if worst:
        # Translators: {well} is a clause that says what went well, and begins with "You".
        return say("{well}, and have most to gain {where}.", well=well, where=_place(worst))
    return say("{well}, with no long pause.", well=well)


def _place(judged: Judged) -> str:
    return say(_PLACES[judged.stage.part.shape], number=judged.stage.part.number)


def figures(judged: Judged) -> tuple[str, ...]:
    moves, ms, looking_ms, _ = judged.effort
    return duration(ms), duration(looking_ms), str(moves), str(len(judged.way))


def in_words(judged: Judged) -> str:
    time, looking, _, methods = figures(judged)
    return say(
        "{stage}: {time}, with {looking} of looking. {moves}, against the method’s {count}.",
        stage=part_name(judged.stage.part),
        time=time,
        looking=looking,
        moves=move_count(judged.effort.moves),
        count=methods,
    )


def skill_line(judged: Judged, appraisal: Appraisal) -> str:
    if appraisal.obeyed or not (judged.gain_ms or judged.skill is Skill.RUNS):
        return say("*Nothing to mend* in this stage")
    # Translators: {skill} is a title, such as "The trapped tile".
    return say("To practise: *{skill}*", skill=skill_name(judged.skill))


def way_label(judged: Judged) -> str:
    # Translators: A button that plays the method's moves. It has two short lines.
    return say("Better way") if judged.spare_moves > 0 else say("The method")
