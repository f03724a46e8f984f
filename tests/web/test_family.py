"""A family's days: opening on today, names, the table, and what travels in a file."""

import json
from contextlib import ExitStack, closing

import pytest

from tessel.core.extras.journey.minis import mini_way
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.friends import line_key, tables
from tessel.core.extras.session.intents import (
    DeleteSolve,
    Import,
    Named,
    PlayMini,
    RemoveLine,
    StartPuzzle,
    StartSpeed,
)
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.extras.text import today as words
from tessel.core.extras.text.unclocked import card
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Kind
from tessel.core.session.intents import Command
from tessel.core.text.screen import offer_line
from tests.support import ANSWER, MENU, NOON, any_push, fixture, way_home
from tests.web.device import Device, Tab

DAY_MS, TODAY = 86_400_000, NOON.day.number


@pytest.fixture(autouse=True)
def short_dailies(monkeypatch):
    """Par for a real daily takes seconds to find."""
    monkeypatch.setattr("tessel.core.puzzle.daily._MOVES", 10)


def follow(device, link):
    return device.open(*read_link(link[link.index("#") :], device.now().day))


def finish(tab, seconds=0):
    deal = tab.session.shown.deal
    if deal.kind is Kind.MINI:
        return tab.do(mini_way(deal.day).removeprefix(tab.session.shown.history))
    first, *rest = way_home(tab.session.board)
    return tab.do(first).think(seconds).do("".join(rest), then=2)


def sleep_for(device, days):
    device.began = device.began._replace(ms=device.began.ms + days * DAY_MS)


def on_screen(tab):
    deal = tab.session.shown.deal
    return deal.kind, deal.day and deal.day.number - TODAY


def table(tab, day=TODAY):
    lines = tables(tab.session).get(day, [])
    return [
        (words.who(line, own), words.line_detail(line), words.line_result(line))
        for line, own in lines
    ]


def test_three_players_in_three_zones_trade_links_for_a_fortnight():
    """They play at one moment, when it is already tomorrow in Auckland. Each misses a day."""
    zones, missed = {"Aroha": 780, "Gran": 0, "明": -480}, {"Aroha": 3, "Gran": 8, "明": 10}
    streaks = {
        "Aroha": [1, 2, 3, 3, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        "Gran": [1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 10, 11, 12, 13],
        "明": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 12, 13],
    }
    results = {}
    with ExitStack() as stack:
        devices = {name: stack.enter_context(closing(Device())) for name in zones}
        for days in range(14):
            links = []
            for name, device in devices.items():
                device.began = Moment(NOON.ms + 7 * 3_600_000 + days * DAY_MS, zones[name])
                if days == missed[name]:
                    continue
                kind, today = Kind.MINI if name == "Gran" else Kind.DAILY, device.now().day.number
                tab = device.open() if days else follow(device, f"#{kind}")
                assert on_screen(tab) == (kind, today - TODAY)
                seconds = 3 if name == "明" else 5
                links.append(finish(tab, seconds).share(name=name).sharing.shared[-1][1])
                result = ("Mini", "3 stars") if kind is Kind.MINI else ("4×4", f"0:0{seconds}")
                results.setdefault(today, {})[name] = result
                tab.close()
            for name, device in devices.items():
                for link in links * 2:
                    follow(device, link).close()
                tab, today = device.open().do(MENU), device.now().day
                assert words.streak_figures(tab.session.records, today)["streak"] == str(
                    streaks[name][days]
                )
                expected = {
                    day: [
                        ("You" if who == name else who, *solved[who])
                        for who in ("Gran", "明", "Aroha")
                        if who in solved
                    ]
                    for day, solved in results.items()
                    if day > today.number - 7 and solved.keys() - {name}
                }
                assert {day: table(tab, day) for day in tables(tab.session)} == expected
                tab.close()


@pytest.mark.parametrize(
    ("played", "days", "shown"),
    [
        ([Command.MINI], 1, (Kind.MINI, 1)),
        ([Command.MINI, Command.DAILY], 7, (Kind.DAILY, 7)),
        ([Command.DAILY, Command.MINI], 2, (Kind.MINI, 2)),
        ([PlayMini(TODAY - 90)], 1, (Kind.MINI, 1)),
        ([Command.MINI, Command.SHUFFLE], 8, (Kind.FULL, None)),
    ],
)
@pytest.mark.parametrize("how", ["a new tab", "a reload", "waking"])
def test_it_opens_on_todays_of_the_kind_last_played(device, played, days, shown, how):
    tab = device.open()
    for intent in played:
        tab = tab.do(intent) if intent is Command.SHUFFLE else finish(tab.do(intent))
    sleep_for(tab.sleep().device, days)
    tab = {"a new tab": device.open, "a reload": tab.reload, "waking": tab.wake}[how]()
    assert on_screen(tab) == shown
    assert not tab.session.shown.started


@pytest.mark.parametrize(
    "begin", [Command.SHUFFLE, PlayMini(TODAY - 1), StartPuzzle(20), StartSpeed()]
)
@pytest.mark.parametrize("how", [Tab.reload, Tab.wake])
def test_nothing_under_way_gives_way_to_it(device, begin, how):
    tab = finish(device.open(Command.MINI)).do(begin)
    board = tab.do(any_push(tab.session.shown)).session.board
    sleep_for(tab.sleep().device, 1)
    assert how(tab).session.board == board


def test_a_reload_keeps_a_new_deal_a_link_comes_first_and_midnight_moves_nothing(device):
    tab = finish(device.open(Command.MINI)).do(Command.SHUFFLE)
    deal = tab.game.deal
    tab = tab.reload()
    assert tab.session.shown.deal == deal
    assert offer_line(tab.session) == "Today’s result"
    device.wait(13 * 3600)
    assert (tab.session.shown.deal, offer_line(tab.session)) == (deal, "Today’s Mini")
    assert on_screen(follow(device, "#size=3")) == (Kind.FULL, None)


def test_share_asks_for_a_name_once_even_if_it_is_not_given(device):
    tab = finish(device.open(Command.MINI)).do(Command.SHARE)
    assert (page_of(tab.session), tab.sharing.shared) == (MenuPage.NAME, [])
    tab = tab.do(Command.BACK).reload().do(Command.SHARE, Named("Ana María"), Command.SHARE)
    assert [link.partition("#")[2] for _, link in tab.sharing.shared] == [
        "mini=2026-12-25&stars=3",
        "mini=2026-12-25&from=Ana+Mar%C3%ADa&stars=3",
    ]


def test_a_link_after_ones_own_solve_joins_the_table_and_a_friend_keeps_their_best(device):
    finish(finish(device.open(Command.MINI)).do(Command.MOVE_ON, Command.DAILY), 9).close()
    for link in (
        "#mini&from=ana&stars=1&hinted",
        "#mini&from=Ana&stars=2",
        "#mini&from=Ana&stars=1",
    ):
        tab = follow(device, link)
    assert (
        card(tab.session, tab.session.mode, tab.session.mode.purpose)
        == "Daily streak: 1 day. Ana: 2\xa0stars."
    )
    follow(device, "#daily&time=4&moves=20&hinted")
    assert table(tab) == [
        ("You", "Mini", "3 stars"),
        ("Ana", "Mini", "2 stars"),
        ("You", "4×4", "0:09"),
        ("A friend", "4×4 · with hints", "0:04"),
    ]


def test_a_day_holds_fifty_names_and_a_line_can_be_removed_and_taken_back(device):
    tab = device.open()
    for number in range(51):
        tab.do(*read_link(f"#mini&from=N{number}&stars=2", NOON.day), then=0)
    assert (len(table(tab)), tab.notice) == (
        50,
        "That day’s table is full at 50 names, so this one is not on it.",
    )
    assert len(table(tab.do(*read_link("#daily&from=N7&time=50", NOON.day)))) == 51
    first = tab.session.loaded.table[0]
    tab.do(MENU, RemoveLine(line_key(first)))
    assert first not in device.open().session.loaded.table
    assert first in tab.do(ANSWER).reload().session.loaded.table


def test_tabs_lose_none_of_each_others_lines_and_full_storage_loses_none_on_screen(device):
    asleep = device.open().sleep()
    follow(device, "#mini&from=A&stars=1")
    asleep.do(*read_link("#mini&from=B&stars=1", NOON.day))
    device.storage.full = True
    tab = follow(device, "#mini&from=C&stars=1").wake()
    assert [name for name, *_ in table(tab)] == ["A", "B", "C"]


def test_a_wrong_clock_clears_no_table_and_a_new_week_does(device):
    follow(device, "#mini&from=A&stars=1").close()
    sleep_for(device, 400)
    assert tables(device.open().session) == {}
    sleep_for(device, -400)
    assert len(table(device.open())) == 1
    sleep_for(device, 7)
    follow(device, "#mini&from=B&stars=1")
    assert [line["name"] for line in json.loads(device.storage["tessel.friends"])["lines"]] == ["B"]


def test_minis_and_the_streak_travel_in_a_file_and_go_with_a_deleted_result(device):
    for _ in range(8):
        finish(device.open(Command.MINI)).close()
        sleep_for(device, 1)
    sender = finish(device.open(PlayMini(TODAY - 5))).do(MENU, Command.EXPORT)
    with closing(Device()) as other:
        other.began = device.now()
        tab = other.open().do(Import(sender.files.saved["tessel-records.json"])).reload().do(MENU)
        assert tab.session.records == sender.session.records
        assert words.rest_days(tab.session.records, other.now().day).startswith(
            "You have 1 rest day."
        )
        tab.do(DeleteSolve(tab.session.sheet.listing.newest[1].key))
        assert [*tab.session.records.streak_days] == [*range(TODAY, TODAY + 7)]


def test_the_first_version_of_a_table_a_name_and_a_mini_opens_whole(device):
    stored = fixture("family-1.json")
    device.store(stored["local"])
    tab = device.open_tab_with(stored["session"])
    assert (on_screen(tab), tab.session.shown.moves) == ((Kind.MINI, -1), 1)
    assert (tab.session.settings.name, tab.game.deal.target.name) == ("Gran", "Ana")
    assert table(tab) == [
        ("You", "Mini", "3 stars"),
        ("明", "Mini", "2 stars"),
        ("Ana", "4×4", "1:20"),
    ]
