"""The daily as a habit: its links, its kept result, what is shared, and the calendar."""

import pytest

from tessel.api import solve
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.records.month import Mark, mark_of, month
from tessel.core.extras.session.intents import Begin, Import, InstallFound, ParFound, PlayDaily
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.session.showing import ringed_direction
from tessel.core.extras.text import records_page, screen
from tessel.core.extras.text.today import streak_figures, today_status
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import Solution, read_runs
from tessel.core.session.intents import Command
from tessel.core.session.showing import is_card_up
from tessel.core.session.state import Install
from tessel.core.text.screen import offer_detail, offer_line
from tests.support import MENU, NEARLY, NOON, earned, export_of, refused
from tests.web.device import Device

TODAY = NOON.day
HOUR = 3600
SHORT_DAILY = Begin(Deal(NEARLY, Kind.DAILY, TODAY))


@pytest.fixture(autouse=True)
def short_dailies(request, monkeypatch):
    """Par for a real daily takes seconds to find, so here each is a few moves from solved."""
    if "real_deal" not in request.node.name:
        monkeypatch.setattr("tessel.core.puzzle.daily._MOVES", 10)


@pytest.fixture
def friend():
    device = Device()
    yield device
    device.close()


def follow(device, link):
    return device.open(*read_link(link[link.index("#") :], device.now().day))


def finish(tab, seconds=0):
    moves = "".join(way * length for way, length in read_runs(solve(tab.game.board).moves))
    return tab.do(moves[0]).think(seconds).do(moves[1:], then=2)


def shared(tab):
    return tab.share().sharing.shared[-1]


def aside(tab):
    return verdict(tab.session, tab.session.mode)


def offered(tab):
    return offer_line(tab.session), offer_detail(tab.session)


def next_day(tab, days=1):
    tab.close()
    tab.device.wait(days * 24 * HOUR)
    return tab.device.open()


def with_days(device, *days):
    device.store(earned(days=dict.fromkeys(days, TODAY.zone)))
    return device


def test_a_shared_daily_spoils_nothing_and_starts_the_friends_streak(device, friend):
    tab = finish(with_days(device, 20810, 20811).open(Command.DAILY), seconds=80)
    line, link = shared(tab)
    assert line.splitlines() == [
        "Tessel daily, 25 Dec",
        "Solved in 1:20, 10 moves, shortest 10, streak 3.",
        "Tiles: 14 quick, 0 steady, 1 slow.",
        *("🔴🟩🟩🟩", "🟩🟩🟩🟩", "🟩🟩🟩🟩", "🟩🟩🟩⬛"),
    ]
    assert link == "https://t.test/#daily=2026-12-25&time=80&moves=10"

    theirs = follow(friend, link)
    assert theirs.game.deal == daily_deal(TODAY)._replace(target=Target(80, 10))
    assert screen.best_figure(theirs.session) == "1:20"
    assert aside(finish(theirs, seconds=70)) == "Daily streak: 1 day. You won by 0:10."
    assert [*theirs.session.records.days] == [TODAY.number]
    assert theirs.session.records.seconds["4-full"] == 70


def test_a_hinted_result_is_marked_in_the_line_the_link_and_for_the_friend(device, friend):
    line, link = shared(finish(device.open(Command.DAILY).do(Command.HINT)))
    assert ("with hints" in line, link.endswith("&hinted")) == (True, True)
    theirs = follow(friend, link)
    assert screen.note(theirs.session) == "Beat *0:00 and 10 moves*, set with hints"
    assert aside(finish(theirs)) == "Daily streak: 1 day. It is a tie."
    assert "hinted" not in shared(theirs)[1]


def test_a_restarted_daily_is_shared_as_a_second_try(device):
    tab = device.open(Command.DAILY)
    tab.do(ringed_direction(tab.session), Command.RESTART)
    line = shared(finish(tab.reload(), seconds=3))[0]
    assert "Solved in 0:03, 10 moves, shortest 10, second try, streak 1." in line
    assert shared(device.open(Command.DAILY))[0] == line


def test_an_old_board_link_that_holds_todays_real_deal_is_the_daily():
    link = f"#board={','.join(map(str, daily_deal(TODAY).board))}&picture=16&time=80&moves=96"
    assert read_link(link, TODAY)[0] == Begin(daily_deal(TODAY)._replace(target=Target(80, 96)), 16)
    assert read_link(link, Day(TODAY.number + 1))[0].deal.kind is Kind.CUSTOM


@pytest.mark.parametrize(
    ("date", "day"), [("2026-12-24", 20811), ("2026-12-26", 20813), ("2026-12-25.", 20812)]
)
def test_a_dated_link_opens_that_dates_puzzle(date, day):
    assert read_link(f"#daily={date}", TODAY)[0].deal == daily_deal(Day(day, TODAY.zone))


@pytest.mark.parametrize(
    ("date", "cause"),
    [("2026-12-27", "not out yet"), ("2026-02-30", "no daily"), ("1969-12-31", "no daily")],
)
def test_a_date_that_has_no_puzzle_yet_is_refused(date, cause):
    with refused(cause):
        read_link(f"#daily={date}", TODAY)


def test_a_dated_link_returns_to_the_daily_under_way_with_the_time_to_beat(device):
    tab = device.open(Command.DAILY)
    played = tab.do("LR").game
    tab.do(Command.SHUFFLE).close()
    game = follow(device, "#daily=2026-12-25&time=80").game
    assert (game.id, game.board, game.deal.target.seconds) == (played.id, played.board, 80)


def test_the_result_is_kept_all_day_with_the_time_until_the_next(device):
    tab = finish(device.open(Command.DAILY), seconds=80)
    first = shared(tab)
    assert today_status(tab.session) == "Next in 12h 0m"
    tab.do(Command.SHUFFLE).close()
    device.wait(11 * HOUR)

    tab = device.open()
    assert is_card_up(tab.session)
    assert offered(tab.do(Command.SHUFFLE)) == ("Today’s result", "streak 1")
    assert is_card_up(tab.do(Command.DAILY).session)
    assert (shared(tab), aside(tab)) == (first, "Daily streak: 1 day.")
    assert len(device.database.tables["solves"]) == 1
    device.wait(HOUR / 2)
    assert today_status(tab.session) == "Next in 30m"

    device.wait(HOUR)
    assert today_status(tab.session) == "Either puzzle keeps your streak"
    assert offered(tab.do(Command.SHUFFLE)) == ("Today’s puzzle", "streak 1")
    assert tab.do(Command.DAILY).game.deal.day.number == TODAY.number + 1


def test_the_band_promises_no_result_for_a_daily_that_was_solved_on_another_device(device):
    tab = with_days(device, 20811, 20812).open().reload()
    assert offered(tab) == ("Today’s puzzle", "streak 2")
    assert aside(finish(tab.do(Command.DAILY))).endswith("already solved sets no record.")
    assert "played again" in shared(tab)[0]


def test_a_friends_link_is_compared_with_the_result_that_is_kept(device):
    finish(device.open(Command.DAILY), seconds=80).close()
    tab = follow(device, "#daily=2026-12-25&time=90&moves=20")
    assert aside(tab) == "Daily streak: 1 day. You won by 0:10."


def test_todays_result_outlasts_a_late_solve(device):
    tab = finish(device.open(Command.DAILY), seconds=80)
    finish(tab.do(PlayDaily(20800)))
    assert (tab.reload(Command.DAILY).game.phase, tab.game.late) == (Phase.SOLVED, True)


def test_todays_result_outlasts_tomorrows_puzzle_from_a_friend_further_east(device):
    finish(device.open(Command.DAILY), seconds=80).close()
    tab = finish(follow(device, "#daily=2026-12-26"), seconds=5).reload(Command.DAILY)
    assert (tab.game.phase, tab.game.seconds) == (Phase.SOLVED, 80)
    tab.close()
    device.wait(24 * HOUR)
    assert device.open(Command.DAILY).game.seconds == 5


def test_a_past_day_is_played_from_the_calendar_marked_late_and_mends_no_streak(device):
    tab = with_days(device, 20809, 20811).open().do(MENU, PlayDaily(20810))
    assert (tab.session.sheet, screen.sub_line(tab.session)[:12]) == (None, "Daily 23 Dec")
    assert aside(finish(tab)) == "Added to your calendar."
    assert shared(tab)[0].startswith(
        "Tessel daily, 23 Dec\nSolved in 0:00, 10 moves, shortest 10, after its day."
    )

    session = tab.reload().do(MENU).session
    marks = [mark_of(session.records, set(), day, TODAY) for day in month(TODAY, 0)]
    assert marks[21:26] == [Mark.SOLVED, Mark.LATE, Mark.SOLVED, Mark.OPEN, Mark.AHEAD]
    assert streak_figures(session.records, TODAY)["longest"] == "1"
    assert (
        records_page.solve_detail(session.sheet.listing.newest[0], NOON)
        == "23 Dec · 4×4 daily · late"
    )


@pytest.mark.parametrize(("days_later", "late"), [(1, False), (3, True)])
def test_a_daily_that_was_left_has_the_next_day_to_end_in(device, days_later, late):
    device.open(SHORT_DAILY).do("L").close()
    device.wait(days_later * 24 * HOUR)
    records = device.open().do(Command.RESUME, "LL").session.records
    assert (TODAY.number in records.late_days, TODAY.number in records.days) == (late, not late)


@pytest.mark.parametrize(
    ("back", "length", "weekday"), [(0, 31, 1), (1, 30, 6), (10, 28, 6), (34, 29, 3)]
)
def test_a_month_has_its_own_days_and_begins_on_its_own_weekday(back, length, weekday):
    days = [*month(TODAY, back).values()]
    assert [day.day for day in days] == [*range(1, length + 1)]
    assert days[0].weekday() == weekday


def test_thirty_days_in_a_row_give_thirty_pictures_and_the_right_streak(device):
    tab, pictures, verdicts = next_day(device.open(), 7), set(), []
    for day in range(1, 31):
        pictures.add(finish(tab.do(Command.DAILY)).game.picture)
        assert f"streak {day}." in shared(tab)[0]
        verdicts.append(aside(tab).removesuffix(" Level with your recent dailies."))
        tab = next_day(tab)
        assert offered(tab.do(Command.SHUFFLE)) == ("Today’s puzzle", f"streak {day}")
    assert len(pictures) == 30
    assert {day: words for day, words in enumerate(verdicts, 1) if "streak: " not in words} == {
        7: "Seven days running. A good week. You earned a rest day.",
        30: "Thirty days: a month of pictures.",
    }
    today = tab.session.now.day
    marks = [mark_of(tab.session.records, set(), day, today) for day in month(today, 0)]
    assert marks == [Mark.SOLVED] * 30 + [Mark.OPEN]


@pytest.mark.parametrize(
    ("days", "words"),
    [(2, "Daily streak: 3 days."), (3, "4 days: your longest streak yet."), (4, "Daily streak: 5")],
)
def test_the_longest_streak_is_marked_on_the_day_that_it_passes_the_last(device, days, words):
    with_days(device, 20700, 20701, 20702, *range(TODAY.number - days, TODAY.number))
    assert aside(finish(device.open(Command.DAILY))).startswith(words)


def test_a_daily_is_compared_with_the_middle_of_the_recent_ones_without_hints(device):
    tab, said = device.open(), []
    for seconds, first in ((60, ()), (80, ()), (5, [Command.HINT]), (65, ()), (40, ())):
        said.append(aside(finish(tab.do(Command.DAILY, *first), seconds)).partition(". ")[2])
        tab = next_day(tab)
    assert said == [
        "",
        "0:20 longer than recent dailies.",
        "Hints set no record.",
        "0:05 quicker than recent dailies.",
        "Quickest of your recent dailies.",
    ]


def test_an_imported_daily_shows_its_result(device, friend):
    tab = finish(device.open(Command.DAILY), seconds=80)
    theirs = friend.open().do(MENU)
    theirs.do(Import(export_of(tab.session.records.dailies)))
    assert is_card_up(theirs.reload(Command.DAILY).session)
    assert shared(friend.open(Command.DAILY)) == shared(tab)


def test_a_daily_of_an_earlier_year_has_its_year(device):
    tab = finish(device.open(PlayDaily(20400)))
    assert screen.sub_line(tab.session).startswith("Daily 8 Nov 2025 ·")
    assert shared(tab)[0].startswith("Tessel daily, 8 Nov 2025\n")


def test_today_is_offered_over_a_game_that_was_left_on_an_earlier_day(device):
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL))).do("L").reload()
    assert offered(tab) == ("", "")
    tab = next_day(tab)
    assert (tab.game.phase, offered(tab)) == (Phase.PAUSED, ("Today’s puzzle", "Winter Fox"))
    assert offered(tab.do(Command.RESUME, "L", Command.TOGGLE_PAUSE)) == ("", "")


@pytest.mark.parametrize(
    ("way", "prompts", "pages"),
    [(Install.BY_PROMPT, 1, None), (Install.BY_HAND, 0, (MenuPage.INSTALL,))],
)
def test_the_home_screen_is_offered_once_on_a_later_day(device, way, prompts, pages):
    tab = finish(device.open(Command.DAILY)).reload()
    assert tab.do(InstallFound(way)).notice is None
    tab = next_day(tab).do(InstallFound(way))
    assert tab.notice == "Keep your streak safe: put Tessel on your home screen."
    sheet = tab.do(*[tab.session.notice.answer] * 2).session.sheet
    assert (tab.home_screen.prompts, sheet and sheet.pages) == (prompts, pages)
    assert next_day(tab).do(InstallFound(way)).notice is None


def test_a_result_that_is_shown_again_keeps_its_par_while_the_search_starts_afresh(device):
    tab = finish(device.open(Command.DAILY))
    line, worse = shared(tab)[0], ParFound(tab.game.deal.board, Solution("LR" * 9))
    assert shared(tab.reload(Command.DAILY).do(worse))[0] == line
