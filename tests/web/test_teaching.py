"""The guide, the lessons, the review and a race, through the real loop."""

from random import Random

import pytest

from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.intents import (
    Begin,
    ChangeSetting,
    ChooseTrack,
    Practise,
    ReviewSolve,
    Seek,
    ShareSolve,
    StartLesson,
)
from tessel.core.extras.session.modes import Exercising, Track
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.session.showing import goal_of, ringed_direction
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.text import exercises, menu, screen
from tessel.core.extras.text import review as review_text
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.board import Run, movable, slide
from tessel.core.puzzle.board import solved as solved_board
from tessel.core.puzzle.deal import Target, custom_deal
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.log import entry, moves_of, steps
from tessel.core.puzzle.race import LONGEST_RACE, read_race, write_race
from tessel.core.puzzle.runs import count_taps, replay
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, Push, ShowPage, Tap
from tessel.core.session.offers import offer
from tessel.core.session.showing import is_guided, rivals_tiles_home
from tessel.core.session.state import Controls, Finished, Search
from tessel.core.stored.solve import SOLVE
from tessel.core.text.screen import offer_line
from tests.pupils import Pupil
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
    after,
    practised,
    saved,
    way_home,
)


def note(tab):
    return screen.note(tab.session).replace("*", "")


def test_following_the_guides_ring_solves_the_game_as_a_hinted_one(device):
    device.store(saved(MIXED))
    tab = device.open().do(Command.TOGGLE_GUIDE)
    assert note(tab) == "Bring 1 to the top left corner"
    assert tab.assistive.heard[-1].startswith(
        "Bring 1 to the top left corner. Get the gap between 1 and"
    )
    assert "Slide tile" in tab.assistive.heard[-1]
    while way := ringed_direction(tab.session):
        tab.do(way, then=0)
    assert verdict(tab.session, tab.session.mode) == "Nicely done, though hints set no record."
    mode = tab.do(Command.REVIEW, ChooseTrack(Track.OWN)).session.mode
    assert (mode.review.over_par > 0, mode.review.detours) == (True, ())


@pytest.mark.parametrize("next_deal", [Command.DAILY, Command.EASY_SHUFFLE])
def test_after_a_guided_game_the_player_chooses_whether_the_next_is(device, next_deal):
    tab = device.open().do(Command.TOGGLE_GUIDE).do(next_deal)
    assert (tab.game.hinted, goal_of(tab.session)) == (False, None)
    assert offer_line(tab.session) == "Guide me through this one too"
    assert goal_of(after(tab.session, offer(tab.session)))
    tab.do(ringed_direction(tab.session), Command.HINT)
    assert (tab.game.hinted, is_guided(tab.session)) == (True, False)


def test_the_guide_lasts_through_a_reload_and_a_restart_of_its_game(device):
    tab = device.open().do(Command.TOGGLE_GUIDE)
    tab = tab.do(ringed_direction(tab.session)).reload()
    assert goal_of(tab.do(Command.RESUME).session)
    assert goal_of(tab.do(Command.RESTART).session)


def test_the_guide_asked_for_at_a_result_is_seen_at_once_on_a_new_deal(device):
    device.store(saved(NEARLY))
    tab = device.open().do("LLL", MENU)
    assert menu.guide_label(tab.session) == "Guide me through a new puzzle"
    assert goal_of(tab.do(Command.TOGGLE_GUIDE).session)


def test_a_hint_under_the_guide_is_the_guides_own_next_move(device):
    device.store(saved(MIXED, "R3D"))
    tab = device.open().do(Command.TOGGLE_GUIDE, ChangeSetting("guide_ring", False))
    line, goal = note(tab), goal_of(tab.session)
    assert (ringed_direction(tab.do(Command.HINT).session), note(tab)) == (goal.moves[0], line)
    assert "to go" not in tab.assistive.heard[-1]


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
    assert (tab.game.hinted, goal_of(tab.session), tab.game.phase) == (False, None, Phase.RUNNING)


def test_guided_deals_that_were_never_played_do_not_hide_the_way_back(device):
    tab = device.open().do(Command.TOGGLE_GUIDE)
    played = tab.do(ringed_direction(tab.session)).game
    assert offer(tab.do(Command.SHUFFLE, Command.SHUFFLE).session).id == played.id


def test_show_me_plays_the_way_and_then_it_is_the_learners_turn(device):
    tab = device.open().do(StartLesson(1), Command.SHOW_ME, then=0.7)
    assert tab.session.board != LESSONS[1].board
    device.wait(30)
    assert (note(tab), tab.session.board) == ("Bring 1 to the top left corner", LESSONS[1].board)
    assert tab.session.experience.lessons == ()
    stopped = tab.do(Command.SHOW_ME, Tap(0), then=0.7).session.board
    device.wait(30)
    assert tab.session.board == stopped != LESSONS[1].board


def test_undo_stops_the_showing_as_a_tap_does(device):
    tab = device.open().do(StartLesson(2), Command.SHOW_ME, then=0.7)
    assert tab.do(Command.UNDO, then=0).session.mode.showing is None


def test_the_board_going_back_after_a_showing_is_not_announced_as_a_move(device):
    tab = device.open().do(StartLesson(0), Command.SHOW_ME, then=5)
    assert tab.assistive.heard[-1] == "Restarted. Gap at row 3, column 1. Tap 8."


def test_leaving_a_lesson_does_not_read_out_the_paused_games_hint(device):
    device.store(saved(OPEN))
    tab = device.open().do("L", Command.HINT, StartLesson(0), ESCAPE)
    assert tab.assistive.heard[-1] == "Back to your puzzle."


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
    assert (isinstance(tab.session.mode, Exercising), tab.history.entries) == (True, 2)
    session = tab.press_back().session
    assert (session.shown, session.sheet.pages, tab.history.entries) == (tab.game, ("menu",), 1)


@pytest.fixture
def solved(device):
    """Sixteen moves were enough. This takes twenty, and has an undone run as well."""
    device.store(saved(MIXED))
    tab = device.open().do("RRR").think(2).do("DDD").think(5).do(Tap(2), Tap(0))
    return tab.think(3).do(Tap(3), Command.UNDO, MIXED_SOLUTION[6:])


GRAPH = (Command.REVIEW, ChooseTrack(Track.OWN))


def test_a_review_ends_exact_and_names_the_detour(solved):
    mode = solved.do(*GRAPH).session.mode
    assert (len(mode.moves), solved.game.moves) == (20, 20)
    assert review_text.headline(mode) == "4 extra moves"
    [detour] = mode.review.detours
    assert mode.review.distances[5:12] == (11, 10, 9, 10, 9, 10, 9)
    assert (review_text.detour_start(detour), review_text.detour_cost(detour, mode.review)) == (
        "Move 8",
        "4 extra",
    )
    assert solved.assistive.heard[-1] == "4 extra moves."
    assert (ringed_direction(solved.session), ringed_direction(solved.do(Seek(7)).session)) == (
        None,
        "U",
    )
    assert isinstance(solved.do(ESCAPE, ESCAPE).session.mode, Finished)


def test_the_replay_keeps_the_players_own_pace_and_can_be_stepped(solved, device):
    solved.do(*GRAPH).do(SPACE, then=0.4)
    positions = []
    for seconds in (0, 1.8, 0.2, 4.8, 0.2, 3):
        device.wait(seconds)
        positions.append(solved.session.mode.position)
    assert (positions, solved.session.board) == ([3, 3, 6, 6, 10, 20], SOLVED)
    assert solved.do(Seek(1), Push("L"), Push("L")).session.board == MIXED


def test_a_try_from_a_detour_rings_nothing_and_shows_the_shorter_way(solved):
    board = solved.do(*GRAPH, Seek(7)).session.board
    session = solved.do(Command.TRY_FROM_HERE).session
    assert (session.board, ringed_direction(session), len(session.mode.way)) == (board, None, 9)
    assert exercises.card(session, session.mode, None) == "Beat 13 moves."


@pytest.mark.parametrize("position", [20, 99])
def test_there_is_no_trying_from_the_end_of_the_solve(solved, position):
    assert solved.do(*GRAPH, Seek(position)).session is solved.do(Command.TRY_FROM_HERE).session


def test_a_new_release_reloads_the_page_from_the_menu_but_does_not_take_a_result(solved, device):
    assert solved.do(Command.NEW_RELEASE_FOUND, then=3).page.reloads == 0
    assert solved.do(MENU, Command.NEW_RELEASE_FOUND, then=3).page.reloads == 1


def test_a_stored_solve_whose_log_does_not_replay_has_only_the_solution_to_review(solved, device):
    rows = device.database.tables["solves"]
    [key] = rows
    tab = solved.reload().do(MENU, ReviewSolve(key), ChooseTrack(Track.OWN))
    assert review_text.headline(tab.session.mode) == "4 extra moves"
    rows[key] = rows[key].replace("Z", "")
    mode = tab.reload().do(MENU, ReviewSolve(key)).session.mode
    assert ([*mode.logs], review_text.headline(mode)) == (
        ["solution"],
        "The shortest way: 16 moves",
    )


def test_a_friend_races_the_senders_solve_and_can_then_watch_it(solved, device):
    link = solved.share().sharing.shared[0][1]
    solved.close()
    device.storage.clear()
    friend = device.open(*read_link(link.split("#")[1], NOON.day))
    assert rivals_tiles_home(friend.session) is None
    friend = friend.do("R").think(11).reload().do(Command.RESUME)
    assert rivals_tiles_home(friend.session) == 15
    mode = friend.do(MIXED_SOLUTION[1:], Command.REVIEW, ChooseTrack(Track.FRIEND)).session.mode
    assert (mode.track, len(mode.moves), mode.review.over_par) == (Track.FRIEND, 20, 4)


def test_a_friend_who_made_the_same_moves_is_reviewed_too(device):
    tab = device.open(Begin(custom_deal(NEARLY, Target(0, 3, race="LLL")))).do("LLL")
    mode = tab.do(Command.REVIEW, ChooseTrack(Track.FRIEND)).session.mode
    assert (mode.track, review_text.headline(mode)) == (Track.FRIEND, "The shortest way: 3 moves")


def test_a_review_that_is_done_is_not_worked_out_again_after_a_try(solved, device):
    mode = solved.do(*GRAPH, Seek(7)).session.mode
    device.downloads.failing = {"tables"}
    assert solved.do(Command.TRY_FROM_HERE, ESCAPE).session.mode == mode


def test_a_stored_solve_is_shared_as_it_was_from_its_result(solved, device):
    [key] = device.database.tables["solves"]
    first = solved.share().sharing.shared
    assert solved.reload().do(MENU, ShareSolve("gone"), ShareSolve(key)).sharing.shared == first
    assert first[0][0] == "I solved this 4×4 Tessel in 0:10 and 20 moves. Your turn."


@pytest.mark.parametrize(
    "race", ["50LL", "50LLLR", "50RLLL", "LLL", "50ZLLL", "0LLL", "50L9", "50L<b>"]
)
def test_a_link_whose_moves_are_bad_is_still_a_challenge(race):
    [begin] = read_link(f"#board={','.join(map(str, NEARLY))}&time=9&race={race}", NOON.day)
    assert begin.deal.target == Target(9, None)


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
    device.store(saved(OPEN) | practised())
    tab = device.open().do(Command.HINT, then=0).do(SPACE)
    assert tab.assistive.heard[-1] == "Paused. Timer stopped at 0:00."


@pytest.mark.parametrize(("arrow", "position"), [("R", 7), ("D", 7), ("L", 5), ("U", 5)])
def test_an_arrow_steps_a_review_by_one_move_and_stops_its_replay(solved, arrow, position):
    mode = solved.do(*GRAPH, Seek(6)).do(SPACE, arrow, then=0).session.mode
    assert (mode.position, mode.playing) == (position, False)


def test_your_own_review_waits_to_be_played_and_takes_no_moves(solved):
    session = solved.do(*GRAPH).session
    assert (session.mode.track, session.mode.position) == (Track.OWN, 0)
    assert not session.shown.accepts_moves


def test_a_stored_solve_is_reviewed_and_tried_on_its_own_picture(device):
    device.store(saved(MIXED, picture=15))
    tab = device.open().do(MIXED_SOLUTION, Command.SHUFFLE, MENU)
    [key] = device.database.tables["solves"]
    steps = (ReviewSolve(key), Command.TRY_FROM_HERE, ESCAPE, ESCAPE)
    assert [tab.do(step).session.loaded.drawing.picture for step in steps] == [15, 15, 15, 12]


def store_solves(device, pupil, count):
    solves = [pupil.solve(seed) for seed in range(count)]
    device.database.tables["solves"] |= {one.key: SOLVE.write(one) for one in solves}
    return solves


@pytest.fixture
def reviewing(device):
    """The stages of a solve that lost its way in a row's last pair. The solver cannot be had."""
    [solve] = store_solves(device, Pupil(Skill.PAIR, "wanders"), 1)
    device.downloads.failing = {"tables"}
    return device.open().do(MENU).do(ReviewSolve(solve.key))


def test_a_review_opens_on_the_stage_with_most_to_gain_and_needs_no_solver(reviewing):
    mode = reviewing.session.mode
    assert (mode.track, mode.stage, mode.review) == (
        Track.SUMMARY,
        mode.appraisal.worst,
        Search.PENDING,
    )
    assert (reviewing.session.board, note(reviewing)) == (mode.stage.stage.board, "")
    assert reviewing.assistive.heard[-1] == review_text.headline(mode)
    assert review_text.play_label(mode) == "Show me a better way"
    assert note(reviewing.do(ChooseTrack(Track.STAGES))) == "What to practise: A row’s last pair"


def test_with_nothing_to_gain_the_one_button_plays_the_shortest_way(device):
    device.store(saved(NEARLY))
    tab = device.open().do("LLL", Command.REVIEW)
    assert review_text.play_label(tab.session.mode) == "Watch the shortest way"
    assert tab.do(Command.TOGGLE_REPLAY, then=3).session.board == SOLVED
    assert tab.do(ESCAPE).session.mode.track is Track.SUMMARY


def test_show_me_in_a_try_plays_as_many_moves_as_the_review_said_were_left(device):
    tiles = (1, 2, 3, 6, 4, 7, 8, 5, 0)
    wander = "DRULDRUL" + "DDRRUULL"
    device.store(saved(tiles))
    tab = device.open().do(wander + way_home(replay(tiles, wander)[0]), *GRAPH)
    for position in range(len(wander)):
        left = tab.do(Seek(position)).session.mode.review.distances[position]
        showing = after(tab.session, Command.TRY_FROM_HERE, Command.SHOW_ME).mode.showing
        assert replay(tab.session.board, showing) == (solved_board(3), left)


def test_moves_that_show_me_made_are_not_the_players(device):
    tab = device.open().do(Practise(Skill.LAST_ROWS)).do(Command.SHOW_ME, then=0.7)
    mode = tab.do(Command.SHOW_ME).session.mode
    rest = mode.way[mode.moves_shown :]
    assert note(tab.do(rest)) == f"0.0s · {len(rest)} moves, and {mode.moves_shown} shown"


def test_a_solve_that_only_disturbed_a_finished_row_still_has_a_stage_to_try(device):
    device.store(saved(NEARLY))
    session = device.open().do("DDUUDULLL", Command.REVIEW).session
    assert (session.mode.stage.effort.moves, session.mode.stage.way) == (9, "LLL")
    trying = after(session, Command.TRY_FROM_HERE)
    assert (type(trying.mode), trying.board) == (Exercising, NEARLY)
    assert after(session, SPACE).mode.showing is not None


def test_the_arrows_go_from_stage_to_stage(reviewing):
    stages = reviewing.session.mode.appraisal.stages
    reviewing.do(ChooseTrack(Track.STAGES), "LLL")
    assert [reviewing.do(way).session.mode.stage for way in "LRRR"] == [*stages, stages[-1]]
    assert reviewing.assistive.heard[-1].startswith("The last two rows: ")


def test_the_better_way_is_played_on_the_board_and_then_it_is_the_players_turn(reviewing, device):
    judged, boards = reviewing.session.mode.stage, set()
    reviewing.do(SPACE, then=0)
    while reviewing.session.mode.showing is not None:
        boards.add(reviewing.session.board)
        device.wait(0.3)
    assert replay(judged.stage.board, judged.way)[0] in boards
    assert (len(boards), reviewing.session.board) == (
        count_taps(judged.way) + 1,
        judged.stage.board,
    )


def test_a_try_plays_one_stage_compares_and_returns(reviewing, device):
    review = reviewing.session.mode
    way, (moves, ms, *_) = review.stage.way, review.stage.effort
    reviewing.do(Command.TRY_FROM_HERE).do(way[0], then=4).do(way[1:])
    line = f"Now 4.0s · {len(way)}, before {ms / 1000:.1f}s · {moves}"
    assert (note(reviewing), type(reviewing.session.mode)) == (line, Exercising)
    device.wait(1)
    assert (note(reviewing), reviewing.session.mode._replace(tried=None)) == (line, review)
    assert len(device.database.tables["solves"]) == 1


@pytest.mark.parametrize("skill", Skill)
def test_practice_ends_by_itself_compares_and_deals_the_next_while_the_game_waits(device, skill):
    device.store(saved(OPEN))
    tab = device.open().do("L", MENU)
    before, stored = tab.session, dict(device.storage)
    first = tab.do(Practise(skill)).session.mode
    tab.do(first.way[0], then=2.5).do(first.way[1:])
    moves = len(first.way)
    runs = f"2.5s · {moves} taps, fewest {count_taps(first.way)}"
    score = runs if skill is Skill.RUNS else f"2.5s · {moves} moves, guide takes {moves}"
    assert (note(tab), tab.assistive.heard[-1].endswith(f"{score}.")) == (score, True)
    device.wait(1)
    second = tab.session.mode
    assert (second.met, exercises.last_score(second)) == (False, f"Last: {score}")
    assert second.shown.id != first.shown.id
    assert (tab.do(ESCAPE).session.mode, dict(device.storage)) == (before.mode, stored)
    assert device.database.tables["solves"] == {}


def test_learn_names_the_weakness_in_the_stored_solves(device):
    store_solves(device, Pupil(Skill.LAST_ROWS), 6)
    tab = device.open().do(MENU)
    assert tab.session.sheet.advice is None
    assert tab.do(ShowPage(MenuPage.JOURNEY)).session.sheet.advice.skill is Skill.LAST_ROWS


def test_a_solve_stays_one_by_keys_through_a_pause_a_hint_and_a_last_click(device):
    device.store(saved(MIXED))
    tab = device.open().do(Controls.KEYS, MIXED_SOLUTION[:-1], Controls.MOUSE)
    tab.do(Command.TOGGLE_PAUSE, Command.HINT, MIXED_SOLUTION[-1])
    assert tab.session.result.solve.by_keys


def test_a_race_counts_moves_as_the_counter_does(solved):
    log, deal = solved.game.log, solved.game.deal.board
    assert len(moves_of(read_race(write_race(log, deal)))) == solved.game.moves


def test_a_review_whose_solver_does_not_download_has_failed_and_is_not_still_working(device):
    device.store(saved(NEARLY))
    device.downloads.failing = {"tables"}
    assert device.open().do("LLL", *GRAPH).session.mode.review is Search.FAILED


def test_a_lesson_stays_open_while_another_tab_plays_the_game_behind_it(device):
    device.store(saved(OPEN, "L"))
    tab = device.open().do(StartLesson(1))
    device.open().do(Command.RESUME, "U")
    assert (tab.session.board, tab.game.history) == (LESSONS[1].board, "LU")


def test_an_ordinary_game_has_no_rival(device):
    assert rivals_tiles_home(device.open().session) is None
