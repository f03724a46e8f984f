"""The guide, the lessons, the review and a race, through the real loop."""

from random import Random

import pytest

from tessel.core.notation.links import read_link
from tessel.core.puzzle.board import Run, movable, slide
from tessel.core.puzzle.deal import Kind, Target, custom_deal
from tessel.core.puzzle.game import Phase, paused
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import entry, steps
from tessel.core.puzzle.race import LONGEST_RACE, read_race, write_race
from tessel.core.puzzle.runs import read_runs
from tessel.core.session.intents import (
    Begin,
    ChangeSetting,
    ChoosePicture,
    ChooseSize,
    ChooseTrack,
    Command,
    Push,
    ReviewSolve,
    Seek,
    ShareSolve,
    StartLesson,
    Tap,
)
from tessel.core.session.queries.board import goal_of, ringed_direction, rivals_tiles_home
from tessel.core.session.queries.focus import Focus
from tessel.core.session.queries.offers import offer
from tessel.core.session.state import Finished, InLesson, MenuPage, Search, Track
from tessel.core.teaching.lessons import LESSONS, demonstration
from tessel.core.text import result_card, screen
from tessel.core.text import review as review_text
from tessel.web.effects.reloading import note_new_release
from tests.support import (
    ESCAPE,
    MENU,
    MIXED,
    MIXED_SOLUTION,
    NEARLY,
    NOON,
    OPEN,
    SOLVED,
    SPACE,
    saved,
)


def note(tab):
    return screen.note(tab.session).replace("*", "")


def test_following_the_guides_ring_solves_the_game_as_a_hinted_one_and_it_stays_on(device):
    device.store(saved(MIXED))
    tab = device.open().do(Command.TOGGLE_GUIDE)
    assert note(tab) == "Bring 1 to the top left corner"
    assert tab.assistive.heard[-1].startswith("Bring 1 to the top left corner. Take the gap")
    assert "Slide tile" in tab.assistive.heard[-1]
    while way := ringed_direction(tab.session):
        tab.do(way, then=0)
    assert (
        result_card.verdict(tab.session, tab.session.mode)
        == "Nicely done, though hints set no record."
    )
    tab = tab.do(Command.SHUFFLE).reload().do(Command.RESUME)
    assert (tab.game.hinted, goal_of(tab.session) is not None) == (True, True)
    assert not tab.do(Command.TOGGLE_GUIDE, Command.SHUFFLE).game.hinted


def test_the_guide_plans_again_after_any_move_and_can_show_goals_only(device):
    device.store(saved(OPEN))
    tab = device.open().do(Command.TOGGLE_GUIDE, ChangeSetting("guide_ring", False))
    before = note(tab)
    assert (note(tab.do("D")) != before, ringed_direction(tab.session)) == (True, None)
    assert goal_of(tab.do(Command.TOGGLE_PAUSE).session) is None


def test_a_new_deal_is_announced_with_its_first_step_even_if_the_goal_is_the_same(device):
    device.store(saved(MIXED))
    tab = device.open().do(Command.TOGGLE_GUIDE, Command.RESTART)
    assert tab.assistive.heard[-1].startswith("Restarted. Gap at row 4, column 4. Slide tile")


def test_the_guide_turned_on_in_another_tab_costs_this_game_no_record(device):
    tab = device.open(Command.DAILY)
    tab.do(ringed_direction(tab.session))
    device.open().do(Command.SHUFFLE, Command.TOGGLE_GUIDE)
    assert (tab.game.hinted, goal_of(tab.session)) == (False, None)
    assert not tab.do(Command.TOGGLE_GUIDE, Command.RESUME).game.hinted


def test_guided_deals_that_were_never_played_do_not_hide_the_way_back(device):
    tab = device.open().do(Command.TOGGLE_GUIDE)
    played = tab.do(ringed_direction(tab.session)).game
    assert offer(tab.do(Command.SHUFFLE, Command.SHUFFLE).session).id == played.id


def test_the_course_keeps_its_progress_and_the_game_in_progress(device):
    device.store(saved(OPEN))
    tab = device.open().do("LU")
    game = paused(tab.game)
    assert tab.do(*read_link("#learn", NOON.day)).session.sheet.pages == (MenuPage.LEARN,)
    tab.do(StartLesson(0))
    for lesson in LESSONS:
        assert (tab.session.board, tab.session.mode.met) == (lesson.board, False)
        runs = read_runs(demonstration(lesson, lesson.board))
        tab.do("".join(way * length for way, length in runs))
        assert (note(tab)[:5], tab.assistive.place) == ("Done.", Focus.NEXT_LESSON)
        tab.do(Command.NEXT_LESSON)
    assert (tab.game, tab.session.shown, tab.session.records.pictures) == (game, game, set())
    tab = tab.do(StartLesson(2), "U").reload()
    assert (tab.game, tab.session.settings.lessons) == (game, (0, 1, 2, 3, 4, 5))


def test_show_me_plays_the_way_and_then_it_is_the_learners_turn(device):
    tab = device.open().do(StartLesson(1), Command.SHOW_ME, then=0.7)
    assert tab.session.board != LESSONS[1].board
    device.wait(30)
    assert (note(tab), tab.session.board) == ("Now you try", LESSONS[1].board)
    assert tab.session.settings.lessons == ()
    stopped = tab.do(Command.SHOW_ME, Tap(0), then=0.7).session.board
    device.wait(30)
    assert tab.session.board == stopped != LESSONS[1].board


def test_undo_stops_the_showing_as_a_tap_does(device):
    tab = device.open().do(StartLesson(2), Command.SHOW_ME, then=0.7)
    assert tab.do(Command.UNDO, then=0).session.mode.showing is None


def test_the_board_going_back_after_a_showing_is_not_announced_as_a_move(device):
    tab = device.open().do(StartLesson(0), Command.SHOW_ME, then=5)
    assert tab.assistive.heard[-1] == "Restarted. Gap at row 3, column 1. Now you try."


def test_leaving_a_lesson_does_not_read_out_the_paused_games_hint(device):
    device.store(saved(OPEN))
    tab = device.open().do("L", Command.HINT, StartLesson(0), ESCAPE)
    assert tab.assistive.heard[-1] == "Back to your game."


@pytest.mark.parametrize("link", [ChoosePicture(13), Command.DAILY])
def test_a_link_that_would_keep_the_game_keeps_it_behind_a_lesson_too(device, link):
    tab = device.open(Command.DAILY)
    game = tab.do(ringed_direction(tab.session)).game
    shown = tab.do(StartLesson(0), link).session.shown
    assert (shown.id, shown.moves) == (game.id, 1)


def test_a_tap_that_was_meant_for_a_larger_board_does_nothing(device):
    tab = device.open(ChooseSize(3))
    assert tab.session is tab.do(Tap(15)).session


def test_back_leaves_a_lesson_for_the_menu_that_it_was_chosen_in(device):
    tab = device.open().do(MENU, StartLesson(0))
    assert (isinstance(tab.session.mode, InLesson), tab.history.entries) == (True, 2)
    session = tab.press_back().session
    assert (session.shown, session.sheet.pages, tab.history.entries) == (tab.game, ("menu",), 1)


@pytest.fixture
def solved(device):
    """Sixteen moves were enough. This takes twenty, with an undone run in the middle."""
    device.store(saved(MIXED))
    tab = device.open().do("RRR").think(2).do("DDD").think(5).do(Tap(2), Command.UNDO)
    return tab.think(3).do(MIXED_SOLUTION[6:])


def test_a_review_ends_exact_and_names_the_detour(solved):
    mode = solved.do(Command.REVIEW).session.mode
    assert (len(mode.moves), review_text.headline(mode)) == (20, "4 moves lost")
    [detour] = mode.review.detours
    assert mode.review.distances[5:12] == (11, 10, 9, 10, 9, 10, 9)
    assert (review_text.detour_start(detour), review_text.detour_cost(detour, mode.review)) == (
        "Move 8",
        "4 lost",
    )
    assert review_text.aside(mode) == "Rows done at 0:10 · 0:10 · 0:10"
    assert solved.assistive.heard[-1] == "4 moves lost."
    assert review_text.aside(solved.do(Seek(7)).session.mode) == "Shorter: 2, 6, 10, 11…"
    assert isinstance(solved.do(ESCAPE).session.mode, Finished)


def test_the_replay_keeps_the_players_own_pace_and_can_be_stepped(solved, device):
    solved.do(Command.REVIEW).do(SPACE, then=0.4)
    positions = []
    for seconds in (0, 1.8, 0.2, 4.8, 0.2, 3):
        device.wait(seconds)
        positions.append(solved.session.mode.position)
    assert (positions, solved.session.board) == ([3, 3, 6, 6, 10, 20], SOLVED)
    assert solved.do(Seek(1), Push("L"), Push("L")).session.board == MIXED


def test_trying_from_a_detour_is_unranked(solved):
    board = solved.do(Command.REVIEW, Seek(6)).session.board
    game = solved.do(Command.TRY_FROM_HERE).game
    assert (game.board, game.deal.kind, game.phase) == (board, Kind.CUSTOM, Phase.READY)


@pytest.mark.parametrize("position", [20, 99])
def test_there_is_no_trying_from_the_end_of_the_solve(solved, position):
    assert (
        solved.do(Command.REVIEW, Seek(position)).session
        is solved.do(Command.TRY_FROM_HERE).session
    )


def test_a_new_release_reloads_the_page_for_the_sheet_but_not_for_par(solved, device):
    solved.within(lambda: note_new_release(solved.app))
    assert not solved.session.outdated
    device.downloads.stalled = {"sheet"}
    solved.do(MENU).within(lambda: note_new_release(solved.app))
    device.wait(3)
    assert solved.page.reloads == 1


def test_a_stored_solve_whose_log_does_not_replay_has_only_the_solution_to_review(solved, device):
    rows = device.database.tables["solves"]
    [key] = rows
    tab = solved.reload().do(MENU, ReviewSolve(key))
    assert review_text.headline(tab.session.mode) == "4 moves lost"
    rows[key] = rows[key].replace("Z", "")
    mode = tab.reload().do(MENU, ReviewSolve(key)).session.mode
    assert ([*mode.logs], review_text.headline(mode)) == (["solution"], "Par 16, the shortest way")


def test_a_friend_races_the_senders_solve_and_can_then_watch_it(solved, device):
    link = solved.do(Command.SHARE).sharing.shared[0][1]
    solved.close()
    device.storage.clear()
    friend = device.open(*read_link(link.split("#")[1], NOON.day))
    assert rivals_tiles_home(friend.session) is None
    friend = friend.do("R").think(11).reload().do(Command.RESUME)
    assert rivals_tiles_home(friend.session) == 15
    mode = friend.do(MIXED_SOLUTION[1:], Command.REVIEW, ChooseTrack(Track.FRIEND)).session.mode
    assert (mode.track, len(mode.moves), mode.review.lost) == (Track.FRIEND, 20, 4)


def test_a_friend_who_made_the_same_moves_is_reviewed_too(device):
    tab = device.open(Begin(custom_deal(NEARLY, Target(0, 3, race="LLL")))).do("LLL")
    mode = tab.do(Command.REVIEW, ChooseTrack(Track.FRIEND)).session.mode
    assert (mode.track, review_text.headline(mode)) == (Track.FRIEND, "No move lost")


def test_a_review_that_is_done_is_not_worked_out_again_after_a_try(solved, device):
    mode = solved.do(Command.REVIEW, Seek(7)).session.mode
    device.downloads.failing = {"solver"}
    assert solved.do(Command.TRY_FROM_HERE, ESCAPE).session.mode == mode


def test_a_stored_solve_is_shared_as_it_was_from_its_result(solved, device):
    [key] = device.database.tables["solves"]
    first = solved.do(Command.SHARE).sharing.shared
    assert solved.reload().do(MENU, ShareSolve("gone"), ShareSolve(key)).sharing.shared == first
    assert first[0][0] == "I solved this 4×4 Tessel in 0:10 and 16 moves. Your turn."


@pytest.mark.parametrize(
    "race", ["50LL", "50LLLR", "50RLLL", "LLL", "50ZLLL", "0LLL", "50L9", "50L<b>"]
)
def test_a_link_whose_moves_are_bad_is_still_a_challenge(race):
    [begin] = read_link(f"#board={','.join(map(str, NEARLY))}&time=9&race={race}", NOON.day)
    assert begin.deal.target == (9, None, False, "")


def test_a_race_longer_than_any_that_is_shared_is_left_out():
    assert read_race(f"50{'LR' * (LONGEST_RACE // 2 - 2)}L3")
    assert not read_race(f"50{'LR' * (LONGEST_RACE // 2 - 1)}L3")


@pytest.mark.parametrize("pace", [90, 900, 9000])
def test_a_150_move_solve_fits_in_500_characters_of_link_at_any_pace(pace):
    chance, board, log = Random(pace), SOLVED, ""
    for _ in range(150):
        ways = [way for way in "UDLR" if movable(board, way) and way != log[:1]]
        board = slide(board, Run(way := chance.choice(ways)))
        log = entry(OPPOSITE[way], chance.randint(pace // 3, pace * 2)) + log
    race = write_race(log, board)
    link = f"https://someone.github.io/tessel/#board={','.join(map(str, board))}&picture=12"
    assert len(f"{link}&time=1234&moves=150&hinted&race={race}") <= 500
    for sent, read in zip(steps(log), steps(read_race(race)), strict=True):
        assert (sent.run, abs(sent.ms - read.ms) <= max(25, pace / 8)) == (read.run, True)


def test_turning_the_guide_off_is_announced(device):
    tab = device.open().do(Command.TOGGLE_GUIDE).reload().do(Command.TOGGLE_GUIDE)
    assert (tab.session.settings.guide, tab.assistive.heard[-1]) == (False, "Guide off.")


def test_a_hint_that_comes_after_a_pause_is_not_read_out(device):
    device.store(saved(OPEN))
    tab = device.open().do(Command.HINT, then=0).do(SPACE)
    assert tab.assistive.heard[-1] == "Paused. Timer stopped at 0:00."


@pytest.mark.parametrize(("arrow", "position"), [("R", 7), ("D", 7), ("L", 5), ("U", 5)])
def test_an_arrow_steps_a_review_by_one_move_and_stops_its_replay(solved, arrow, position):
    mode = solved.do(Command.REVIEW, Seek(6)).do(SPACE, arrow, then=0).session.mode
    assert (mode.position, mode.playing) == (position, False)


def test_your_own_review_waits_to_be_played_and_takes_no_moves(solved):
    session = solved.do(Command.REVIEW).session
    assert (session.mode.track, session.mode.position) == (Track.OWN, 0)
    assert not session.shown.accepts_moves


def test_trying_from_a_detour_keeps_the_picture_and_has_the_remaining_moves_to_beat(device):
    device.store(saved(MIXED, picture=15))
    game = device.open().do(MIXED_SOLUTION, Command.REVIEW, Seek(6), Command.TRY_FROM_HERE).game
    assert (game.picture, game.deal.target) == (15, Target(None, 10))


def test_a_review_whose_solver_does_not_download_has_failed_and_is_not_still_working(device):
    device.store(saved(NEARLY))
    device.downloads.failing = {"solver"}
    assert device.open().do("LLL", Command.REVIEW).session.mode.review is Search.FAILED


def test_a_lesson_stays_open_while_another_tab_plays_the_game_behind_it(device):
    device.store(saved(OPEN, "L"))
    tab = device.open().do(StartLesson(1))
    device.open().do(Command.RESUME, "U")
    assert (tab.session.board, tab.game.history) == (LESSONS[1].board, "LU")


def test_an_ordinary_game_has_no_rival(device):
    assert rivals_tiles_home(device.open().session) is None
