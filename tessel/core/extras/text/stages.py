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
    Skill.RUNS: phrase("Several tiles in one tap"),
}
_NAMES = {
    Shape.ROW: phrase("Row {number}"),
    Shape.COLUMN: phrase("Column {number}"),
    Shape.LAST_ROWS: phrase("The last two rows"),
    Shape.LAST_COLUMNS: phrase("The last two columns"),
}
_PLACES = {
    # Translators: These four end a clause, such as "You can save 8 moves in row 2".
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
    # Translators: The last stage of a solve. It has room for seven letters.
    return part_name(part) if part.number else say("End")


def headline(appraisal: Appraisal) -> str:
    """The one stage with most to gain or, if there is none, what went well."""
    worst, moves = appraisal.worst, sum(judged.effort.moves for judged in appraisal.stages)
    if worst and worst.is_mostly_pauses:
        return say("Your longest pauses were {where}.", where=_place(worst))
    if worst:
        spare = move_count(worst.spare_moves)
        return say("You can save {moves} {where}.", moves=spare, where=_place(worst))
    if appraisal.guided:
        return say("You followed the guide all the way.")
    if appraisal.saved > 0:
        fewer = {"moves": moves, "count": moves + appraisal.saved}
        return say("Fewer moves than the guide: {moves} against {count}.", **fewer)
    return say("You solved it smoothly, with no long pause.")


def _place(judged: Judged) -> str:
    return say(_PLACES[judged.stage.part.shape], number=judged.stage.part.number)


def figures(judged: Judged) -> tuple[str, ...]:
    moves, ms, looking_ms, _ = judged.effort
    return duration(ms), duration(looking_ms), str(moves), str(len(judged.way))


def in_words(judged: Judged) -> str:
    time, looking, _, methods = figures(judged)
    return say(
        "{stage}: {time}, with {looking} of pauses. {moves}, against the guide’s {count}.",
        stage=part_name(judged.stage.part),
        time=time,
        looking=looking,
        moves=move_count(judged.effort.moves),
        count=methods,
    )


def skill_line(judged: Judged, appraisal: Appraisal) -> str:
    if appraisal.guided or not (judged.gain_ms or judged.skill is Skill.RUNS):
        return say("This part went *well*")
    # Translators: {skill} is a title, such as "The trapped tile".
    return say("What to practise: *{skill}*", skill=skill_name(judged.skill))


def way_label(judged: Judged) -> str:
    # Translators: A button that plays the guide's moves. It has two short lines.
    return say("Better way") if judged.spare_moves > 0 else say("Show me")
