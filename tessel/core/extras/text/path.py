"""The words of the path in Learn."""

from tessel.core.extras.teaching.path import TARGET_SECONDS, Progress
from tessel.core.extras.teaching.skills import Advice
from tessel.core.extras.text.figures import clock_to_a_tenth, duration
from tessel.core.extras.text.stages import skill_name
from tessel.core.text.figures import clock
from tessel.core.text.language import say, say_count


def target(progress: Progress) -> str:
    if not progress.solves:
        return say("Finish a 4×4 without help")
    if progress.target_seconds is None:
        return say("Every target is met")
    return say("Average under {time}", time=clock(progress.target_seconds))


def average_line(progress: Progress) -> str:
    if progress.average_ms is not None:
        return say(
            "Your average of five on the 4×4 is {time}.", time=clock_to_a_tenth(progress.average_ms)
        )
    if progress.solves:
        return say("Solve the 4×4 five times to get an average.")
    return say(
        "Then the targets run from {first} down to {last}.",
        first=clock(TARGET_SECONDS[0]),
        last=clock(TARGET_SECONDS[-1]),
    )


def steps_met(progress: Progress) -> list[tuple[str, bool]]:
    """Each step's label, and whether it is behind the player."""
    target = progress.target_seconds or 0
    return [
        ("4×4", progress.solves > 0),
        *((clock(seconds), seconds > target) for seconds in TARGET_SECONDS),
    ]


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
