"""The words of a review. Whatever is not proved says "about"."""

from functools import lru_cache
from itertools import accumulate

from tessel.core.puzzle.board import Board, Run, movable, slide
from tessel.core.session.state import Reviewing, Search, Track
from tessel.core.teaching.analysis import Detour, Review, board_after, rows_finished
from tessel.core.text.figures import clock, dotted
from tessel.core.text.language import listed, say, say_count

_TILES_NAMED = 4
_POINTS_SPOKEN = 8


def headline(mode: Reviewing) -> str:
    match mode.review:
        case Search.PENDING if mode.track is Track.SOLUTION:
            return say("Finding the way home…")
        case Search.PENDING | Review(lost=0, done=False):
            return say("Looking over the moves…")
        case Search.FAILED:
            return say("The review could not load")
        case Review(exact=True) if mode.track is Track.SOLUTION:
            # Translators: Par, as in golf, is the fewest moves that solve the board.
            return say("Par {par}, the shortest way", par=len(mode.moves))
        case Review() if mode.track is Track.SOLUTION:
            return say("Par about {par}", par=len(mode.moves))
        case Review(lost=0, exact=True):
            return say("No move lost")
        case Review(lost=lost, exact=True):
            return say_count("{count} move lost", "{count} moves lost", lost)
    return say_count("About {count} move lost", "About {count} moves lost", mode.review.lost)


def status(mode: Reviewing) -> str:
    return say("checking…") if isinstance(mode.review, Review) and not mode.review.done else ""


def aside(mode: Reviewing) -> str:
    """The shorter way where a detour starts, and otherwise the time of each row."""
    for detour in mode.review.detours if isinstance(mode.review, Review) else ():
        if detour.start == mode.position:
            return _shorter_line(detour, mode)
    return (
        ""
        if mode.track is Track.SOLUTION
        else _splits(mode.shown.deal.board, mode.moves, mode.times)
    )


@lru_cache(maxsize=1)
def _splits(deal: Board, moves: str, times: tuple[int, ...]) -> str:
    """The last two rows are finished together. One that was dealt finished is done at 0:00."""
    *rows, _, _ = rows_finished(deal, moves)
    done = [clock(0 if move is None else times[move] // 1000) for move in (*rows, -1)]
    # Translators: {times} lists the clock's time as each row was finished.
    return say("Rows done at {times}", times=listed(done, " · "))


def position_line(mode: Reviewing) -> str:
    """Its bold words are between asterisks."""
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
    # Translators: How many moves a detour wasted. It has room for about ten letters.
    cost = say("{cost} lost", cost=detour.cost)
    # Translators: The same, when it is an estimate.
    return cost if detour.start >= review.exact_from else say("~{cost} lost", cost=detour.cost)


def _shorter_line(detour: Detour, mode: Reviewing) -> str:
    start, moves = (
        board_after(mode.shown.deal.board, mode.moves, detour.start),
        detour.shorter[:_TILES_NAMED],
    )
    boards = accumulate(map(Run, moves), slide, initial=start)
    tiles = [str(board[movable(board, way)[0]]) for board, way in zip(boards, moves, strict=False)]
    more = "…" if len(detour.shorter) > len(moves) else ""
    # Translators: A shorter way, as the numbers of the tiles to move.
    return say("Shorter: {tiles}", tiles=listed(tiles) + more)


def play_label(mode: Reviewing) -> str:
    if mode.playing:
        return say("Pause")
    # Translators: A button that plays recorded moves back. It has room for seven letters.
    return say("Replay")
