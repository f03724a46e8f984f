"""A record is earned once, and the result card says why a solve set none."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.session.intents import Begin, HintFound
from tessel.core.extras.stored.checkpoint import read_checkpoint, write_checkpoint
from tessel.core.extras.text import screen
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.board import Run
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal
from tessel.core.puzzle.log import Step, steps
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records, improved, unexplained
from tessel.core.records.solve import Solve
from tessel.core.records.summary import summarised
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, Tap, Tick
from tessel.core.text.screen import result_tag
from tests.support import NEARLY, NOON, OPEN, after, is_best, seconds, session_on, way_home

HINT = (Command.HINT, HintFound(NEARLY, Solution("LLL")))
LINK = Begin(custom_deal(NEARLY))
DAILY = Begin(Deal(NEARLY, Kind.DAILY, NOON.day))
FULL = Begin(Deal(NEARLY, Kind.FULL))


def aside(session):
    return verdict(session, session.mode)


@pytest.mark.parametrize("meeting", [(LINK, *HINT), (LINK, "LLL"), (FULL, "L", *seconds(9), "LL")])
def test_a_board_that_the_game_deals_counts_however_it_was_met_before(meeting):
    assert is_best(after(session_on(OPEN), *meeting, FULL, "LLL"))


def test_every_easy_shuffle_of_the_smallest_board_counts_though_there_are_few():
    session = after(session_on(OPEN), ChooseSize(3))
    for _ in range(40):
        session = after(session, Command.EASY_SHUFFLE)
        session = after(session, way_home(session.board))
    assert len({solve.deal.board for solve in session.ledger.outbox}) < 40
    assert session.ledger.summary.series["3-easy"].solves == 40


@pytest.mark.parametrize(
    ("moves_before", "is_earned"), [(0, True), (3, True), (4, False), (6, False)]
)
def test_a_picture_is_earned_by_playing_most_of_the_game_on_it(moves_before, is_earned):
    moves = "LRLRLLL"
    played = (moves[:moves_before], ChoosePicture(15), moves[moves_before:])
    records = after(session_on(NEARLY), *played).records
    assert (15 in records.pictures, "4-full@15" in records.seconds) == (is_earned, is_earned)
    assert (12 in records.pictures, records.seconds["4-full"]) == (False, 0)


def test_undo_and_restart_can_set_a_best_time_but_no_fewest():
    records = Records(moves={"4-full": 9})
    for going_back in (Command.UNDO, Command.RESTART):
        session = after(session_on(NEARLY, records=records), "L", going_back, "LLL")
        assert (is_best(session), session.records.moves) == (True, {"4-full": 9})
        assert aside(session) == "Your fewest moves, but Undo and Restart set no record."
    assert after(session_on(NEARLY, records=records), "LRLLL").records.moves == {"4-full": 5}


def test_beating_your_own_best_but_not_the_opening_time_is_told():
    session = after(session_on(NEARLY, records=Records({"4-full": 200})), "L", *seconds(150), "LL")
    assert result_tag(session, session.mode) == "Picture restored"
    assert aside(session) == "Your best yet, and closing on the time to beat."


def test_a_three_day_old_daily_is_late_and_mends_no_streak():
    old = Begin(Deal(NEARLY, Kind.DAILY, Day(20809, 60)))
    session = after(session_on(OPEN, records=Records(days={20808: 60})), old, "LLL")
    assert (session.records.days, session.records.late_days) == ({20808: 60}, {20809})
    assert aside(session) == "Added to your calendar."


def test_a_link_with_moves_and_no_time_shows_the_moves_to_beat():
    session = after(session_on(OPEN), Begin(custom_deal(NEARLY, Target(None, 96))))
    assert (screen.best_label(session), screen.best_figure(session)) == ("To beat", "96 moves")


def test_the_log_has_every_run_undo_and_hint_with_its_time():
    played = (Tap(14), Tick(90), Command.UNDO, *seconds(3), *HINT, Tick(7), Command.REDO, "L")
    log = after(session_on(NEARLY), *played).mode.solve.log
    assert log == "L2ZdmHelkL2hL"
    assert [*steps(log)] == [
        Step(Run("L", 2), 0),
        Step(Run("R", 2), 90),
        Step(Run("L", 2), 3097),
        Step(Run("L"), 3097),
    ]


def solve_in(seconds, **more):
    return Solve(FULL.deal, 12, seconds * 1000, moves=5, **more)


def test_the_best_of_several_solves_stands_whichever_came_last():
    assert summarised([*map(solve_in, (20, 10, 30))]).records.seconds["4-full"] == 10


def test_a_game_that_was_filed_twice_counts_once_even_across_batches():
    first, again = solve_in(9, game_id="a", at=1), solve_in(2, game_id="a", at=2)
    earlier = [solve_in(30, game_id=str(number)) for number in range(3)]
    summary = summarised([again], summarised([*earlier, first]))
    assert (summary.series["4-full"].solves, summary.records.seconds["4-full"]) == (4, 9)


any_solve = st.builds(
    lambda *given, **more: Solve(*given, **more),
    st.sampled_from([FULL.deal, LINK.deal, DAILY.deal, Deal(NEARLY, Kind.SPEED)] * 2),
    st.sampled_from([0, 12, 13]),
    ms=st.integers(0, 200_000),
    moves=st.integers(2, 9),
    hinted=st.sampled_from([False, False, False, True]),
    par=st.sampled_from([None, 3]),
    late=st.booleans(),
    game_id=st.sampled_from(["", "", "", "a", "b"]),
    speed_session=st.sampled_from([0, 0, 0, 0, 7]),
)


@given(st.lists(any_solve, max_size=30), st.integers(0, 30))
def test_the_summary_is_the_same_wherever_its_checkpoint_was_stored(solves, stop):
    solves = [solve._replace(at=at) for at, solve in enumerate(solves)]
    stored = write_checkpoint(summarised(solves[:stop]))
    assert summarised(solves[stop:], read_checkpoint(stored)) == summarised(solves)


@given(st.lists(any_solve, max_size=12), st.integers(0, 12))
def test_a_remainder_and_its_solves_give_the_records_back(solves, lost):
    solves = [solve._replace(at=at) for at, solve in enumerate(solves)]
    whole, left = summarised(solves).records, summarised(solves[lost:]).records
    assert improved(unexplained(whole, left), left) == improved(whole, left)
    assert not any(unexplained(whole, whole))
