import re
from itertools import takewhile

import pytest

from tessel.core.puzzle.board import is_solved, run_from, size_of, slide
from tessel.core.puzzle.runs import pop_run, read_runs, replay
from tessel.core.session.intents import Command, StartLesson, Tap
from tessel.core.session.queries.board import goal_of
from tessel.core.teaching.lessons import LESSONS, demonstration, is_met
from tessel.core.teaching.method import Aim, goals
from tessel.core.text.lessons import lesson_title, lesson_words
from tests.solver.support import wandered
from tests.support import OPEN, after, session_on

RUN, ONE_TILE, ROW, TRAP, LAST_ROWS, WHOLE = LESSONS
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda one: str(LESSONS.index(one)))


def steps(lesson):
    met = takewhile(lambda goal: goal.tile <= lesson.last_tile, goals(lesson.board))
    return [(goal.aim, goal.tile) for goal in met]


@each_lesson
def test_a_lesson_starts_unmet(lesson):
    assert not is_met(lesson, lesson.board)


@each_lesson
def test_show_me_meets_the_lesson_from_anywhere_and_then_stops(lesson):
    for seed in range(25):
        _, tiles = wandered(lesson.board, 8 * seed, seed)
        runs = demonstration(lesson, tiles)
        assert is_met(lesson, replay(tiles, runs)[0])
        assert not runs or not is_met(lesson, replay(tiles, pop_run(runs)[0])[0])


def test_one_tap_on_8_slides_a_run_and_ends_the_first_lesson():
    run = run_from(RUN.board, RUN.board.index(8))
    assert run.length > 1
    assert is_solved(slide(RUN.board, run))
    assert list(read_runs(demonstration(RUN, RUN.board))) == [run]


def test_the_one_tile_has_to_travel_both_ways():
    assert steps(ONE_TILE) == [(Aim.BRING_HOME, 1)]
    assert ONE_TILE.board[-1] == 1


def test_the_row_needs_only_its_pair_and_has_no_trap():
    assert steps(ROW) == [(Aim.PARK_IN_ROW, 2), (Aim.JOIN_IN_ROW, 3), (Aim.TURN_INTO_ROW, 2)]


def test_the_trapped_tile_is_in_its_partners_home():
    assert TRAP.board[:3] == (1, 3, 2)
    assert steps(TRAP) == [(Aim.FREE_FROM_ROW, 3), *steps(ROW)]


def test_the_last_rows_need_a_column_and_then_the_last_three():
    assert steps(LAST_ROWS) == [
        (Aim.PARK_IN_COLUMN, 4),
        (Aim.JOIN_IN_COLUMN, 7),
        (Aim.TURN_INTO_COLUMN, 4),
        (Aim.TURN_LAST_THREE, 5),
    ]


def test_the_whole_board_needs_every_pair():
    parks = (Aim.PARK_IN_ROW, Aim.PARK_IN_COLUMN)
    assert [tile for aim, tile in steps(WHOLE) if aim in parks] == [3, 7, 9, 10]
    assert is_solved(replay(WHOLE.board, demonstration(WHOLE, WHOLE.board))[0])


def test_the_course_is_short():
    assert [size_of(lesson.board) for lesson in LESSONS] == [3, 3, 3, 3, 3, 4]
    moves = sum(replay(lesson.board, demonstration(lesson, lesson.board))[1] for lesson in LESSONS)
    assert moves <= 160


@pytest.mark.parametrize("index", range(len(LESSONS)))
def test_the_words_fit_a_small_card(index):
    assert len(lesson_title(index)) <= 22
    assert len(lesson_words(index)) <= 150
    assert len(re.findall(r"\.( |$)", lesson_words(index))) in (1, 2)


def in_lesson(lesson, *inputs):
    return after(session_on(OPEN), StartLesson(LESSONS.index(lesson)), *inputs)


def way_through(lesson):
    return "".join(way * length for way, length in read_runs(demonstration(lesson, lesson.board)))


def test_a_tap_plays_a_lesson_and_the_board_then_stays_as_it_was_met():
    met = in_lesson(RUN, Tap(RUN.board.index(8)))
    assert (is_solved(met.board), met.mode.met, met.settings.lessons) == (True, True, (0,))
    assert after(met, "R", Command.UNDO) is met


def test_a_lesson_has_a_goal_until_its_last_move_meets_it():
    *most, last = way_through(ROW)
    nearly = in_lesson(ROW, *most)
    assert (nearly.mode.met, goal_of(nearly).aim) == (False, Aim.TURN_INTO_ROW)
    assert (after(nearly, last).mode.met, goal_of(after(nearly, last))) == (True, None)
    assert after(nearly, last, "U", "D", "L").board == after(nearly, last).board


def test_undo_in_a_lesson_takes_back_the_lessons_move():
    moved = in_lesson(ROW, way_through(ROW)[0])
    assert moved.board != after(moved, Command.UNDO).board == ROW.board


def test_show_me_carries_on_from_the_learners_board_or_starts_a_met_lesson_over():
    begun, met = in_lesson(ROW, way_through(ROW)[0]), in_lesson(ROW, way_through(ROW))
    assert after(begun, Command.SHOW_ME).board == begun.board
    assert after(met, Command.SHOW_ME).mode == in_lesson(ROW, Command.SHOW_ME).mode
