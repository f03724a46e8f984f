"""The words of a review. Whatever is not proved says "about"."""

from itertools import accumulate

from tessel.core.puzzle.board import Run, movable, slide
from tessel.core.session.state import Reviewing, Search
from tessel.core.teaching.analysis import Detour, Review, board_after, rows_finished
from tessel.core.text.figures import NONE, clock, dotted
from tessel.core.text.language import say, say_count

_TILES_NAMED = 4
_POINTS_SPOKEN = 8


def headline(mode: Reviewing) -> str:
    match mode.review:
        case Search.PENDING:
            return say("Looking over the moves…")
        case Search.FAILED:
            return say("The review could not load")
        case Review(lost=0, exact=True):
            return say("No move lost")
        case Review(lost=lost, exact=True):
            return say_count("{count} move lost", "{count} moves lost", lost)
    return say_count("About {count} move lost", "About {count} moves lost", mode.review.lost)


def status(mode: Reviewing) -> str:
    if isinstance(mode.review, Review) and not mode.review.done:
        return say("checking…")
    return say("your friend") if mode.is_friends else ""


def splits(mode: Reviewing) -> str:
    """The last two rows are finished together, so they have one time."""
    *rows, _, _ = rows_finished(mode.shown.deal.board, mode.moves)
    times = [NONE if move is None else clock(mode.times[move] // 1000) for move in (*rows, -1)]
    return say("Rows done at {times}", times=dotted(*times))


def position_line(mode: Reviewing) -> str:
    """Its bold words are between asterisks."""
    at, review = mode.position, mode.review
    time = clock(mode.times[at - 1] // 1000 if at else 0)
    move = say("*Move {move}* of {total}", move=at, total=len(mode.moves))
    if not isinstance(review, Review):
        return dotted(move, time)
    if at >= review.exact_from:
        return dotted(move, time, say("{count} to go", count=review.distances[at]))
    return dotted(move, time, say("about {count}", count=review.distances[at]))


def graph_alternative(review: Review) -> str:
    last = len(review.distances) - 1
    positions = sorted({round(last * part / _POINTS_SPOKEN) for part in range(_POINTS_SPOKEN + 1)})
    points = ", ".join(
        say("{distance} at move {move}", distance=review.distances[at], move=at) for at in positions
    )
    if review.exact:
        return say("Moves from home: {points}.", points=points)
    return say("Moves from home, about: {points}.", points=points)


def detour_line(detour: Detour, review: Review) -> str:
    values = {"move": detour.start + 1, "cost": detour.cost}
    if detour.start >= review.exact_from:
        return say("Move {move}: {cost} lost", **values)
    return say("Move {move}: about {cost} lost", **values)


def shorter_line(detour: Detour, mode: Reviewing) -> str:
    start, moves = (
        board_after(mode.shown.deal.board, mode.moves, detour.start),
        detour.shorter[:_TILES_NAMED],
    )
    boards = accumulate(map(Run, moves), slide, initial=start)
    tiles = [str(board[movable(board, way)[0]]) for board, way in zip(boards, moves, strict=False)]
    more = "…" if len(detour.shorter) > len(moves) else ""
    return say("Shorter: {tiles}", tiles=", ".join(tiles) + more)


def play_label(mode: Reviewing) -> str:
    return say("Pause") if mode.playing else say("Replay")
