"""Moves that were taken straight back. Everyone makes them, and they say nothing of a skill."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, product, starmap, takewhile

from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import HINT, UNDO, entries, entry, moves_of
from tessel.core.records.solve import Solve

_THOUGHT_MS = 1500


def soon(size: int) -> int:
    """A slip is mended within this many moves. It allows for a whole line, there and back."""
    return 2 * size


def lasting_positions(moves: str) -> list[int]:
    """The positions that are left once each move has cancelled the one that it took back."""
    positions = [0]
    for position, direction in enumerate(moves, 1):
        if positions[-1] and moves[positions[-1] - 1] == OPPOSITE[direction]:
            positions.pop()
        else:
            positions.append(position)
    return positions


def lasting_moves(moves: str) -> str:
    return "".join(moves[position - 1] for position in lasting_positions(moves)[1:])


def forgiven(solve: Solve) -> Solve:
    """With its longest slip taken out of its log. More slips than one are a habit, and stay."""
    logged = entries(solve.log or "")

    def length_and_haste(slip: tuple[slice, str]) -> tuple[int, int]:
        return len(slip[1]), -sum(pause for _, pause in logged[slip[0]])

    slips = _slips([action for action, _ in logged], solve.deal.size)
    if not (found := max(slips, key=length_and_haste, default=None)):
        return solve
    taps, _ = found
    # A pause for thought was no part of the slip.
    thought = sum(pause for _, pause in logged[taps] if pause > _THOUGHT_MS)
    action, pause = logged[taps.stop]
    logged[taps.start : taps.stop + 1] = [(action, pause + thought)]
    return solve._replace(log="".join(starmap(entry, logged)))


def _slips(actions: Sequence[str], size: int) -> Iterator[tuple[slice, str]]:
    """Each stretch of a log that goes out and comes straight back, with its moves out."""
    kept: dict[int, str] = {}
    for at, action in enumerate(actions):
        if action == UNDO:
            kept.popitem()
        elif action != HINT:
            kept[at] = moves_of(action)
    for turn in (at for at in kept if kept.get(at + 1, "")[:1] == OPPOSITE[kept[at][0]]):
        ways_out = _joined(kept, range(turn, turn - size, -1))
        ways_back = _joined(kept, range(turn + 1, min(turn + 1 + size, len(actions) - 1)))
        for (first, out), (last, back) in product(ways_out, ways_back):
            is_mended = back == "".join(map(OPPOSITE.__getitem__, out))
            if is_mended and lasting_moves(out) == out and 2 * len(out) <= soon(size):
                yield slice(first, last + 1), out


def _joined(kept: Mapping[int, str], places: range) -> list[tuple[int, str]]:
    """The moves as far as each of these places, up to the first that has none."""
    reached = [*takewhile(kept.__contains__, places)]
    return [*zip(reached, accumulate(kept[at] for at in reached), strict=True)]
