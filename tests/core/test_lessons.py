"""The lessons, and what every exercise does: Show me, Start again and the end."""

from itertools import takewhile

import pytest

from tessel.core.extras.session.intents import ChangeSetting, StartLesson
from tessel.core.extras.session.showing import goal_of
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.method import Aim, goals, marked
from tessel.core.extras.teaching.tasks import is_met, methods_way
from tessel.core.extras.text import exercises, screen
from tessel.core.puzzle.board import is_solved, size_of
from tessel.core.puzzle.runs import replay
from tessel.core.session.intents import Command, Tap
from tessel.core.session.showing import shows_numbers
from tests.solver.support import wandered
from tests.support import OPEN, after, session_on

RUN, ONE_TILE, LAST_ROWS, LAST_TRAP, ROW, TRAP, WHOLE = LESSONS
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda one: str(LESSONS.index(one)))


def steps(lesson):
    last_tile = lesson.task.cells.stop or len(lesson.board)
    met = takewhile(lambda goal: goal.tile <= last_tile, goals(lesson.board))
    return [(goal.aim, goal.tile) for goal in met]


def way_through(lesson):
    return methods_way(lesson.task, lesson.board)


def in_lesson(lesson, *inputs):
    return after(session_on(OPEN), StartLesson(LESSONS.index(lesson)), *inputs)


def tapped(session, *tiles):
    for tile in tiles:
        session = after(session, Tap(session.board.index(tile)))
    return session


@each_lesson
def test_a_lesson_starts_unmet(lesson):
    assert not is_met(lesson.task, lesson.board)


@each_lesson
def test_the_method_meets_the_lesson_from_anywhere_and_then_stops(lesson):
    for seed in range(25):
        _, tiles = wandered(lesson.board, 8 * seed, seed)
        way = methods_way(lesson.task, tiles)
        assert is_met(lesson.task, replay(tiles, way)[0])
        assert not way or not is_met(lesson.task, replay(tiles, way[:-1])[0])


@pytest.mark.parametrize(
    ("tiles", "line"),
    [
        ((), "Tap *8*"),
        ((7,), "Tap *8*"),
        ((4,), "Not that one. Press *Start again*"),
        ((4, 1, 2, 5), "Not that one. Press *Start again*"),
    ],
)
def test_the_first_lesson_names_only_a_tile_that_ends_it(tiles, line):
    session = tapped(in_lesson(RUN), *tiles)
    assert screen.note(session) == line
    assert after(session, Command.START_AGAIN).mode == in_lesson(RUN).mode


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


def test_the_trap_in_the_last_rows_has_a_lesson_of_its_own():
    assert steps(LAST_TRAP) == [(Aim.FREE_FROM_COLUMN, 7), *steps(LAST_ROWS)]


def test_a_tick_that_was_earned_among_six_lessons_stays_on_its_lesson():
    titles = {one.tick: exercises.lesson_title(at) for at, one in enumerate(LESSONS)}
    assert [titles[tick] for tick in range(6)] == [
        "Slide several tiles",
        "Bring one tile home",
        "Finish a row",
        "Free a trapped tile",
        "The last two rows",
        "A whole 4×4",
    ]
    assert in_lesson(WHOLE, way_through(WHOLE)).experience.lessons == (5,)


def test_the_course_is_short():
    assert [size_of(lesson.board) for lesson in LESSONS] == [3] * 6 + [4]
    assert sum(len(way_through(lesson)) for lesson in LESSONS if lesson is not LAST_TRAP) <= 160
    assert len(way_through(LAST_TRAP)) <= 25


@each_lesson
def test_each_step_is_short_and_its_card_names_no_tile_that_the_line_does_not(lesson):
    session = in_lesson(lesson)
    for direction in way_through(lesson):
        goal = goal_of(session)
        card = exercises.card(session, session.mode, goal)
        assert len(card) <= 105
        assert not goal or len(set(marked(goal, session.board))) == 2
        named = {word.strip(".,’s") for word in card.split() if word[0].isdigit()}
        assert named <= ({str(goal.tile), str(goal.partner)} if goal else set())
        session = after(session, direction)


def test_a_learner_who_lets_the_parked_tile_move_is_not_told_to_rebuild_the_trap():
    session = tapped(in_lesson(TRAP), 4, 2)
    while (goal := goal_of(session)).aim is Aim.FREE_FROM_ROW:
        assert screen.note(session) == "Free *3*: take it down, out of the way"
        session = after(session, goal.moves[0])
    assert (session.board.index(3), goal.aim) == (8, Aim.PARK_IN_ROW)


@pytest.mark.parametrize("lesson", [TRAP, LAST_TRAP], ids=["row", "column"])
def test_from_any_stumble_in_a_trap_the_steps_lead_out_of_it(lesson):
    for seed in range(60):
        session = in_lesson(lesson, wandered(lesson.board, 1 + seed // 4, seed)[0])
        while goal := goal_of(session):
            session = after(session, goal.moves[0])
            assert session.shown.moves < 80
        assert session.mode.met


def test_a_lesson_shows_the_numbers_that_it_names():
    plain = after(session_on(OPEN), ChangeSetting("numbers", False))
    teaching = [after(plain, way_in) for way_in in (StartLesson(1), Command.TOGGLE_GUIDE)]
    assert [*map(shows_numbers, (plain, *teaching))] == [False, True, True]


@pytest.mark.parametrize(("shown", "ticks"), [(1, (2,)), (-1, ())], ids=["a nudge", "nearly all"])
def test_a_lesson_is_ticked_only_if_the_learner_made_most_of_its_moves(shown, ticks):
    session = in_lesson(ROW, Command.SHOW_ME)
    while session.shown.moves < shown % len(way_through(ROW)):
        session = after(session, Command.PLAY_NEXT_STEP)
    session = after(session, Command.SHOW_ME, methods_way(ROW.task, session.board))
    assert (is_met(ROW.task, session.board), session.experience.lessons) == (True, ticks)


def test_after_a_showing_the_learner_starts_over_and_can_earn_the_tick():
    shown = in_lesson(RUN, Command.SHOW_ME, Command.PLAY_NEXT_STEP)
    assert screen.note(shown) == "Next, *you try*"
    assert tapped(after(shown, Command.PLAY_NEXT_STEP), 8).experience.lessons == (0,)


def test_a_tap_plays_a_lesson_and_the_board_then_stays_as_it_was_met():
    met = in_lesson(RUN, Tap(RUN.board.index(8)))
    assert (is_solved(met.board), met.mode.met, met.experience.lessons) == (True, True, (0,))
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
