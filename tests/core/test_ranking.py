"""A record is earned once, and the result card says why a solve set none."""

from random import Random

import pytest

from tessel.core.puzzle.board import Run
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal, shuffled
from tessel.core.puzzle.log import Step, steps
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records, merged, records_of
from tessel.core.records.known_boards import is_known, merged_known, with_boards
from tessel.core.records.solve import Solve
from tessel.core.records.tally import Tally, reconciled, tallied
from tessel.core.session.intents import Begin, Command, HintFound, ReturnTo, Tap, Tick
from tessel.core.session.queries.offers import games_set_aside
from tessel.core.text import result_card, screen
from tests.support import NEARLY, NOON, OPEN, after, seconds, session_on

HINT = (Command.HINT, HintFound(NEARLY, Solution("LLL")))
LINK = Begin(custom_deal(NEARLY))
DAILY = Begin(Deal(NEARLY, Kind.DAILY, NOON.day))
FULL = Begin(Deal(NEARLY, Kind.FULL))
MET = "A board that you have met before sets no record."


def aside(session):
    return result_card.verdict(session, session.mode)


@pytest.mark.parametrize("meeting", [(LINK, *HINT), (LINK, "LLL")], ids=["a hint", "a solve"])
@pytest.mark.parametrize(
    ("again", "verdict"),
    [(DAILY, "Daily streak: 1 day."), (FULL, MET)],
    ids=["as the daily", "as a deal"],
)
def test_a_board_that_was_met_by_link_sets_no_record_by_another_route(meeting, again, verdict):
    session = after(session_on(OPEN), *meeting, again, "LLL")
    assert (session.records.seconds, session.records.moves) == ({}, {})
    assert (session.result.solve.known, aside(session)) == (True, verdict)


def test_a_game_taken_back_after_its_board_was_solved_elsewhere_sets_no_record():
    session = after(session_on(NEARLY), "L", LINK, "LLL")
    session = after(session, ReturnTo(games_set_aside(session)[0].id), Command.RESUME, "LL")
    assert (session.mode.new_best, aside(session)) == (False, MET)


def test_only_looking_at_a_board_costs_nothing():
    assert after(session_on(OPEN), LINK, "L", DAILY, "LLL").mode.new_best


def test_undo_and_restart_can_set_a_best_time_but_no_fewest():
    records = Records(moves={"4-full": 9})
    for going_back in (Command.UNDO, Command.RESTART):
        session = after(session_on(NEARLY, records=records), "L", going_back, "LLL")
        assert (session.mode.new_best, session.records.moves) == (True, {"4-full": 9})
        assert aside(session) == "Your fewest moves, but Undo and Restart set no record."
    assert after(session_on(NEARLY, records=records), "LRLLL").records.moves == {"4-full": 5}


def test_beating_your_own_best_but_not_the_opening_time_is_told():
    session = after(session_on(NEARLY, records=Records({"4-full": 200})), "L", *seconds(150), "LL")
    assert result_card.tag(session.mode) == "Picture restored"
    assert aside(session) == "Your best yet, and closing on the time to beat."


def test_a_three_day_old_daily_is_late_and_mends_no_streak():
    old = Begin(Deal(NEARLY, Kind.DAILY, Day(20809, 60)))
    session = after(session_on(OPEN, records=Records(days={20808: 60})), old, "LLL")
    assert (session.records.days, session.records.late_days) == ({20808: 60}, {20809})
    assert aside(session) == "Solved late, so it mends no streak."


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


def test_known_boards_merge_in_any_order_and_hold_no_others():
    chance = Random(5).random
    boards = [shuffled(4, 60, chance) for _ in range(900)]
    shared = with_boards({}, boards[:200])
    ours, theirs = with_boards(shared, boards[200:400]), with_boards(shared, boards[400:600])
    for known in (merged_known(ours, theirs), merged_known(theirs, ours)):
        assert [is_known(known, board) for board in boards] == [True] * 600 + [False] * 300
        assert merged_known(known, ours) is known


def solve_in(seconds, **more):
    return Solve(FULL.deal, 12, seconds * 1000, moves=5, **more)


def test_the_best_of_several_solves_stands_whichever_came_last():
    assert records_of(map(solve_in, (20, 10, 30))).seconds["4-full"] == 10


def test_a_tab_that_missed_a_deletion_brings_its_days_but_not_its_bests():
    stale = Records({"4-full": 9}, days={20811: 60}, late_days=frozenset({20800}))
    assert merged(Records(edition=1), stale) == stale._replace(seconds={}, edition=1)


def test_a_game_that_was_filed_twice_counts_once_even_across_batches():
    first, again = solve_in(9, game_id="a", at=1), solve_in(2, game_id="a", at=2)
    earlier = [solve_in(30, game_id=str(number)) for number in range(3)]
    tally = tallied(tallied(Tally(), [*earlier, first]), [again])
    assert (tally.series["4-full"].solves, tally.records.seconds["4-full"]) == (4, 9)


def test_a_repeat_that_equals_a_true_best_does_not_withdraw_it():
    tally = tallied(Tally(), [solve_in(9, game_id="a", at=at) for at in (1, 2)])
    assert reconciled(tally.records, tally) == tally.records


def test_moves_are_rated_only_against_a_par_and_exactly_only_if_every_par_was_proved():
    proved, rough = solve_in(9, par=3, shortest=True), solve_in(9, par=4)
    for solves, rating in [
        ([proved, solve_in(9)], (5, 3, True)),
        ([rough, proved], (10, 7, False)),
    ]:
        series = tallied(Tally(), solves).series["4-full"]
        assert (series.rated_moves, series.pars, series.exact) == rating
