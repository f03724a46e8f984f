"""The words of a review. Whatever is not proved says "about"."""

from tessel.core.extras.session.modes import Reviewing, Track
from tessel.core.extras.session.showing import shorter_way
from tessel.core.extras.teaching.analysis import Detour, Review
from tessel.core.extras.teaching.appraisal import Judged
from tessel.core.extras.text import exercises, stages
from tessel.core.session.state import Search
from tessel.core.text.figures import clock, dotted, move_count
from tessel.core.text.language import listed, say, say_count

_POINTS_SPOKEN = 8


def headline(mode: Reviewing) -> str:
    if mode.appraisal and mode.track in (Track.SUMMARY, Track.STAGES):
        return stages.headline(mode.appraisal)
    moves = move_count(len(mode.moves))
    if mode.is_unfinished:
        return say("You stopped after {moves}", moves=moves)
    match mode.review:
        case Search.PENDING if mode.track is Track.SOLUTION:
            return say("Looking for the shortest way…")
        case Search.PENDING | Review(over_par=0, done=False):
            return say("Looking over the moves…")
        case Search.FAILED:
            return say("The review could not load")
        case Review(over_par=0, exact=True):
            return say("The shortest way: {moves}", moves=moves)
        case Review(over_par=0):
            return say("The shortest way found: {moves}", moves=moves)
        case Review(over_par=over, exact=True):
            return say_count("{count} extra move", "{count} extra moves", over)
    return say_count("About {count} extra move", "About {count} extra moves", mode.review.over_par)


def status(mode: Reviewing) -> str:
    return say("checking…") if isinstance(mode.review, Review) and not mode.review.done else ""


def aside(mode: Reviewing) -> str:
    if shorter_way(mode):
        return say("The ringed tile was the shorter way")
    if mode.shows_the_guide:
        return say("The guide’s way is longer, but easier")
    # Translators: It explains a graph.
    return say("Moves still needed")


def note(mode: Reviewing) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if mode.tried:
        return exercises.score(mode.tried)
    if mode.track is Track.SUMMARY:
        return ""
    if mode.appraisal and mode.stage:
        return stages.skill_line(mode.stage, mode.appraisal)
    return position_line(mode)


def position_line(mode: Reviewing) -> str:
    at, review = mode.position, mode.review
    time = "" if mode.track is Track.SOLUTION else clock(mode.times[at - 1] // 1000 if at else 0)
    move = say("*Move {move}* of {total}", move=at, total=len(mode.moves))
    if not isinstance(review, Review) or mode.track is Track.SOLUTION:
        return dotted(move, time)
    if at >= review.exact_from:
        # Translators: The moves still needed, which may be 1. Keep it short.
        return dotted(move, time, say("{count} to go", count=len(review.routes[at])))
    # Translators: An estimate of the moves still to go.
    return dotted(move, time, say("about {count}", count=len(review.routes[at])))


def graph_alternative(review: Review) -> str:
    last = len(review.routes) - 1
    positions = sorted({round(last * part / _POINTS_SPOKEN) for part in range(_POINTS_SPOKEN + 1)})
    points = listed(
        say("{distance} at move {move}", distance=len(review.routes[at]), move=at)
        for at in positions
    )
    if review.exact:
        return say("Moves still needed: {points}.", points=points)
    return say("Moves still needed, about: {points}.", points=points)


def detour_start(detour: Detour) -> str:
    # Translators: A noun: the move at which a detour starts. It has room for about ten letters.
    return say("Move {move}", move=detour.start + 1)


def detour_cost(detour: Detour, review: Review) -> str:
    # Translators: How many needless moves there were. It has room for about ten letters.
    cost = say("{cost} extra", cost=detour.cost)
    # Translators: The same, when it is an estimate.
    return cost if detour.start >= review.exact_from else say("~{cost} extra", cost=detour.cost)


def play_label(mode: Reviewing) -> str:
    if mode.track is Track.SUMMARY:
        return _invitation(mode.stage)
    if mode.stage:
        return stages.way_label(mode.stage)
    if mode.playing:
        return say("Pause")
    # Translators: A button that plays recorded moves back. It has room for seven letters.
    return say("Replay")


def _invitation(worst: Judged | None) -> str:
    if worst is None:
        return say("Watch the shortest way")
    return say("Show me a better way") if worst.spare_moves > 0 else say("Show me that part")


def own_track_label(mode: Reviewing) -> str:
    # Translators: A short tab. The second shows the moves of a speed solve that was given up.
    return say("Graph") if mode.appraisal else say("Your moves")
