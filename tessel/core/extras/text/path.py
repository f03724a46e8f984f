"""The words of the path: its targets, and what to practise."""

from tessel.core.extras.teaching.path import TARGET_SECONDS, Progress
from tessel.core.extras.teaching.skills import Advice
from tessel.core.extras.text.figures import clock_to_a_tenth, duration
from tessel.core.extras.text.stages import skill_name
from tessel.core.text.figures import clock
from tessel.core.text.language import say, say_count


def target(progress: Progress) -> str:
    if progress.target_seconds is None:
        return say("Every target is met")
    return say("Average under {time}", time=clock(progress.target_seconds))


def average_line(progress: Progress) -> str:
    if progress.average_ms is not None:
        return say(
            "Your average of five on the 4×4 is {time}.", time=clock_to_a_tenth(progress.average_ms)
        )
    return say("Solve the 4×4 five times to get an average.")


def steps_met(progress: Progress) -> list[tuple[str, bool]]:
    """Each step's label, and whether it is behind the player."""
    return [(clock(seconds), progress.has_met(seconds)) for seconds in TARGET_SECONDS]


def target_reached(before: Progress, after: Progress) -> str:
    """The quickest of the targets that the one solve between them has met, if any."""
    met = (
        one for one in reversed(TARGET_SECONDS) if after.has_met(one) and not before.has_met(one)
    )
    seconds = next(met, None)
    return say("Target reached: an average under {time}.", time=clock(seconds)) if seconds else ""


def advice_line(advice: Advice | None) -> str:
    if advice is None:
        return say("Looking over your results…")
    if advice.solves_wanted:
        return say_count(
            "Solve the 4×4 {count} more time without help to see what to practise.",
            "Solve the 4×4 {count} more times without help to see what to practise.",
            advice.solves_wanted,
        )
    if not advice.skill:
        return say("No one skill is holding you back.")
    return say("What to practise, to save about {time} each time:", time=duration(advice.ms))


def practise_label(advice: Advice | None) -> str:
    # Translators: A button. {skill} is a title, such as "The trapped tile".
    return (
        say("Practise: {skill}", skill=skill_name(advice.skill)) if advice and advice.skill else ""
    )
