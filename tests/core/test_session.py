import pytest

from tessel.core.extras.session.intents import Begin, ChangeSetting, StartLesson, StartSpeed
from tessel.core.extras.session.news import News
from tessel.core.extras.session.showing import deal_in_play
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Phase, counted_ms
from tessel.core.records.bests import time_to_beat
from tessel.core.records.solve import LONGEST_LOG
from tessel.core.session.intents import ChoosePicture, Command, Tap, Tick, notice
from tessel.core.session.kinds import Style
from tessel.core.session.settings import Profile
from tessel.core.session.showing import is_card_up, touch_style
from tests.support import MENU, MIXED, NEARLY, OPEN, after, board, is_best, seconds, session_on


def test_a_tap_slides_the_whole_run_and_counts_every_tile():
    game = after(session_on(MIXED), Tap(12)).game
    assert (game.board, game.moves) == (board("5 1 7 3/9 2 11 4/13 6 10 8/0 14 15 12"), 3)


@pytest.mark.parametrize("intent", [Tap(15), Tick(50), Command.RESUME])
def test_an_intent_that_does_not_apply_changes_nothing(intent):
    session = session_on(MIXED)
    assert after(session, intent) is session


@pytest.mark.parametrize(("frame", "added"), [(16.5, 16.5), (60_000, 100), (-4, 0)])
def test_a_frame_adds_between_0_and_100_ms(frame, added):
    assert counted_ms([frame, frame]) == 2 * added


@pytest.mark.parametrize("cover", [Command.TOGGLE_PAUSE, Command.TOGGLE_PEEK])
def test_a_covered_board_ignores_moves_and_uncovers_to_ready(cover):
    session = session_on(OPEN)
    assert after(session, cover, "L", Tap(4), Tick(50), Command.RESUME) == session


def test_the_timer_runs_under_peek_and_stops_under_pause():
    peeking = after(session_on(OPEN), "L", Command.TOGGLE_PEEK, Tick(50))
    paused = after(peeking, Command.TOGGLE_PAUSE, Tick(50), Command.TOGGLE_PEEK).game
    assert (paused.ms, paused.peeking, paused.phase) == (50, False, Phase.PAUSED)


def test_restart_returns_the_same_deal_to_ready():
    session = session_on(OPEN)
    game = after(session, "LU", Tick(50), Command.TOGGLE_PAUSE, Command.RESTART).game
    assert game == session.game._replace(id=game.id, used_undo=True, restarted=True)


def test_a_solved_game_ignores_input():
    session = after(session_on(NEARLY), "LLL")
    ignored = ("R", Tick(9), Command.TOGGLE_PAUSE, Command.TOGGLE_PEEK, Command.RESTART)
    assert after(session, *ignored) is session


def test_a_new_deal_cancels_a_result_that_has_not_risen():
    session = after(session_on(NEARLY), "LLL", Command.SHUFFLE, Command.RAISE_RESULT)
    assert not is_card_up(session)
    assert session.records.seconds["4-full"] == 0


@pytest.mark.parametrize(
    ("took", "new_best", "shown"), [(117.9, True, 117), (118.0, False, 118), (150, False, 118)]
)
def test_a_new_best_is_lower_in_displayed_seconds(took, new_best, shown):
    session = after(session_on(NEARLY), "L", *seconds(took), "LL")
    assert is_best(session) is new_best
    assert time_to_beat(session.records, session.game.deal) == shown
    assert session.records.seconds["4-full"] == int(took)


def test_easy_and_full_deals_keep_separate_bests():
    session = after(session_on(NEARLY, Kind.EASY), "L", *seconds(5), "LL", Command.SHUFFLE)
    assert session.records.seconds == {"4-easy": 5, "4-easy@12": 5}
    assert time_to_beat(session.records, session.game.deal) == 118


@pytest.mark.parametrize(
    ("command", "kind"), [(Command.SHUFFLE, Kind.FULL), (Command.EASY_SHUFFLE, Kind.EASY)]
)
def test_each_shuffle_deals_its_own_kind(command, kind):
    assert after(session_on(OPEN), command).game.deal.kind is kind


@pytest.mark.parametrize("intent", [Command.REDO, ChoosePicture(14)])
def test_outside_the_sheet_a_pause_outlasts_redo_and_a_link_to_a_picture(intent):
    game = after(session_on(OPEN), "LU", Command.UNDO, Command.TOGGLE_PAUSE, intent).game
    assert (game.phase, game.history) == (Phase.PAUSED, "L")


@pytest.mark.parametrize(
    ("moves", "phase", "history"), [("LU", Phase.RUNNING, "L"), ("", Phase.PAUSED, "")]
)
def test_undo_ends_a_pause_if_there_is_a_move_to_take_back(moves, phase, history):
    game = after(session_on(OPEN), moves, Command.TOGGLE_PAUSE, Command.UNDO).game
    assert (game.phase, game.history) == (phase, history)


def test_a_link_to_a_picture_does_not_stop_a_running_game():
    assert after(session_on(OPEN), "L", ChoosePicture(14)).game.phase is Phase.RUNNING


@pytest.mark.parametrize(
    ("inputs", "stays"),
    [
        ([Tick(50)], True),
        ([Command.TOGGLE_PAUSE], True),
        ([Command.TOGGLE_PAUSE, Command.RESUME], False),
        (["L"], False),
        ([Tap(15)], False),
    ],
    ids=["a frame", "a pause", "resuming", "a move", "the winning move"],
)
def test_a_notice_stays_until_the_player_plays_on(inputs, stays):
    session = after(session_on(NEARLY), "L", notice(News.NOTHING_NEW), *inputs)
    assert (session.notice is not None) == stays


@pytest.mark.parametrize(("extra", "is_kept"), [(0, True), (1, False)])
def test_a_solve_keeps_its_log_up_to_the_limit(extra, is_kept):
    session = after(session_on(NEARLY), "LL")
    game = session.game._replace(log="LL" + "H" * (LONGEST_LOG - 3 + extra))
    solved = after(session._replace(mode=session.mode._replace(game=game)), "L")
    assert (solved.result.solve.log is not None) == is_kept


@pytest.mark.parametrize(
    ("inputs", "style", "deal"),
    [
        ([], Style.SWIPE, NEARLY),
        ([ChangeSetting("drag", True)], Style.DRAG, NEARLY),
        ([ChangeSetting("drag", True), Command.TOGGLE_PEEK], Style.SWIPE, None),
        ([ChangeSetting("drag", True), "LLL"], Style.SWIPE, None),
        ([StartLesson(1)], Style.SWIPE, LESSONS[1].board),
        ([StartLesson(1), Command.SHOW_ME], Style.SWIPE, None),
    ],
    ids=["in play", "Drag", "under Peek", "solved", "a lesson", "Show me"],
)
def test_a_finger_has_hold_of_tiles_only_while_they_can_move(inputs, style, deal):
    session = after(session_on(NEARLY), *inputs)
    assert (touch_style(session), deal_in_play(session)) == (style, deal)


def test_speed_mode_traces_whatever_the_drag_setting_says():
    session = after(session_on(OPEN), ChangeSetting("drag", True), StartSpeed())
    assert touch_style(session) is Style.TRACE


@pytest.mark.parametrize(
    ("game", "is_dealt"), [([], False), ([Command.DAILY], True)], ids=["a speed deal", "the daily"]
)
def test_a_link_to_speed_mode_deals_unless_a_speed_deal_is_on_the_board(game, is_dealt):
    session = after(session_on(OPEN), StartSpeed(), *game)
    linked = after(session, StartSpeed()).game
    assert (linked.deal.kind, linked != session.game) == (Kind.SPEED, is_dealt)


def test_of_two_tabs_settings_the_one_changed_more_often_stands_and_ours_in_a_tie():
    ours, theirs = (Profile().changed("size", size) for size in (3, 5))
    assert ours.merged(theirs).settings.size == 3
    assert ours.merged(theirs.changed("size", 6)).settings.size == 6
    assert ours.changed("size", 7).merged(theirs).settings.size == 7


def test_restart_keeps_the_picture_and_the_mark_of_a_hint():
    session = after(session_on(OPEN), ChoosePicture(15), *[Command.TOGGLE_GUIDE] * 2, "L")
    game = after(session, Command.RESTART).game
    assert (game.picture, game.hinted) == (15, True)


def test_a_hint_uncovers_a_board_under_peek():
    assert after(session_on(OPEN), Command.TOGGLE_PEEK, Command.HINT).game.accepts_moves


def test_the_sheet_pauses_a_speed_solve_and_leaves_a_finished_game_finished():
    speeding = after(session_on(OPEN), Begin(Deal(NEARLY, Kind.SPEED)), "L")
    assert after(speeding, MENU).game.phase is Phase.PAUSED
    assert after(speeding, "LL", MENU).game.phase is Phase.SOLVED
