"""Records, deleting a solve, Import and Export, and whether what they say is true."""

import csv
import json

import pytest

from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.records.bests import Records, records_of
from tessel.core.records.tally import Tally, tallied
from tessel.core.session.intents import Begin, Command, DeleteSolve, Import
from tessel.core.stored.export import write_export
from tessel.core.stored.solve import SOLVE
from tessel.core.text import records_page
from tessel.web.effects import solve_saving
from tessel.web.effects.sheet import importing
from tessel.web.ports import Handover
from tests.support import ANSWER, FIXTURES, MENU, NEARLY, fixture, many_solves, saved

SOLVES = many_solves(900)


def file_of(solves):
    return write_export(records_of(solves), solves).encode()


def holding(device, solves):
    device.database.tables["solves"] |= {solve.key: SOLVE.write(solve) for solve in solves}
    return device.open().do(MENU)


def figures(tab):
    return records_page.figures(tab.session.records, "4-full", tab.session.listing)


def exported(tab):
    return tab.do(Command.EXPORT).files.saved.pop("tessel-records.json")


def test_a_version_1_export_and_a_version_1_database_open_whole(device):
    rows = fixture("database-1.json")["solves"] | {"newer": {"version": 9}, "bad": {"version": 1}}
    device.database.tables["solves"] = {key: json.dumps(row) for key, row in rows.items()}
    tab = device.open().do(MENU)
    assert [*figures(tab).values()] == ["0:14", "32", "1", "–", "–", "2.0×"]
    tab.do(Import((FIXTURES / "export-1.json").read_bytes()))
    assert tab.notice == "Imported 5 new solves."
    assert [*figures(tab).values()] == ["0:09", "20", "5", "0:15.0", "–", "2.0×"]
    assert {"newer", "bad"} < device.database.tables["solves"].keys()


def test_whatever_export_writes_import_reads_and_twice_changes_nothing(device):
    tab = device.open().do(MENU, Import(file_of(SOLVES[::2])), Import(file_of(SOLVES)))
    assert (tab.notice, figures(tab)["solves"]) == ("Imported 450 new solves.", "900")
    file = exported(tab)
    assert (tab.notice, file) == ("Exported your bests and 900 solves.", file_of(SOLVES))
    assert tab.do(Import(file)).notice == "Everything in that file is already here."
    assert {"Importing…", "Exporting…"} <= set(tab.assistive.heard)


def test_the_solves_are_read_once_and_then_only_the_newest(device):
    first = figures(holding(device, SOLVES[:-9]))
    device.database.rows_read = 0
    tab = holding(device, SOLVES)
    assert (first["solves"], figures(tab)["solves"]) == ("891", "900")
    assert device.database.rows_read < 125
    del device.storage["tessel.tally"]
    assert figures(holding(device, [])) == figures(tab)


def test_nothing_is_counted_as_0_while_it_is_being_read_or_cannot_be(device):
    tab = holding(device, SOLVES[:3]).do(Command.CLOSE_MENU).do(MENU, then=0)
    assert figures(tab)["solves"] == "…"
    device.database.readable = False
    device.wait(1)
    assert figures(tab)["solves"] == "?"
    assert "cannot be read" in records_page.reading_line(tab.session.listing)
    assert tab.do(Command.EXPORT).notice == "Nothing was exported. Your solves cannot be read."
    assert tab.files.saved == {}


def test_an_import_that_fills_storage_says_how_far_it_got(device):
    tab = device.open().do(MENU)
    device.database.room = 0
    assert tab.do(Import(file_of(SOLVES))).notice.startswith("Nothing was imported. Storage")
    assert tab.session.records == Records()
    device.database.room = 450
    assert tab.do(Import(file_of(SOLVES))).notice.startswith("Storage filled up after 400 of 900")
    assert figures(tab)["solves"] == "400"


def test_a_file_that_is_damaged_near_its_end_stores_nothing(device):
    tab = device.open().do(MENU, Import(file_of(SOLVES)[:-30]))
    assert tab.notice.startswith("Nothing was imported. The file is not whole JSON")
    assert device.database.tables["solves"] == {}


def test_a_file_that_is_too_large_is_refused_unread(device):
    tab = device.open().do(MENU)
    tab.files.size, tab.files.read = lambda _: 250_000_001, None
    assert tab.do(Import(b"")).notice.endswith("The file is over the limit of 250 MB.")


def test_a_solve_that_a_file_lists_twice_is_imported_once(device):
    tab = device.open().do(MENU, Import(file_of(SOLVES[:2] * 2)))
    assert tab.notice == "Imported 2 new solves."


def test_at_the_limit_an_import_is_refused_and_a_new_solve_counts_only_for_bests(
    device, monkeypatch
):
    for module in (importing, solve_saving):
        monkeypatch.setattr(module, "MOST_SOLVES", 10)
    tab = holding(device, SOLVES[:10]).do(Import(file_of(SOLVES[:11])))
    assert tab.notice == "Nothing was imported. That would be over the limit of 10 solves."
    tab.do(Begin(Deal(NEARLY, Kind.FULL)), "LLL")
    assert (tab.notice[:16], tab.session.records.seconds["4-full"]) == ("The list is full", 0)
    assert len(device.database.tables["solves"]) == 10


@pytest.mark.parametrize("ours", [0, 1], ids=["ours was first", "theirs was first"])
def test_one_dates_daily_from_two_devices_counts_once(device, ours):
    deal = SOLVES[0].deal._replace(kind=Kind.DAILY, day=Day(20800))
    both = [SOLVES[0]._replace(deal=deal, ms=90_000), SOLVES[1]._replace(deal=deal, ms=20_000)]
    tab = holding(device, [both[ours]]).do(Import(file_of([both[1 - ours]])))
    assert (figures(tab)["solves"], figures(tab)["best"]) == ("1", "1:30")
    listed = [
        records_page.solve_detail(solve, tab.session.now) for solve in tab.session.listing.newest
    ]
    assert listed == ["13 Dec · 4×4 daily · unranked", "13 Dec · 4×4 daily"]
    rows = csv.DictReader(
        tab.do(Command.EXPORT_CSV).files.saved["tessel-solves.csv"].decode().splitlines()
    )
    assert [row["ranked"] for row in rows] == ["1", "0"]


@pytest.mark.parametrize(
    "damage", [lambda averages: averages.pop(), lambda averages: averages.append(1)]
)
def test_a_tally_of_the_wrong_shape_is_worked_out_again(device, damage):
    speed = [solve._replace(deal=solve.deal._replace(kind=Kind.SPEED)) for solve in SOLVES[:109]]
    whole = holding(device, speed).session.listing
    tally = json.loads(device.storage["tessel.tally"])
    damage(tally["series"]["4-speed"]["best_averages"])
    device.store({"tessel.tally": tally})
    assert holding(device, []).session.listing == whole


def test_a_solve_that_is_shorter_than_its_par_is_not_counted(device):
    impossible = SOLVES[1]._replace(moves=2, ms=1000, par=52)
    device.store({"tessel.records": {"version": 1, "seconds": {}, "moves": {"4-full": 2}}})
    tab = holding(device, SOLVES[:1]).do(Import(file_of([impossible])))
    assert (figures(tab)["fewest"], figures(tab)["solves"]) == (str(SOLVES[0].moves), "1")


def test_any_solve_can_be_deleted_the_bests_follow_in_every_tab_and_it_can_be_taken_back(device):
    best = SOLVES[2]._replace(ms=9000, moves=60)
    tab = holding(device, [*SOLVES[:2], best, *SOLVES[3:20]])
    before, other = figures(tab), device.open().sleep()
    tab.do(Command.LIST_MORE, DeleteSolve(best.key))
    rest = records_of([*SOLVES[:2], *SOLVES[3:20]])
    assert (tab.notice, figures(tab)["solves"]) == ("Solve deleted.", "19")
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
    del device.storage["tessel.tally"]
    assert figures(holding(device, [])) == after


def test_deleting_a_solve_that_the_cache_has_counted_corrects_the_figures(device):
    tab = holding(device, SOLVES[:104]).do(*[Command.LIST_MORE] * 4, DeleteSolve(SOLVES[1].key))
    assert tab.session.listing.tally.series == tallied(Tally(), [SOLVES[0], *SOLVES[2:104]]).series


def test_the_second_tally_of_an_earlier_release_is_removed(device):
    device.store({"tessel.tally.earlier": fixture("storage-3.json")["tessel.tally"]})
    holding(device, [])
    assert "tessel.tally.earlier" not in device.storage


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
    assert tab.do(ANSWER).notice == "Exported your bests and 2 solves."
    tab.files.answer = Handover.DECLINED
    assert tab.do(Command.EXPORT).notice == "Nothing was exported."


def test_a_repeat_and_the_best_averages_are_remembered_by_the_cache(device):
    speed = [solve._replace(deal=solve.deal._replace(kind=Kind.SPEED)) for solve in SOLVES[:60]]
    speed[1:3] = [solve._replace(game_id="twice") for solve in speed[1:3]]
    counted = holding(device, speed).session.listing
    assert (counted.tally.repeats, bool(counted.tally.struck)) == ({speed[2].key}, True)
    assert holding(device, []).session.listing == counted
