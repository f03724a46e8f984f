"""Chooses the journey's puzzles, and prints their table: `python -m tools.journey`.

A released puzzle never changes, so the table in `core/extras/journey/puzzles.py` is the record.
This says how it was chosen.
"""

from random import Random

from tessel.api import solve
from tessel.core.extras.journey.course import PARTS, Idea
from tessel.core.extras.teaching.method import Aim, by_rows, goals
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.board import (
    GAP,
    Run,
    count_home,
    distance,
    is_solvable,
    is_solved,
    movable,
    size_of,
    slide,
    solved,
)
from tessel.core.puzzle.deal import shuffled
from tessel.core.puzzle.geometry import STEPS, reflected
from tessel.core.puzzle.log import moves_of
from tessel.core.puzzle.runs import replay
from tools.difficulty import to_find, to_follow

# How hard the last puzzle of each part should be. Those before it rise evenly to that.
HARDEST = (6.5, 19.5, 26, 32, 40, 53, 65, 88, 112, 138, 11.5, 15.5, 21, 27)
LENGTHS = {
    Idea.STEP_BACK: (6, 11),
    Idea.NO_NUMBERS: (9, 14),
    Idea.ROOM: (11, 16),
    Idea.KNOT: (14, 24),
}
_TRIES = 1500


def taught(part, chance):
    """Boards that pose the part's idea, each with its difficulty, its goal and no way."""
    order = [cell for line in by_rows(part.size) for cell in line]
    for _ in range(_TRIES * 3):
        if part.idea is Idea.SLIDE:
            board = shuffled(part.size, chance.randint(3, 10), chance.random)
        else:
            board = _mixed(part.size, order[: chance.randrange(len(order) + 1)], chance)
        if is_solvable(board) and not is_solved(board) and idea_posed(board) is part.idea:
            way = methods_way(Task(), board)
            if len(way) >= 3 and _is_worth_following(board, way):
                yield to_follow(board, way), board, len(way), ""


def idea_posed(board):
    """The furthest from the method's end that it calls for."""
    planned = [*goals(board)]
    aims, first = {goal.aim for goal in planned}, planned[0]
    if size_of(board) == 4:
        if len(first.finished) >= 8:
            return Idea.TWO_COLUMNS
        if first.finished:
            return Idea.SECOND_ROW
        return Idea.TOP_ROW if board[0] == 1 else Idea.EVERYTHING if count_home(board) < 2 else None
    if distance(board) == sum(len(goal.moves) for goal in planned):
        return Idea.SLIDE
    if board[0] != 1:
        return Idea.ONE_TILE
    if Aim.FREE_FROM_ROW in aims:
        return Idea.ROW_TRAP
    if not first.finished:
        return Idea.ROW_PAIR if first.aim is Aim.PARK_IN_ROW else None
    if Aim.FREE_FROM_COLUMN in aims:
        return Idea.COLUMN_TRAP
    return Idea.COLUMN_PAIR


def _mixed(size, kept, chance):
    loose = [cell for cell in range(size * size) if cell not in kept]
    moved = dict(zip(loose, chance.sample(loose, len(loose)), strict=True))
    return tuple(solved(size)[moved.get(cell, cell)] for cell in range(size * size))


def _is_worth_following(board, way):
    """A goal that is far above a plain shortcut would be dull."""
    return size_of(board) > 3 or solve(board).length >= 0.7 * len(way)


def for_thinkers(part, chance):
    """The same, with a shortest way, for boards on which some tile has to move away first."""
    for _ in range(_TRIES):
        board = shuffled(part.size, chance.randint(*LENGTHS[part.idea]), chance.random)
        way = moves_of(solve(board).moves)
        if LENGTHS[part.idea][0] <= len(way) > distance(board) and not _only_circles(way):
            yield to_find(board, len(way)), board, len(way), way


def _only_circles(way):
    """Once the first moves are found, the rest would be the gap going round and round."""
    return any(way[at : at + 4] == way[at + 4 : at + 8] for at in range(len(way) - 7))


def _mirrored(board):
    size = size_of(board)
    tiles = (board[reflected(size, cell)] for cell in range(len(board)))
    return tuple(tile and reflected(size, tile - 1) + 1 for tile in tiles)


def _ending(board, way):
    """Two puzzles for thinkers that end alike, even in a mirror, feel like the same one."""
    late = replay(board, way[: -size_of(board) - 5])[0] if way else board
    return min(late, _mirrored(late))


def _look(board, idea):
    """What a player takes in first: the pair and the gap, or else the start of the board."""
    if idea in (Idea.COLUMN_PAIR, Idea.COLUMN_TRAP):
        return tuple(map(board.index, (4, 7, GAP)))
    return board if board[0] == 1 else board[: size_of(board) + 1]


def chosen():
    chance, last, seen = Random(96), 0, set()
    for part, hardest in zip(PARTS, HARDEST, strict=True):
        last = 6 if part.idea is Idea.STEP_BACK else last
        found = sorted(set((for_thinkers if part.idea in LENGTHS else taught)(part, chance)))
        for left in range(part.puzzles, 0, -1):
            wanted = last + (hardest - last) / left
            fresh = [
                one
                for one in found
                if one[0] > last and not seen & {_ending(one[1], one[3]), _look(one[1], part.idea)}
            ]
            last, board, goal, way = min(
                fresh[: len(fresh) - left + 1], key=lambda one: abs(one[0] - wanted)
            )
            # The same puzzle with one more move in front of it is no new puzzle either.
            beside = (slide(board, Run(step)) for step in STEPS if movable(board, step))
            seen |= {_ending(board, way), *(_ending(one, "") for one in beside)}
            seen.add(_look(board, part.idea))
            yield last, board, goal, way


def main():
    for number, (difficulty, board, goal, way) in enumerate(chosen(), 1):
        tiles = "".join(f"{tile:x}" for tile in board)
        print(f"{number:2} {tiles:16} {goal:3} {way:20} {difficulty:5.1f}")


if __name__ == "__main__":
    main()
