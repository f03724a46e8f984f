"""The journey's 96 puzzles and the 371 Minis: their goals, and how hard they are."""

from collections import Counter
from itertools import pairwise
from zlib import crc32

import pytest

from tessel.api import solve
from tessel.core.extras.journey.minis import mini_deal, mini_way
from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.board import distance, is_solved
from tessel.core.puzzle.runs import replay
from tests.core.test_mini import YEAR
from tests.support import way_home
from tools.difficulty import luck, to_find, to_follow
from tools.journey import idea_posed

TAUGHT, FOR_THINKERS = [*PUZZLES.values()][:48], [*PUZZLES.values()][48:]


def test_a_number_never_changes_its_board():
    assert crc32(bytes(tile for one in PUZZLES.values() for tile in one.board)) == 3603665371
    assert len({one.board for one in PUZZLES.values()}) == 96


def test_each_picture_has_three():
    assert Counter(one.picture for one in PUZZLES.values()) == dict.fromkeys(CATALOGUE, 3)


def test_in_the_first_half_the_goal_is_the_methods_count_and_each_poses_its_idea():
    for puzzle in TAUGHT:
        assert (len(way_home(puzzle.board)), idea_posed(puzzle.board)) == (puzzle.goal, puzzle.idea)
    assert (TAUGHT[0].goal, len(TAUGHT[0].board), len(TAUGHT[-1].board)) == (3, 9, 16)


def test_in_the_second_half_the_goal_is_the_shortest_way_and_needs_a_step_back():
    for puzzle in FOR_THINKERS:
        best = solve(puzzle.board)
        assert (best.shortest, best.length) == (True, puzzle.goal)
        assert len(puzzle.shortest_way) == puzzle.goal > distance(puzzle.board)
        assert is_solved(replay(puzzle.board, puzzle.shortest_way)[0])


def test_in_the_first_chapter_every_move_brings_a_tile_nearer():
    for puzzle in TAUGHT[:12]:
        assert puzzle.goal == distance(puzzle.board)
        assert luck(puzzle.board, puzzle.goal) > 0.2


@pytest.mark.parametrize("half", ["taught", "for thinkers"])
def test_difficulty_rises_with_no_cliff(half):
    if half == "taught":
        hardness = [to_follow(one.board, way_home(one.board)) for one in TAUGHT]
    else:
        hardness = [to_find(one.board, one.goal) for one in FOR_THINKERS]
    for easier, harder in pairwise(hardness):
        assert easier < harder < max(1.2 * easier, easier + 2)


def test_each_minis_goal_is_the_shortest_way_and_needs_a_tile_to_step_back():
    boards = {mini_deal(day).board: len(mini_way(day)) for day in YEAR}
    assert len(boards) == len(YEAR)
    for board, goal in boards.items():
        best = solve(board)
        assert best.shortest
        assert best.length == goal > distance(board)


def test_the_mini_gets_harder_from_monday_to_sunday():
    hardness = [to_find(mini_deal(day).board, len(mini_way(day))) for day in YEAR]
    for monday in range(0, len(YEAR), 7):
        assert all(one < other for one, other in pairwise(hardness[monday : monday + 7]))
        assert hardness[monday] < 7 < 15 < hardness[monday + 6]
