from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.records.month import month
from tessel.core.extras.records.settling import Pace, paces
from tessel.core.extras.session.intents import Begin, HintFound, LogRead, ParFound, PlayDaily
from tessel.core.extras.text import screen
from tessel.core.extras.text.daily import story
from tessel.core.extras.text.verdict import verdict
from tessel.core.pictures import CATALOGUE
from tessel.core.puzzle.board import is_solvable
from tessel.core.puzzle.daily import daily_deal, daily_picture
from tessel.core.puzzle.dates import Day, Moment
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.log import entry
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records
from tessel.core.records.dailies import latest_results, streaks
from tessel.core.records.ledger import Ledger
from tessel.core.records.solve import Solve
from tessel.core.session.intents import Command
from tessel.core.session.offers import games_set_aside
from tessel.core.session.showing import is_card_up
from tests.support import (
    MENU,
    NEARLY,
    NOON,
    OPEN,
    SOLVED,
    after,
    board,
    is_best,
    seconds,
    session_on,
)

TODAY = Day(20812, 60)
NEARLY_DAILY = Begin(Deal(NEARLY, Kind.DAILY, TODAY), 16)


def number(iso):
    return (date.fromisoformat(iso) - date(1970, 1, 1)).days


@pytest.mark.parametrize(
    ("iso", "tiles", "picture"),
    [
        ("2026-12-25", "3 7 10 14/15 1 8 12/13 11 0 6/4 9 2 5", 16),
        ("2026-12-26", "10 15 0 13/2 11 6 4/9 8 5 1/3 7 12 14", 17),
        ("2027-03-28", "10 9 8 2/3 12 1 0/7 11 14 5/6 15 4 13", 38),
        ("2028-02-29", "0 2 6 15/7 10 4 11/13 14 3 5/1 9 8 12", 21),
        ("2040-01-01", "4 7 13 3/5 6 1 15/9 11 12 10/14 8 2 0", 31),
    ],
)
def test_a_date_gives_the_same_puzzle_in_every_zone_and_release(iso, tiles, picture):
    for zone in (-720, 0, 840):
        day = Day(number(iso), zone)
        assert (daily_deal(day).board, daily_picture(day)) == (board(tiles), picture)


def test_three_years_of_dailies_are_solvable_and_all_different():
    boards = {daily_deal(Day(TODAY.number + ahead)).board for ahead in range(1096)}
    assert len(boards) == 1096
    assert all(map(is_solvable, boards))


@given(st.datetimes(datetime(2000, 1, 1), datetime(2100, 1, 1)), st.integers(-720, 840))
def test_the_day_is_the_date_on_the_local_clock(local, zone):
    epoch_ms = (local - datetime(1970, 1, 1)).total_seconds() // 1 * 1000 - zone * 60_000
    assert Moment(int(epoch_ms), zone).day == (number(local.date().isoformat()), zone)


@pytest.mark.parametrize(
    ("solved", "today", "expected"),
    [
        ({}, Day(10), (0, 0)),
        ({8: 0, 9: 0, 10: 0}, Day(10), (3, 3)),
        ({8: 0, 9: 0}, Day(10), (2, 2)),
        ({7: 0, 8: 0}, Day(10), (0, 2)),
        ({1: 0, 2: 0, 3: 0, 9: 0, 10: 0}, Day(10), (2, 3)),
        ({8: 0, 10: 60}, Day(10, 60), (1, 1)),
        ({7: -480, 8: -480}, Day(10, 660), (2, 2)),
        ({7: -480, 8: -480, 10: 660}, Day(10, 660), (3, 3)),
        ({9: 660, 10: 660, 11: 660}, Day(10, -480), (3, 3)),
        ({9: 0, 10: 0, 500: 0}, Day(10), (2, 2)),
        ({6: -480, 7: -480, 10: 660}, Day(10, 660), (1, 2)),
    ],
    ids=[
        "none",
        "through today",
        "today is still to play",
        "a day missed",
        "the longest is kept",
        "summer time forgives no day",
        "just landed across the date line",
        "a date that the flight skipped",
        "flown back into yesterday",
        "a clock that was once wrong",
        "a flight forgives only one day",
    ],
)
def test_streaks(solved, today, expected):
    assert streaks(solved, today)[:2] == expected


def test_only_the_first_solve_of_a_day_counts():
    session = after(session_on(OPEN, records=Records(days={20811: 60})), NEARLY_DAILY)
    assert screen.sub_line(session) == "Daily 25 Dec · Mesa Balloon"
    first = after(session, "L", *seconds(9), "LL")
    assert (first.records.days, first.records.seconds["4-full"]) == ({20811: 60, 20812: 60}, 9)
    assert verdict(first, first.mode) == "Daily streak: 2 days."
    second = after(first, NEARLY_DAILY, "LLL", now=NOON._replace(ms=NOON.ms + 86_400_000))
    assert (second.records.seconds, is_best(second)) == (first.records.seconds, False)
    assert verdict(second, second.mode).startswith("A puzzle that you have already")


def test_a_daily_under_way_is_returned_to():
    begun = after(session_on(OPEN), NEARLY_DAILY, "L", *seconds(2))
    assert after(begun, MENU, NEARLY_DAILY) == begun
    assert after(begun, Command.SHUFFLE, NEARLY_DAILY, Command.RESUME).game == begun.game


def test_a_hinted_daily_keeps_the_streak_but_sets_no_best_however_it_is_reopened():
    hinted = after(session_on(OPEN), NEARLY_DAILY, Command.HINT, HintFound(NEARLY, Solution("LLL")))
    solved = after(hinted, "L", Command.SHUFFLE, NEARLY_DAILY, Command.RESTART, "LLL")
    assert solved.records._replace(pictures=frozenset(), dailies=()) == Records(days={20812: 60})


@pytest.mark.parametrize(
    ("press", "day", "picture"),
    [(Command.DAILY, TODAY, 16), (PlayDaily(20811), Day(20811, 60), 15)],
)
def test_a_daily_has_its_own_picture_and_the_players_zone(press, day, picture):
    game = after(session_on(OPEN), press).game
    assert (game.deal, game.picture) == (daily_deal(day), picture)


def test_todays_result_is_shown_again_as_it_was_and_is_not_filed_twice():
    hint = Command.HINT, HintFound(NEARLY, Solution("LLL"))
    first = after(session_on(OPEN), NEARLY_DAILY, *hint, "LLL")
    filed = LogRead(Ledger(newest=first.ledger.outbox), first.ledger.outbox)
    again = after(first, filed, Command.SHUFFLE, NEARLY_DAILY)
    assert (is_card_up(again), again.board, again.game.hinted) == (True, SOLVED, True)
    assert (again.game.id, again.game.log) == (first.game.id, first.game.log)
    assert [*after(again, ParFound(NEARLY, Solution("LLL"))).ledger.recent] == [
        first.result.solve.key
    ]


@pytest.mark.parametrize(("days_later", "late"), [(1, False), (2, True)])
def test_a_daily_that_stays_on_the_board_is_late_from_the_second_day_after(days_later, late):
    then = NOON._replace(ms=NOON.ms + days_later * 86_400_000)
    solved = after(after(session_on(OPEN), NEARLY_DAILY, "L"), "LL", now=then)
    assert (solved.result.solve.late, solved.now) == (late, then)


def test_restarting_yesterdays_daily_does_not_make_it_on_time():
    yesterdays = Begin(Deal(NEARLY, Kind.DAILY, Day(20811, 60)))
    assert after(session_on(OPEN), yesterdays, "L", Command.RESTART, "LLL").result.solve.late


FIRST = Solve(NEARLY_DAILY.deal, 16, ms=9000, moves=9, at=100, par=5)


def test_a_days_result_is_its_first_solve_with_its_latest_par():
    later, better = FIRST._replace(at=50, lag=51), FIRST._replace(par=3)
    assert latest_results((FIRST, later)) == latest_results((later, FIRST)) == (FIRST,)
    assert latest_results((FIRST, better)) == (better,)


@pytest.mark.parametrize(("moves_on_its_day", "late"), [("", True), ("L", False)])
def test_a_daily_is_begun_by_its_first_move_and_not_by_opening_it(moves_on_its_day, late):
    opened = after(session_on(OPEN), NEARLY_DAILY, moves_on_its_day)
    next_evening = NOON._replace(ms=NOON.ms + 32 * 3_600_000)
    assert after(opened, "LLL", now=next_evening).result.solve.late is late


def test_tomorrows_puzzle_from_a_friend_does_not_shorten_the_streak():
    session = session_on(OPEN, records=Records(days={20810: 60, 20811: 60}))
    solved = after(session, Begin(Deal(NEARLY, Kind.DAILY, Day(20813, 60))), "LLL")
    assert verdict(solved, solved.mode) == "Daily streak: 2 days."


def test_a_solve_ends_every_attempt_at_its_deal():
    restarted = after(session_on(NEARLY), "L", NEARLY_DAILY, "L", Command.RESTART)
    assert len(games_set_aside(restarted)) == 2
    assert [game.deal.kind for game in games_set_aside(after(restarted, "LLL"))] == [Kind.FULL]


def test_each_square_of_the_calendar_stands_for_its_own_date():
    days = {date.day: day for day, date in month(TODAY, 0).items()}
    assert (days[1], days[25]) == (Day(number("2026-12-01"), 60), TODAY)


NEW_YEAR = number("2027-01-01")


def test_from_2027_no_picture_comes_within_thirty_days_of_its_last_turn():
    pictures = [daily_picture(Day(NEW_YEAR + ahead)) for ahead in range(-29, 400)]
    assert all(pictures[at] not in pictures[at - 29 : at] for at in range(29, len(pictures)))
    assert set(pictures) <= set(CATALOGUE)


def test_a_date_keeps_its_picture():
    pictures = [daily_picture(Day(NEW_YEAR + ahead)) for ahead in (-7, -1, 0, 1, 31, 32)]
    assert pictures == [16, 16, 42, 28, 16, 42]


def test_a_tile_is_timed_from_the_one_before_it_to_its_last_move():
    """Tile 13 is put home, taken out by an undo, and put home again."""
    moves = [("L", 0), ("Z", 1000), ("L", 4000), ("L", 4999), ("L", 15_000)]
    log = "".join(entry(action, pause) for action, pause in moves)
    assert paces(NEARLY, log) == (*[Pace.QUICK] * 12, Pace.STEADY, Pace.QUICK, Pace.SLOW)


@pytest.mark.parametrize("log", ["Z", "LLLL"])
def test_an_imported_daily_whose_log_cannot_be_played_has_no_grid(log):
    assert story(Solve(NEARLY_DAILY.deal, 16, 9000, 3, log=log)) == ()


def test_dailies_that_were_solved_with_the_clock_years_ahead_do_not_crowd_out_todays():
    ahead = [FIRST._replace(deal=daily_deal(Day(24000 + day)), at=day) for day in range(12)]
    solved = after(session_on(OPEN, solves=ahead), NEARLY_DAILY, "LLL")
    assert is_card_up(after(solved, Command.SHUFFLE, NEARLY_DAILY))
