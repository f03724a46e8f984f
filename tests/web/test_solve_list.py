"""Records, deleting a solve, Import and Export, and whether what they say is true."""

import csv
import json

import pytest

from tessel.core.extras.session.intents import (
    Begin,
    ChooseTrack,
    DeleteSolve,
    Import,
    ParFound,
    ReviewSolve,
)
from tessel.core.extras.session.modes import Track
from tessel.core.extras.text import records_page, screen
from tessel.core.extras.text.today import puzzle_detail
from tessel.core.extras.text.verdict import verdict
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind, Target, custom_deal
from tessel.core.puzzle.runs import Solution
from tessel.core.records.bests import Records
from tessel.core.records.summary import summarised
from tessel.core.session.intents import Command
from tessel.core.session.state import SolvesLoading
from tessel.core.stored.solve import SOLVE
from tessel.core.text.screen import result_tag
from tessel.web.extras.effects import importing, solve_saving
from tessel.web.extras.ports import Handover
from tests.support import ANSWER, MENU, NEARLY, NOON, earned, export_of, many_solves, saved

SOLVES = many_solves(900)


def records_of(solves):
    return summarised(solves).records


def holding(device, solves):
    device.database.hold(solves)
    return device.open().do(MENU)


def figures(tab):
    return records_page.figures(tab.session, 4, Kind.FULL)


def exported(tab):
    return tab.do(Command.EXPORT).files.saved.pop("tessel-records.json")


def test_whatever_export_writes_import_reads_and_twice_changes_nothing(device):
    tab = device.open().do(MENU, Import(export_of(SOLVES[::2])), Import(export_of(SOLVES)))
    assert (tab.notice, figures(tab)["solves"]) == ("Imported 450 new results.", "900")
    file = exported(tab)
    assert (tab.notice, file) == ("Exported your bests and 900 results.", export_of(SOLVES))
    assert tab.do(Import(file)).notice == "Everything in that file is already here."
    assert {"Importing…", "Exporting…"} <= set(tab.assistive.heard)


def test_the_solves_are_read_once_and_then_only_the_newest(device):
    first = figures(holding(device, SOLVES[:-9]))
    device.tabs[0].close()
    device.database.rows_read = 0
    tab = holding(device, SOLVES)
    assert (first["solves"], figures(tab)["solves"]) == ("891", "900")
    assert device.database.rows_read < 125
    del device.database.tables["head"]["checkpoint"]
    assert figures(holding(device, [])) == figures(tab)


def test_nothing_is_counted_as_0_while_it_is_being_read_or_cannot_be(device):
    tab = holding(device, SOLVES[:3])
    assert (
        records_page.figures(tab.session.with_loaded(reading=SolvesLoading()), 4, Kind.FULL)[
            "solves"
        ]
        == "…"
    )
    device.database.readable = False
    tab.do(Command.CLOSE_MENU, MENU)
    assert figures(tab)["solves"] == "?"
    assert "cannot be read" in records_page.reading_line(tab.session.loaded.reading)
    assert tab.do(Command.EXPORT).notice == "Nothing was exported. Your results cannot be read."
    assert tab.files.saved == {}


def test_an_import_that_fills_storage_says_how_far_it_got(device):
    tab = device.open().do(MENU)
    device.database.room = 0
    assert tab.do(Import(export_of(SOLVES))).notice.startswith("Nothing was imported. Storage")
    assert tab.session.records == Records()
    device.database.room = 850
    assert tab.do(Import(export_of(SOLVES))).notice.startswith("Storage filled up after 800 of 900")
    assert figures(tab)["solves"] == "800"


def test_a_file_that_is_damaged_near_its_end_stores_nothing(device):
    tab = device.open().do(MENU, Import(export_of(SOLVES)[:-30]))
    assert tab.notice.startswith("Nothing was imported. The file is not whole JSON")
    assert device.database.tables["solves"] == {}


def test_a_file_that_is_too_large_is_refused_unread(device):
    tab = device.open().do(MENU)
    tab.files.size, tab.files.read = lambda _: 250_000_001, None
    assert tab.do(Import(b"")).notice.endswith("The file is over the limit of 250 MB.")


def test_a_solve_that_a_file_lists_twice_is_imported_once(device):
    tab = device.open().do(MENU, Import(export_of(SOLVES[:2] * 2)))
    assert tab.notice == "Imported 2 new results."


def test_at_the_limit_an_import_is_refused_and_a_new_solve_counts_only_for_bests(
    device, monkeypatch
):
    for module in (importing, solve_saving):
        monkeypatch.setattr(module, "MOST_SOLVES", 10)
    tab = holding(device, SOLVES[:10]).do(Import(export_of(SOLVES[:11])))
    assert tab.notice == "Nothing was imported. That would be over the limit of 10 results."
    tab.do(Begin(Deal(NEARLY, Kind.FULL)), "LLL")
    assert (tab.notice[:16], tab.session.records.seconds["4-full"]) == ("The list is full", 0)
    assert len(device.database.tables["solves"]) == 10


@pytest.mark.parametrize("ours", [0, 1], ids=["ours was first", "theirs was first"])
def test_one_dates_daily_from_two_devices_counts_once(device, ours):
    deal = SOLVES[0].deal._replace(kind=Kind.DAILY, day=Day(20800))
    both = [SOLVES[0]._replace(deal=deal, ms=90_000), SOLVES[1]._replace(deal=deal, ms=20_000)]
    tab = holding(device, [both[ours]]).do(Import(export_of([both[1 - ours]])))
    assert (figures(tab)["solves"], figures(tab)["best"]) == ("1", "1:30")
    listed = [
        records_page.solve_detail(solve, tab.session.now)
        for solve in tab.session.sheet.listing.newest
    ]
    assert listed == ["13 Dec · 4×4 daily · no record", "13 Dec · 4×4 daily"]
    rows = csv.DictReader(
        tab.do(Command.EXPORT_CSV).files.saved["tessel-solves.csv"].decode().splitlines()
    )
    assert [row["ranked"] for row in rows] == ["1", "0"]


@pytest.mark.parametrize(("old", "new"), [(" ", "1 "), ("77", "78"), ("]", "")])
def test_a_checkpoint_that_is_damaged_is_worked_out_again(device, old, new):
    whole, head = (
        holding(device, SOLVES[:109]).session.ledger.summary,
        device.database.tables["head"],
    )
    assert old in head["checkpoint"]
    head["checkpoint"] = head["checkpoint"].replace(old, new)
    assert holding(device, []).session.ledger.summary == whole


def test_a_solve_that_is_shorter_than_its_par_is_not_counted(device):
    impossible = SOLVES[1]._replace(moves=2, ms=1000, par=52)
    tab = holding(device, SOLVES[:1]).do(Import(export_of([impossible])))
    assert (figures(tab)["fewest"], figures(tab)["solves"]) == (str(SOLVES[0].moves), "1")


def test_any_solve_can_be_deleted_the_bests_follow_in_every_tab_and_it_can_be_taken_back(device):
    best = SOLVES[2]._replace(ms=9000, moves=60)
    tab = holding(device, [*SOLVES[:2], best, *SOLVES[3:20]])
    before, other = figures(tab), device.open().sleep()
    tab.do(Command.LIST_MORE, DeleteSolve(best.key))
    rest = records_of([*SOLVES[:2], *SOLVES[3:20]])
    assert (tab.notice, figures(tab)["solves"]) == ("Result deleted.", "19")
    other.do(Begin(Deal((1, 2, 3, 4, 5, 6, 7, 0, 8), Kind.CUSTOM)), "L").wake()
    for session in (tab.session, other.session):
        assert (session.records.seconds, session.records.moves) == (rest.seconds, rest.moves)
    assert figures(tab.do(ANSWER)) == before


def test_deleting_a_listed_solve_reads_only_the_newest_again(device):
    solves = many_solves(2000)
    tab = holding(device, solves)
    device.database.rows_read = 0
    after = figures(tab.do(DeleteSolve(solves[-5].key)))
    assert after["solves"] == "1,999"
    assert device.database.rows_read < 125
    del device.database.tables["head"]["checkpoint"]
    assert figures(holding(device, [])) == after


def test_deleting_a_solve_that_the_cache_has_counted_corrects_the_figures(device):
    tab = holding(device, SOLVES[:104]).do(*[Command.LIST_MORE] * 4, DeleteSolve(SOLVES[1].key))
    assert tab.session.ledger.summary == summarised([SOLVES[0], *SOLVES[2:104]])


def test_a_solve_that_the_database_refuses_is_still_listed_exported_and_filed_later(device):
    device.store(saved(NEARLY))
    device.database.room = 0
    tab = device.open().do("LLL").reload().do(MENU)
    assert (figures(tab)["solves"], len(json.loads(exported(tab))["solves"])) == ("1", 1)
    device.database.room = 9
    device.wait(60)
    assert [SOLVE.read(row).par for row in device.database.tables["solves"].values()] == [3]


def test_an_export_by_share_sheet_succeeds_only_when_the_sheet_says_so(device):
    tab = holding(device, SOLVES[:2])
    tab.files.answer = Handover.NEEDS_A_PRESS
    assert tab.do(Command.EXPORT).notice == "Your file is ready."
    tab.files.answer = Handover.DONE
    assert tab.do(ANSWER).notice == "Exported your bests and 2 results."
    tab.files.answer = Handover.DECLINED
    assert tab.do(Command.EXPORT).notice == "Nothing was exported."


def test_a_repeat_and_the_best_averages_are_remembered_by_the_cache(device):
    speed = [solve._replace(deal=solve.deal._replace(kind=Kind.SPEED)) for solve in SOLVES[:60]]
    speed[1:3] = [solve._replace(game_id="twice") for solve in speed[1:3]]
    counted = holding(device, speed).session.ledger.summary
    assert (counted.repeats, len(counted.records.speed_ms)) == ({speed[2].key}, 4)
    assert holding(device, []).session.ledger.summary == counted


DAILY = Begin(Deal(NEARLY, Kind.DAILY, NOON.day))
LOST = "This browser cleared your results and any photo. Your bests are kept."


def solved_in(tab, seconds, deal=None):
    return tab.do(deal or Begin(Deal(NEARLY, Kind.FULL)), "L").think(seconds).do("LL")


def test_a_recount_shows_its_progress_and_carries_on_where_a_closed_page_left_it(device):
    device.database.hold(many_solves(4100))
    device.writes_for_the_next_tab = 4  # Two bookmarks, and two checkpoints.
    device.open().close()
    device.database.rows_read, device.database.write_seconds = 0, 1
    tab, lines = device.open(), []
    while tab.session.loaded.reading:
        lines.append(records_page.reading_line(tab.session.loaded.reading))
        device.wait(1)
    assert lines[:3] == ["", "Reading your results… 71%", "Reading your results… 96%"]
    assert (figures(tab)["solves"], device.database.rows_read < 2400) == ("4,100", True)


def test_solves_deleted_in_a_row_are_all_taken_back_to_their_places(device):
    tab = holding(device, SOLVES[:9]).do(DeleteSolve(SOLVES[8].key), DeleteSolve(SOLVES[6].key))
    assert (tab.notice, figures(tab)["solves"]) == ("2 results deleted.", "7")
    tab.do(ANSWER)
    assert device.database.solves == SOLVES[:9]


@pytest.mark.parametrize("browser_too", [False, True])
def test_a_best_goes_with_its_solve_even_if_the_page_is_killed_at_once(device, browser_too):
    tab = solved_in(solved_in(device.open(), 50), 20).do(MENU)
    flushed, tab.writes_left = dict(device.storage), 1
    tab.do(DeleteSolve(tab.session.result.solve.key)).close()
    device.storage.update(flushed if browser_too else {})
    assert figures(device.open())["best"] == "0:50"


@pytest.mark.parametrize("is_full", [False, True], ids=["cleared", "full"])
def test_bests_the_streak_and_todays_result_need_only_the_solves(device, is_full):
    device.storage.full = is_full
    solved_in(device.open(), 40, DAILY).close()
    device.storage.clear()
    tab = device.open(DAILY)
    assert (tab.game.seconds, [*tab.session.records.days]) == (40, [NOON.day.number])
    session = solved_in(tab, 60).session
    assert (result_tag(session, session.result), screen.best_figure(session)) == (
        "Picture restored",
        "0:40",
    )


@pytest.mark.parametrize("is_open", [False, True])
def test_when_the_list_is_cleared_the_bests_stay_and_the_player_is_told_once(device, is_open):
    tab = solved_in(device.open(), 40, DAILY)
    records, other = tab.session.records, device.open().sleep()
    device.database.clear()
    tab = tab.do(MENU) if is_open else tab.reload()
    assert (tab.notice, tab.session.records, figures(tab)["solves"]) == (LOST, records, "0")
    for later in (other.wake(), tab.reload()):
        assert (later.notice, later.session.records) == (None, records)


def test_a_best_whose_solve_comes_back_in_an_import_goes_when_that_is_deleted(device):
    tab = solved_in(device.open(), 40).do(MENU)
    backup, solve = exported(tab), tab.session.result.solve
    device.database.clear()
    tab = tab.reload().do(MENU, Import(backup), DeleteSolve(solve.key))
    assert tab.session.records == Records()


def test_a_solve_deleted_in_one_tab_leaves_the_others_list_and_its_par_does_not_bring_it_back(
    device,
):
    device.downloads.failing = {"tables"}
    first = solved_in(device.open(), 40).do(MENU)
    device.open().do(MENU, DeleteSolve(first.session.result.solve.key))
    assert (first.session.sheet.listing.newest, figures(first)["best"]) == ((), "–")
    device.downloads.failing = set()
    assert first.do(Command.CLOSE_MENU, then=30).session.result.solve.par == 3
    assert device.database.solves == []


def test_a_solve_that_one_tab_cannot_file_counts_in_another(device):
    device.database.room, other = 0, device.open()
    solved_in(device.open(), 40)
    assert screen.best_figure(other.session) == "0:40"


def test_deleting_the_only_daily_ends_its_streak_and_export_stays_while_a_best_does(device):
    tab = solved_in(device.open(), 40, DAILY).do(MENU)
    assert tab.do(DeleteSolve(tab.session.result.solve.key)).session.ledger.is_empty
    tab.do(Import(export_of([], Records(days={20800: 0}))))
    assert (tab.notice, tab.session.ledger.is_empty) == ("Imported your bests and stars.", False)


@pytest.mark.parametrize("years", [-26, 9])
def test_solves_keep_the_order_of_play_whatever_the_clock_said_even_in_an_export(device, years):
    tab, right = solved_in(device.open(), 1), device.began
    device.began = right._replace(ms=right.ms + years * 365 * 86_400_000)
    for seconds in range(2, 45):
        solved_in(tab, seconds)
    device.began, device.database.rows_read = right, 0
    tab = solved_in(tab, 45)
    assert device.database.rows_read < 300
    assert [solve.seconds for solve in device.database.solves] == [*range(1, 46)]
    backup = exported(tab.do(MENU))
    for store in (device.storage, device.database):
        store.clear()
    tab.reload().do(MENU, Import(backup))
    assert [solve.seconds for solve in device.database.solves] == [*range(1, 46)]


def test_a_friends_race_can_be_watched_from_records_after_a_reload(device):
    race = Begin(custom_deal(NEARLY, Target(0, 5, race="LRLLL")))
    tab = solved_in(device.open(), 2, race).reload().do(MENU)
    tab.do(ReviewSolve(tab.session.sheet.listing.newest[0].key), ChooseTrack(Track.FRIEND))
    assert tab.session.mode.moves == "LRLLL"


@pytest.mark.parametrize("kind", ["full", "speed"])
@pytest.mark.parametrize("writes", range(12))
def test_a_page_killed_after_any_write_at_the_winning_move_has_the_game_or_its_solve(
    device, writes, kind
):
    device.store(saved(NEARLY, "LL", kind=kind))
    tab = device.open().do(Command.RESUME)
    tab.writes_left = writes
    tab = tab.do("L").reload()
    assert (len(device.database.solves), tab.game.moves) == ((1, 0) if writes else (0, 2))


def test_a_par_that_a_frozen_tab_finds_as_it_wakes_does_not_bring_a_deleted_solve_back(device):
    device.downloads.failing = {"tables"}
    frozen = solved_in(device.open(), 40).sleep()
    device.open().do(MENU, DeleteSolve(frozen.session.result.solve.key))
    assert frozen.do(ParFound(NEARLY, Solution("LLL"))).session.result.solve.par == 3
    assert device.database.solves == []


def test_a_cache_that_cannot_be_written_again_does_not_bring_a_deleted_best_back(device):
    device.store(earned({"4-full": 40}))
    device.database.hold([solve := SOLVES[0]._replace(ms=40_000)])
    device.storage.full = True
    tab = device.open().do(MENU, DeleteSolve(solve.key))
    assert figures(tab.reload())["best"] == "–"


def test_the_card_and_today_claim_nothing_for_a_daily_that_has_been_deleted(device):
    tab = solved_in(device.open(), 40, DAILY).do(MENU)
    session = tab.do(DeleteSolve(tab.session.result.solve.key)).session
    assert puzzle_detail(session, Kind.DAILY) == "The full puzzle, timed"
    assert result_tag(session, session.result) == "Picture restored"
    assert "streak" not in verdict(session, session.result)


def test_an_import_whose_last_write_fails_does_not_say_that_nothing_was_imported(device):
    tab = device.open().do(MENU)
    tab.writes_left = 1
    tab.do(Import(export_of(SOLVES[:3])))
    assert (tab.notice[:30], len(device.database.solves)) == ("Storage filled up after 3 of 3", 3)
