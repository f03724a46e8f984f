"""What the screen shows and a screen reader hears, wherever it depends on the game."""

import pytest

from tessel.core.extras.session.intents import (
    Begin,
    ChooseTrack,
    HintFound,
    ParFound,
    ReviewFound,
    Seek,
    SolverUnavailable,
    StartLesson,
)
from tessel.core.extras.session.modes import Track
from tessel.core.extras.teaching.analysis import Detour, Review
from tessel.core.extras.text import exercises, menu, records_page, review, screen
from tessel.core.extras.text.challenge import challenge
from tessel.core.extras.text.figures import stopwatch
from tessel.core.extras.text.speech import announcement
from tessel.core.extras.text.today import daily_detail
from tessel.core.extras.text.verdict import verdict
from tessel.core.input.keys import KeyPress
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command
from tessel.core.text import language, spoken_board
from tessel.core.text.screen import pause_label, progress
from tests.core.test_analysis import routes
from tests.support import (
    A_PICTURE,
    NEARLY,
    NOON,
    OPEN,
    PRACTISED,
    after,
    board,
    seconds,
    session_on,
)

SPEED = Begin(Deal(NEARLY, Kind.SPEED))
DAILY = Begin(Deal(NEARLY, Kind.DAILY, NOON.day))
HINT = (Command.HINT, HintFound(NEARLY, Solution("LLL")))
PAR = ParFound(NEARLY, Solution("LLL"))
SOLUTION = ("LLL", Command.REVIEW, ChooseTrack(Track.SOLUTION))
REVIEWING = after(
    session_on(NEARLY),
    "L",
    *seconds(2),
    "RL",
    *seconds(3),
    "LL",
    Command.REVIEW,
    ChooseTrack(Track.OWN),
)
DETOUR = Detour(1, 1, 2)
EXACT = Review(("LLL", "LL", "LLL", "LL", "L", ""), 0, (DETOUR,), done=True)
ROUGH = EXACT._replace(exact_from=3, done=False)


def against(*target, **more):
    return Begin(custom_deal(NEARLY, Target(*target, **more)))


@pytest.mark.parametrize(
    ("inputs", "line"),
    [
        ([], "*Slide* a tile into the gap"),
        (["L"], "Tap, swipe or use the *arrow keys*"),
        (["LLL"], "*Solved* in 3 moves"),
        ([against(80, 96)], "Beat *1:20 and 96 moves*"),
        ([against(80, None, hinted=True)], "Beat *1:20*, set with hints"),
        ([against(80, 3, race="LLL")], "Race a friend’s *1:20*"),
        ([against(80, 3, hinted=True, race="LLL")], "Race *1:20*, set with hints"),
        ([SPEED], "*Trace* the gap with your finger"),
        ([SPEED, "LLL"], "*Tap* for the next"),
        ([*HINT, SPEED, "LLL"], "*Tap* for the next"),
    ],
)
def test_the_line_under_the_board_says_how_the_game_stands(inputs, line):
    assert screen.note(after(session_on(NEARLY), *inputs)) == line


def test_the_clock_the_pause_button_and_the_progress_follow_the_game():
    running = after(session_on(NEARLY), "L", *seconds(2))
    paused = after(running, Command.TOGGLE_PAUSE)
    assert (screen.time_figure(running), pause_label(running)) == ("0:02", "Pause")
    assert pause_label(paused) == "Resume"
    assert progress(running.board) == "13 of 15 tiles in place"


def test_a_speed_deal_has_no_rate_until_it_is_solved():
    assert screen.best_figure(after(session_on(OPEN), SPEED)) == "–"


@pytest.mark.parametrize(("ms", "text"), [(59_999, "59.999"), (60_000, "1:00.000")])
def test_a_stopwatch_shows_minutes_only_once_there_are_some(ms, text):
    assert stopwatch(ms) == text


@pytest.mark.parametrize(
    ("target", "comparison"),
    [
        (against(80, None, hinted=True), "You won by 1:20. Your friend had hints."),
        (against(None, 1), "You lost by 2 moves."),
    ],
)
def test_a_result_is_compared_with_whatever_the_link_gave(target, comparison):
    solved = after(session_on(OPEN, records=A_PICTURE), target, "LLL")
    assert verdict(solved, solved.mode) == comparison


@pytest.mark.parametrize(
    ("inputs", "line"),
    [
        ([], "Can you solve this 4×4 Tessel?"),
        ([DAILY], "Can you solve the Tessel daily for 25 Dec?"),
        ([*HINT, "LLL"], "I solved this 4×4 Tessel in 0:00 and 3 moves, with hints. Your turn."),
        (
            [DAILY, "LLL", ParFound(NEARLY, Solution("LLL"))],
            "Solved in 0:00, 3 moves, shortest about 3, streak 1.",
        ),
    ],
)
def test_a_shared_line_claims_no_more_than_was_done(inputs, line):
    assert line in challenge(after(session_on(NEARLY), *inputs), "").line.splitlines()


@pytest.mark.parametrize(
    ("earlier", "intent", "words"),
    [
        ([Command.TOGGLE_PEEK], Command.TOGGLE_PEEK, "Picture hidden."),
        (["LL"], "L", "Solved."),
        ([SPEED, "LL"], "L", "Solved in 0.000 and 3 moves. New best: single."),
        ([], DAILY, "Daily puzzle. Gap at row 4, column 1."),
        ([], against(80, None), "New puzzle. Beat 1:20. Gap at row 4, column 1."),
        ([*SOLUTION[:-1], ReviewFound(EXACT)], SOLUTION[-1], "Looking for the shortest way…"),
        (SOLUTION, PAR, "The shortest way found: 3 moves."),
        ([*SOLUTION, PAR, Command.TOGGLE_REPLAY], Command.PLAY_NEXT_STEP, None),
        ([*SOLUTION, PAR], "R", "Tile 13 left. 13 is home. Gap at row 4, column 2. Move 1 of 3."),
        (["LLL", Command.RAISE_RESULT], PAR, None),
        (["R"], "L", "Tile 13 left. 13 is home. Gap at row 4, column 2."),
    ],
)
def test_each_change_is_announced_once(earlier, intent, words):
    before = after(session_on(NEARLY), *earlier)
    assert announcement(before, after(before, intent)) == words


def test_a_win_with_hints_says_so():
    solved = after(session_on(OPEN), against(80, 96), *HINT, "LLL")
    assert verdict(solved, solved.mode) == "You won by 1:20, with hints."


def test_a_hint_is_said_again_each_time_that_it_is_asked_for():
    session = after(session_on(NEARLY, records=PRACTISED), *HINT)
    for _ in range(2):
        before, session = session, after(session, KeyPress("h"))
        assert (
            announcement(before, session)
            == "Slide tile 13 left. Slide 13, with about 3 moves to go."
        )
        assert session.game == before.game


def test_a_spoken_hint_names_the_first_move():
    asked = after(session_on(OPEN, records=PRACTISED), Command.HINT)
    words = announcement(asked, after(asked, HintFound(OPEN, Solution("LULU"))))
    assert words == "Slide tile 6 left. Slide 6, with about 4 moves to go."


def test_a_row_is_done_even_while_one_above_it_is_not():
    before = session_on(board("3 1 2/4 5 0/7 8 6"))
    assert "Row 2 done." in announcement(before, after(before, "U"))


def test_a_tile_tells_a_screen_reader_whether_it_is_in_place():
    labels = [spoken_board.tile_label(5, cell) for cell in (4, 5)]
    assert labels == ["Tile 5, in place", "Tile 5"]


@pytest.mark.parametrize(
    ("found", "headline", "status"),
    [
        ([], "Looking over the moves…", ""),
        ([SolverUnavailable(NEARLY)], "The review could not load", ""),
        ([ReviewFound(ROUGH)], "About 2 extra moves", "checking…"),
        (
            [ReviewFound(Review(routes(4, 3, 2, 1, 0), 2, (), False))],
            "Looking over the moves…",
            "checking…",
        ),
        ([ReviewFound(EXACT)], "2 extra moves", ""),
        (
            [ReviewFound(Review(routes(5, 4, 3, 2, 1, 0), 0, (), True))],
            "The shortest way: 5 moves",
            "",
        ),
    ],
)
def test_a_review_says_how_sure_it_is(found, headline, status):
    mode = after(REVIEWING, *found).mode
    assert (review.headline(mode), review.status(mode)) == (headline, status)


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (0, "Move 0 of 5 · 0:00 · about 3"),
        (2, "Move 2 of 5 · 0:02 · about 3"),
        (3, "Move 3 of 5 · 0:02 · 2 to go"),
    ],
)
def test_a_step_in_a_review_speaks_its_move_its_time_and_the_way_left(position, line):
    before = after(REVIEWING, ReviewFound(ROUGH), Seek(5))
    assert announcement(before, after(before, Seek(position))) == f"{line}."


@pytest.mark.parametrize(
    ("arrow", "words"),
    [
        ("R", "Tile 13 right. Gap at row 4, column 1. Move 2 of 5 · 0:02 · 3 to go."),
        ("L", "Tile 13 right. Gap at row 4, column 1. Move 0 of 5 · 0:00 · 3 to go."),
    ],
)
def test_one_step_in_a_review_says_which_tile_moved(arrow, words):
    before = after(REVIEWING, ReviewFound(EXACT), Seek(1))
    assert announcement(before, after(before, arrow)) == words


def test_from_right_to_left_each_tile_of_a_list_is_isolated_by_itself(monkeypatch):
    monkeypatch.setattr(language, "_language", language.Language(right_to_left=True))
    assert language.listed([14, 15]) == "\u200f\u206814\u2069, \u206815\u2069"


def test_a_detour_and_the_graph_say_about_until_they_are_proved():
    points = "3 at move 0, 2 at move 1, 3 at move 2, 2 at move 3, 1 at move 4, 0 at move 5"
    assert review.graph_alternative(EXACT) == f"Moves still needed: {points}."
    assert review.graph_alternative(ROUGH) == f"Moves still needed, about: {points}."
    assert review.detour_start(DETOUR) == "Move 2"
    assert [review.detour_cost(DETOUR, one) for one in (ROUGH, EXACT)] == ["~2 extra", "2 extra"]
    assert (
        review.aside(after(REVIEWING, ReviewFound(ROUGH), Seek(1)).mode)
        == "The ringed tile was the shorter way"
    )


@pytest.mark.parametrize(
    ("lesson", "met", "note", "button"),
    [
        (0, False, "Tap *8*", "Skip"),
        (4, True, "*Done.* On to the next", "Next"),
    ],
)
def test_a_lesson_can_be_skipped_until_it_is_done(lesson, met, note, button):
    session = after(session_on(OPEN), StartLesson(lesson))
    mode = session.mode._replace(met=met)
    assert (exercises.note(mode), exercises.move_on_label(mode)) == (note, button)
    assert screen.sub_line(session) == f"Lesson {lesson + 1} of 7"


def test_records_of_a_size_that_was_never_played_show_no_figures():
    for kind in (Kind.FULL, Kind.SPEED):
        shown = records_page.figures(session_on(NEARLY), 5, kind)
        assert shown == dict.fromkeys(("best", "fewest", "of-5", "of-12"), "–") | {"solves": "0"}


def test_a_speed_time_is_listed_as_it_is_averaged():
    solve = Solve(SPEED.deal, 12, ms=12_349, moves=3)
    figures = records_page.figures(session_on(NEARLY, solves=[solve]), 4, Kind.SPEED)
    assert (figures["best"], records_page.solve_result(solve)) == ("12.34", "12.34 · 3 moves")


def test_a_solve_is_dated_by_the_players_own_clock():
    solve = Solve(Deal(NEARLY, Kind.FULL), 12, ms=9000, moves=3, at=NOON.ms)
    dates = [records_page.solve_detail(solve, NOON._replace(zone=zone)) for zone in (60, 840)]
    assert dates == ["25 Dec · 4×4", "26 Dec · 4×4"]


@pytest.mark.parametrize(
    ("days", "line"), [({}, "25 Dec · Mesa Balloon"), ({20812: 60}, "25 Dec · solved · streak 1")]
)
def test_the_dailys_button_names_its_picture_until_it_is_solved(days, line):
    assert daily_detail(Records(days=days), Day(20812, 60)) == line


def test_the_gallery_prefers_a_best_of_the_chosen_size():
    assert menu.picture_best(Records({"3-full@15": 20, "4-full@15": 80}), 15, 4) == "1:20"
