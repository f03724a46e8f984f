"""Chooses the Minis, and prints their table: `python -m tools.minis`.

A date never changes its Mini, so the table in `core/extras/journey/minis.py` is the record. This
says how it was chosen.
"""

from random import Random

from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.puzzle.board import GAP, Run, distance, slide, solved
from tessel.core.puzzle.geometry import OPPOSITE, entrances
from tools.difficulty import to_find

WEEKS, LONGEST = 53, 16
# From Monday, how hard each day is meant to be. Monday has the gentlest that there are.
HARDNESS = (0, 7.3, 8.5, 10, 11.5, 13.5, 15.5)


def shortest_ways():
    """Of every 3×3 that is near enough, by a breadth-first search."""
    ways = {solved(3): ""}
    for board in (queue := [solved(3)]):
        for _, direction in entrances(3, board.index(GAP)):
            if len(ways[board]) < LONGEST and (on := slide(board, Run(direction))) not in ways:
                ways[on] = OPPOSITE[direction] + ways[board]
                queue.append(on)
    return ways


def chosen():
    """For each day of the week, a way for each week. Each needs a tile to step back."""
    chance, taken = Random(53), {puzzle.board for puzzle in PUZZLES.values()}
    left = {
        way: to_find(board, len(way))
        for board, way in shortest_ways().items()
        if len(way) > distance(board) and board not in taken
    }
    for wanted in HARDNESS:
        ways = sorted(left, key=lambda way: abs(left[way] - wanted))[:WEEKS]
        left = {way: hardness for way, hardness in left.items() if way not in ways}
        yield chance.sample(ways, WEEKS)


def main():
    for week in zip(*chosen(), strict=True):
        print(*week)


if __name__ == "__main__":
    main()
