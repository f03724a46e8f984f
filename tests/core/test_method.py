from itertools import pairwise, permutations

import pytest

from tessel.core.extras.teaching.method import Aim, goals, next_goal
from tessel.core.extras.text.guide import goal_line, goal_reason
from tessel.core.puzzle.board import GAP, SIZES, Run, is_home, is_solvable, is_solved, slide, solved
from tessel.core.puzzle.runs import replay
from tests.solver.support import dealt
from tests.support import board


def follow(tiles):
    """Play only the next move and ask again, as the guide does. Gives the goals in turn."""
    seen, goal = [], next_goal(tiles)
    while goal:
        seen.append(goal)
        assert len(set(seen)) == len(seen)
        for made, direction in enumerate(goal.moves):
            assert next_goal(tiles) == goal._replace(moves=goal.moves[made:])
            tiles = slide(tiles, Run(direction))
            assert all(is_home(tiles[cell], cell) for cell in goal.finished)
        assert tiles[goal.cell] == goal.tile
        goal = next_goal(tiles)
    assert is_solved(tiles)
    return seen


def with_pair_at(size, pair, cells, loose):
    """A solvable board with the pair and the gap in these cells. Only `loose` cells change."""
    placed = dict(zip(cells, (*pair, GAP), strict=True))
    spare = [cell for cell in loose if cell not in placed]
    others = [solved(size)[cell] for cell in loose if solved(size)[cell] not in placed.values()]
    for order in (others, [others[1], others[0], *others[2:]]):
        tiles = dict(enumerate(solved(size))) | placed | dict(zip(spare, order, strict=True))
        if is_solvable(found := tuple(tiles.values())):
            return found
    raise AssertionError


@pytest.mark.parametrize("size", SIZES)
def test_a_solved_board_has_no_goal(size):
    assert next_goal(solved(size)) is None


@pytest.mark.parametrize(("size", "deals"), [(3, 100), (4, 40), (5, 8), (6, 3), (7, 1), (8, 1)])
def test_following_the_guide_finishes_with_steady_goals_and_disturbs_nothing(size, deals):
    for seed in range(deals):
        seen = follow(dealt(size, 4 * size**3 + seed, seed))
        assert all(earlier.finished <= later.finished for earlier, later in pairwise(seen))


@pytest.mark.parametrize(
    ("size", "pair", "loose"),
    [
        (3, (2, 3), range(1, 9)),
        (4, (7, 8), range(6, 16)),
        (4, (9, 13), range(8, 16)),
        (4, (10, 14), (9, 10, 11, 13, 14, 15)),
    ],
)
def test_a_pair_goes_in_from_every_placing_and_is_freed_at_most_once(size, pair, loose):
    for cells in permutations(loose, 3):
        tiles, aims = with_pair_at(size, pair, cells, loose), []
        while (goal := next_goal(tiles)) and goal.tile in pair:
            aims.append(goal.aim.name.split("_")[0])
            for made, direction in enumerate(goal.moves):
                assert next_goal(tiles) == goal._replace(moves=goal.moves[made:])
                tiles = slide(tiles, Run(direction))
            assert len(aims) <= 5
        assert aims.count("FREE") <= 1
        assert all(is_home(tile, tiles.index(tile)) for tile in pair)


def test_the_last_three_turn_the_shorter_way():
    boards = [(1, 2, 3, 4, a, b, 7, c, d) for a, b, c, d in permutations((5, 6, 8, GAP))]
    lengths = [len(goal.moves) for tiles in filter(is_solvable, boards) for goal in follow(tiles)]
    assert sorted(lengths) == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]


def test_a_tile_that_is_home_in_an_unfinished_row_stays_there():
    for seed in range(30):
        tiles = dealt(5, 700, seed)
        for goal in goals(tiles):
            earlier = range(min(goal.tile, goal.partner or goal.tile) - 1) if goal.cell < 15 else ()
            for direction in goal.moves:
                tiles = slide(tiles, Run(direction))
                assert all(is_home(tiles[cell], cell) for cell in earlier if cell < 15)


@pytest.mark.parametrize(
    ("text", "aim", "cell", "finished", "line"),
    [
        ("5 8 2/4 0 7/3 6 1", Aim.BRING_HOME, 0, (), "Bring *1* to the top left corner"),
        ("1 0 3/4 2 5/7 8 6", Aim.BRING_HOME, 1, (), "Bring *2* home, next to 1"),
        ("1 8 6/5 2 0/3 7 4", Aim.PARK_IN_ROW, 2, (), "Park *2* where 3 belongs"),
        ("1 0 2/4 5 6/3 8 7", Aim.JOIN_IN_ROW, 5, (), "Bring *3* under 2"),
        ("1 0 2/4 5 3/7 8 6", Aim.TURN_INTO_ROW, 1, (), "Slide *2 and 3* home"),
        ("1 3 2/6 0 4/7 5 8", Aim.FREE_FROM_ROW, 8, (), "Free *3*: take it down, out of the way"),
        ("1 2 3/6 4 7/8 5 0", Aim.PARK_IN_COLUMN, 6, (0, 1, 2), "Park *4* where 7 belongs"),
        ("1 2 3/0 5 7/4 8 6", Aim.JOIN_IN_COLUMN, 7, (0, 1, 2), "Bring *7* to the right of 4"),
        ("1 2 3/0 5 6/4 7 8", Aim.TURN_INTO_COLUMN, 3, (0, 1, 2), "Slide *4 and 7* home"),
        (
            "1 2 3/7 0 5/4 8 6",
            Aim.FREE_FROM_COLUMN,
            8,
            (0, 1, 2),
            "Free *7*: take it off to the right",
        ),
        (
            "1 2 3/4 0 5/7 8 6",
            Aim.TURN_LAST_THREE,
            4,
            (0, 1, 2, 3, 6),
            "Circle the *last three* tiles home",
        ),
    ],
)
def test_each_situation_has_its_goal_and_its_words(text, aim, cell, finished, line):
    goal = next_goal(board(text))
    assert (goal.aim, goal.cell, goal.finished) == (aim, cell, frozenset(finished))
    assert goal_line(goal, 3) == line


def test_a_row_starts_under_the_last():
    goal = next_goal(replay(solved(4), "RRRDD")[0])
    assert goal_line(goal, 4) == "Bring *5* home, under 1"


def test_the_words_fit_a_phone_and_every_trick_is_explained():
    met = [goal for seed in range(6) for goal in goals(dealt(8, 4000, seed))]
    assert {goal.aim for goal in met} == set(Aim)
    for goal in met:
        line, reason = goal_line(goal, 8), goal_reason(goal, 8)
        assert line.count("*") == 2
        assert len(line.replace("*", "")) <= 38
        assert len(reason) <= 85
        assert reason or goal.aim is Aim.BRING_HOME
        assert "None" not in line + reason
