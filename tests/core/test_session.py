import pytest

from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.records.bests import Records, time_to_beat
from tessel.core.session.intents import Command, RecordsImported, Tap, Tick
from tessel.core.session.queries.layers import is_card_up
from tests.support import MIXED, NEARLY, OPEN, after, board, seconds, session_on


def test_a_tap_slides_the_whole_run_and_counts_every_tile():
    game = after(session_on(MIXED), Tap(12)).game
    assert (game.board, game.moves) == (board("5 1 7 3/9 2 11 4/13 6 10 8/0 14 15 12"), 3)


@pytest.mark.parametrize("intent", [Tap(15), Tick(50), Command.RESUME])
def test_an_intent_that_does_not_apply_changes_nothing(intent):
    session = session_on(MIXED)
    assert after(session, intent) is session


@pytest.mark.parametrize(("frame", "added"), [(16.5, 16.5), (60_000, 100), (-4, 0)])
def test_a_frame_adds_between_0_and_100_ms(frame, added):
    assert after(session_on(OPEN), "L", Tick(frame)).game.ms == added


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
    assert session.mode.new_best is new_best
    assert time_to_beat(session.records, session.game.deal) == shown
    assert session.records.seconds["4-full"] == int(took)


def test_easy_and_full_deals_keep_separate_bests():
    session = after(session_on(NEARLY, Kind.EASY), "L", *seconds(5), "LL", Command.SHUFFLE)
    assert session.records.seconds == {"4-easy": 5, "4-easy@12": 5}
    assert time_to_beat(session.records, session.game.deal) == 118


def test_records_from_elsewhere_only_ever_improve():
    session = session_on(OPEN, records=Records({"4-full": 50, "4-easy": 9}))
    learnt = after(session, RecordsImported(Records({"4-full": 40, "4-easy": 20})))
    assert learnt.records.seconds == {"4-full": 40, "4-easy": 9}
