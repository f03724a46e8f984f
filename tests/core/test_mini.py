"""The Mini: which puzzle a date has, how it is played, and the streak that it shares."""

from datetime import date, timedelta
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.journey.minis import mini_deal, mini_way
from tessel.core.extras.notation.links import read_entry, read_link
from tessel.core.extras.session import unclocked
from tessel.core.extras.session.intents import PlayDay, PlayMini
from tessel.core.extras.session.showing import ringed_direction
from tessel.core.extras.text.challenge import challenge
from tessel.core.extras.text.unclocked import card, move_on_label, stars_on_screen
from tessel.core.puzzle.daily import daily_picture
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.records.bests import Records
from tessel.core.records.dailies import streaks
from tessel.core.session.intents import Command
from tessel.core.session.offers import offers_menu
from tessel.core.text.screen import offer_line
from tests.support import MIXED, NOON, PRACTISED, after, any_push, refused, session_on

TODAY = NOON.day
MONDAY = (date(2027, 3, 1) - date(1970, 1, 1)).days
YEAR = [Day(MONDAY + later) for later in range(371)]
OPENED, WAY = after(session_on(MIXED), Command.MINI), mini_way(TODAY)
THERE_AND_BACK = WAY[0] + OPPOSITE[WAY[0]]


def later(days):
    return NOON._replace(ms=NOON.ms + timedelta(days) // timedelta(milliseconds=1))


def test_a_date_never_changes_its_mini():
    assert crc32(bytes(tile for day in YEAR for tile in mini_deal(day).board)) == 3984986323
    assert mini_deal(Day(MONDAY, -720)).board == mini_deal(Day(MONDAY, 840)).board


@given(st.integers(0, 99_000))
def test_no_board_repeats_within_a_year(first):
    assert len({mini_way(Day(first + on)) for on in range(367)}) == 367


@pytest.mark.parametrize(
    ("inputs", "stars", "shared"),
    [
        ([WAY], 3, "⭐⭐⭐ · streak 1"),
        ([THERE_AND_BACK, WAY], 2, "⭐⭐ · streak 1"),
        ([Command.HINT, WAY], 1, "⭐ · with hints · streak 1"),
        ([Command.HINT, WAY, Command.START_AGAIN, WAY], 3, "⭐⭐⭐ · streak 1"),
        ([WAY, Command.START_AGAIN, THERE_AND_BACK * 4, WAY], 1, "⭐⭐⭐ · streak 1"),
    ],
)
def test_it_earns_stars_and_shares_its_best_in_two_lines(inputs, stars, shared):
    won = after(OPENED, *inputs)
    assert (won.shown.picture, stars_on_screen(won, won.mode)) == (daily_picture(TODAY), stars)
    line, link, _ = challenge(won, "")
    assert line == f"Tessel Mini, 25 Dec\n{shared}"
    assert link.startswith(f"#mini=2026-12-25&stars={shared.count('⭐')}")
    assert (won.records.seconds, won.records.moves, won.game) == ({}, {}, OPENED.game)
    assert unclocked.buttons(won.mode)[0] == "share"


@given(st.sampled_from(YEAR), st.text("UDLR", max_size=40))
def test_wherever_a_player_has_wandered_the_hint_leads_home(day, wandering):
    session = after(session_on(MIXED), PlayMini(day.number), wandering, Command.HINT)
    for _ in range(120):
        session = after(session, ringed_direction(session) or "")
    assert session.mode.met


@pytest.mark.parametrize(
    ("begun", "ended", "is_in_time"), [(0, 0, True), (0, 1, True), (0, 2, False), (1, 1, False)]
)
def test_one_begun_on_its_date_has_the_next_day_even_for_a_retry(begun, ended, is_in_time):
    session = after(OPENED, any_push(OPENED.shown), now=later(begun))
    records = after(session, Command.START_AGAIN, WAY, now=later(ended)).records
    assert (TODAY.number in records.streak_days, records.has_solved(TODAY.number, Kind.MINI)) == (
        is_in_time,
        True,
    )
    assert not records.has_solved(TODAY.number)


def test_a_solved_one_opens_on_its_result_and_files_nothing_more():
    won = after(OPENED, THERE_AND_BACK, WAY, Command.LEAVE)
    again = after(won, PlayDay(TODAY.number))
    assert (again.mode.met, again.shown.moves, again.ledger) == (True, len(WAY) + 2, won.ledger)


@pytest.mark.parametrize(
    ("records", "label", "kind"),
    [
        (Records(), "Journey", Kind.CUSTOM),
        (PRACTISED, "The 4×4", Kind.DAILY),
        (Records(days={TODAY.number - 3: 0}), "The 4×4", Kind.DAILY),
        (PRACTISED._replace(days={TODAY.number: 0}), "Journey", Kind.CUSTOM),
    ],
)
def test_the_next_step_is_the_other_puzzle_or_the_journey(records, label, kind):
    won = after(session_on(MIXED, records=records), Command.MINI, WAY)
    assert (move_on_label(won, won.mode), after(won, Command.MOVE_ON).shown.deal.kind) == (
        label,
        kind,
    )


def test_after_yesterdays_from_a_friend_further_west_comes_todays():
    won = after(session_on(MIXED), PlayMini(TODAY.number - 1), mini_way(Day(TODAY.number - 1)))
    assert (move_on_label(won, won.mode), after(won, Command.MOVE_ON).shown.deal) == (
        "Today",
        mini_deal(TODAY),
    )


def test_a_newcomer_who_backs_out_of_it_has_the_menu_and_the_way_back():
    left = after(OPENED, Command.BACK)
    assert (offers_menu(left), offer_line(left)) == (True, "Today’s Mini")


@pytest.mark.parametrize(
    ("days_ago", "words"),
    [
        (range(1, 14), "Daily streak: 14 days. You earned a rest day."),
        (range(1, 21), "Daily streak: 21 days."),
        (range(2, 9), "Daily streak: 8 days. A rest day kept it going."),
    ],
)
def test_its_card_tells_of_a_rest_day(days_ago, words):
    records = Records(days={TODAY.number - ago: 0 for ago in days_ago})
    won = after(session_on(MIXED, records=records), Command.MINI, WAY)
    assert card(won, won.mode, won.mode.purpose) == words


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("#mini", 20812),
        ("#MINI=today”.", 20812),
        ("Try https://t.test/#mini=2026-12-26?utm_source=x", 20813),
    ],
)
def test_links(text, day):
    assert read_entry(text, TODAY)[1:] == [PlayMini(day)]


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#mini=2026-12-27", "not out yet"),
        ("#mini=2026-02-30", "no daily puzzle for 2026-02-30"),
        ("#mini=soon", "not a date"),
        ("#mini&daily", "more than one puzzle"),
        ("#mini&size=4", "size 4"),
        ("#mini&stars=4", "from 1 to 3"),
        (f"#mini&stars=3&from={'x' * 25}", "up to 24 characters"),
    ],
)
def test_bad_links(fragment, cause):
    with refused(cause):
        read_link(fragment, TODAY)


def played(calendar):
    """Its last mark is today. An x is a day that was solved."""
    days = {at: 0 for at, mark in enumerate(calendar) if mark == "x"}
    return streaks(days, Day(len(calendar) - 1))


@pytest.mark.parametrize(
    ("calendar", "current", "longest", "rests"),
    [
        ("xxxxxx.x", 1, 6, 0),
        ("xxxxxxx.", 7, 7, 1),
        ("xxxxxxx..", 7, 7, 0),
        ("xxxxxxx.x", 8, 8, 0),
        ("xxxxxxx...", 0, 7, 0),
        ("xxxxxxx.x.x", 1, 8, 0),
        ("x" * 21 + "..x", 22, 22, 0),
        ("x" * 21 + "...x", 1, 21, 0),
        ("xxxxxxx.xxxxxxx", 14, 14, 1),
    ],
)
def test_rest_days(calendar, current, longest, rests):
    assert played(calendar)[:3] == (current, longest, rests)


@given(st.lists(st.sampled_from(["x", "xxxxxxx", "."]), max_size=30).map("".join))
def test_streaks_are_as_if_counted_each_night_and_never_shorter_than_without_rest(calendar):
    length = longest = rests = 0
    for mark in calendar:
        if mark == "x":
            length += 1
            longest, rests = max(longest, length), min(2, rests + (length % 7 == 0))
        else:
            length, rests = (length, rests - 1) if rests else (0, 0)
    found, unbroken = played(calendar + "."), [*map(len, calendar.split("."))]
    assert found[:3] == (length, longest, rests)
    assert (found.current >= unbroken[-1], found.longest >= max(unbroken)) == (True, True)
