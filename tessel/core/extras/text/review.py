"""The words of a review. Whatever is not proved says "about"."""

from tessel.core.extras.session.modes import Reviewing, Track
from tessel.core.extras.session.showing import shorter_way
from tessel.core.extras.teaching.analysis import Detour, Review
from tessel.core.extras.text import exercises, stages
from tessel.core.session.state import Search
from tessel.core.text.figures import clock, dotted
from tessel.core.text.language import listed, say

_POINTS_SPOKEN = 8


def headline(mode: Reviewing) -> str:
    if mode.appraisal and mode.track is Track.STAGES:
        return stages.headline(mode.appraisal)
    match mode.review:
        case Search.PENDING if mode.track is Track.SOLUTION:
            return say("Finding the way home…")
        case Search.PENDING | Review(over_par=0, done=False):
            return say("Looking over the moves…")
        case Search.FAILED:
            return say("The review could not load")
        case Review(exact=True) if mode.track is Track.SOLUTION:
            # Translators: Par, as in golf, is the fewest moves that solve the board.
            return say("Par {par}, the shortest way", par=len(mode.moves))
        case Review() if mode.track is Track.SOLUTION:
            return say("Par about {par}", par=len(mode.moves))
        case Review(over_par=0, exact=True):
            return say("On par")
        case Review(over_par=over, exact=True):
            return say("{count} over par", count=over)
    return say("About {count} over par", count=mode.review.over_par)


def status(mode: Reviewing) -> str:
    return say("checking…") if isinstance(mode.review, Review) and not mode.review.done else ""


def aside(mode: Reviewing) -> str:
    if shorter_way(mode):
        return say("The ringed tile was the shorter way")
    if mode.shows_the_method:
        return say("The method is easier than par")
    return say("Par is the fewest moves possible")


def note(mode: Reviewing) -> str:
    """The line under the board. Its bold words are between asterisks."""
    if mode.tried:
        return exercises.score(mode.tried)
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
        return dotted(move, time, say("{count} to go", count=review.distances[at]))
    # Translators: An estimate of the moves still to go.
    return dotted(move, time, say("about {count}", count=review.distances[at]))


def graph_alternative(review: Review) -> str:
    last = len(review.distances) - 1
    positions = sorted({round(last * part / _POINTS_SPOKEN) for part in range(_POINTS_SPOKEN + 1)})
    points = listed(
        say("{distance} at move {move}", distance=review.distances[at], move=at) for at in positions
    )
    if review.exact:
        return say("Moves from home: {points}.", points=points)
    return say("Moves from home, about: {points}.", points=points)


def detour_start(detour: Detour) -> str:
    # Translators: A noun: the move at which a detour starts. It has room for about ten letters.
    return say("Move {move}", move=detour.start + 1)


def detour_cost(detour: Detour, review: Review) -> str:
    # Translators: How many moves over par a detour cost. It has room for about ten letters.
    cost = say("{cost} over", cost=detour.cost)
    # Translators: The same, when it is an estimate.
    return cost if detour.start >= review.exact_from else say("~{cost} over", cost=detour.cost)


def play_label(mode: Reviewing) -> str:
    if mode.stage:
        return stages.way_label(mode.stage)
    if mode.playing:
        return say("Pause")
    # Translators: A button that plays recorded moves back. It has room for seven letters.
    return say("Replay")
