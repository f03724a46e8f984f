"""Whatever a release stored opens whole. Only these tests use the formats of earlier releases."""

import json

import pytest

from tessel.core.extras.session.intents import Begin, DeleteSolve, Import
from tessel.core.extras.stored.export import read_export
from tessel.core.extras.text import records_page, speed_times
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.game import Phase
from tessel.core.records.bests import Records
from tessel.core.session.intents import Command
from tessel.core.session.offers import games_set_aside
from tessel.core.session.saved_games import unfinished
from tessel.core.session.settings import Settings
from tessel.core.stored.game import GAME as GAME_FORMAT
from tessel.core.stored.records import RECORDS
from tests.support import FIXTURES, MENU, NEARLY, board, fixture, many_solves


@pytest.fixture
def opened(device):
    def open_fixture(name):
        device.store(fixture(name))
        return device.open().session

    return open_fixture


def with_database(device, name, **more):
    for table, rows in fixture(name).items():
        device.database.tables[table] |= {key: json.dumps(row) for key, row in rows.items()}
    device.database.tables["solves"] |= {key: json.dumps(row) for key, row in more.items()}


def assert_same_records(records, was):
    now = json.loads(RECORDS.write(records))
    for part in ("seconds", "moves", "pictures", "days", "late_days"):
        assert now[part] == was[part]


def figures(tab, size, kind=Kind.FULL):
    return [*records_page.figures(tab.session, size, kind).values()]


def test_the_first_version_1_save_opens_whole(opened):
    session = opened("storage-1-first.json")
    game = session.game
    assert game.board == board("5 1 7 3/9 2 11 4/0 6 10 8/13 14 15 12")
    assert (game.moves, game.ms, game.phase, game.deal.kind) == (4, 42500, Phase.PAUSED, Kind.EASY)
    assert session.records.seconds == {"4-full": 97, "4-easy": 14}


def test_a_version_1_save_with_undo_and_a_hint_opens_whole(opened):
    session = opened("storage-1-coach.json")
    game = session.game
    assert (game.history, game.undone, game.hinted, game.used_undo) == ("R3D", "LD2", True, True)
    assert session.settings.tools is True


def test_a_version_1_save_from_the_gallery_opens_whole(opened):
    session = opened("storage-1-gallery.json")
    [kept] = games_set_aside(session)
    assert (session.game.deal.size, session.game.picture, kept.moves) == (3, 14, 4)
    chosen = Settings(3, 14, tools=False, letter_keys=False, numbers=False, speed_size=3)
    assert session.settings == chosen
    assert session.records.pictures == {12, 14}


def test_a_version_1_save_with_a_daily_and_a_challenge_opens_whole(opened):
    session = opened("storage-1-daily.json")
    [kept] = games_set_aside(session)
    assert (session.game.deal.day, kept.deal.target) == ((20812, 60), Target(80, 96))
    assert (session.records.moves, list(session.records.days)) == ({"4-full": 120}, [20810, 20811])


def test_a_version_2_save_opens_whole(opened, device):
    session = opened("storage-2.json")
    game, [kept] = session.game, games_set_aside(session)
    assert (game.id, game.log, game.moves, game.ms) == ("00c0ffee00", "R3DbmmHdw", 4, 1100)
    assert (kept.deal.day, kept.log, session.saved_games["0123456789"].game) == (
        (20812, 60),
        None,
        None,
    )
    assert (session.records.late_days, session.records.seconds["4-full"]) == ({20805}, 97)
    assert (session.settings.drag, session.profile.revisions["drag"]) == (True, 1)
    assert [solve.log for solve in device.database.solves] == ["L2"]
    assert [(one.deal.day, one.par) for one in session.records.dailies] == [((20811, 60), 16)]


def test_all_that_the_second_release_stored_in_play_opens_whole(device):
    was = fixture("storage-2-played.json")
    device.store(was)
    with_database(device, "database-2.json")
    session = device.open().reload().do(MENU).session
    games = [session.game, *games_set_aside(session)]
    played = [was["tessel.game"], *(kept["game"] for kept in was["tessel.previous"]["kept"][1:])]
    added = {"version": 3, "restarted": False, "picture_since": 0}
    assert [json.loads(GAME_FORMAT.write(game)) for game in games] == [
        one | added for one in played
    ]
    values = json.loads(json.dumps(session.settings._asdict() | session.experience._asdict()))
    stored = was["tessel.settings"] | {"speed_size": 3}
    assert stored.keys() - values.keys() == {"version", "revisions"}
    assert all(values[name] == stored[name] for name in stored.keys() & values.keys())
    assert session.profile.revisions == stored["revisions"]


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("storage-*.json")))
def test_a_save_is_moved_once_and_is_then_the_same(device, name):
    device.store(fixture(name))
    first = (tab := device.open()).session
    second = tab.reload().session
    assert (second.game, unfinished(second.saved_games), second.records) == (
        first.game,
        unfinished(first.saved_games),
        first.records,
    )
    assert second.profile == first.profile
    todays = {"games", "bookmark", "records", "settings"}
    assert {key.split(".")[1] for key in device.storage} <= todays


def test_a_save_that_there_is_no_room_to_move_stays_where_it_was(device):
    device.store(fixture("storage-1-daily.json"))
    was, device.storage.full, device.database.readable = dict(device.storage), True, False
    session = device.open().session
    assert (session.game.moves, len(games_set_aside(session))) == (2, 1)
    assert (session.records.seconds, device.storage) == ({"4-full": 97}, was)


@pytest.mark.parametrize(("chosen", "size"), [({"size": 6}, 6), ({}, 4)])
def test_version_1_settings_give_speed_mode_the_size_that_it_shared(device, chosen, size):
    device.store({"tessel.settings": {"version": 1, "speed": True, **chosen}})
    session = device.open().session
    assert session.settings == Settings(size, speed_size=size)
    assert (session.game.deal.kind, session.game.deal.size) == (Kind.SPEED, size)


def test_a_game_from_before_logs_were_kept_is_not_given_half_of_one(device):
    device.store(
        {"tessel.game": {"version": 1, "deal": NEARLY, "kind": "full", "history": "L", "ms": 0}}
    )
    assert device.open().do(Command.RESUME, "LL").session.result.solve.log is None


def test_a_damaged_game_in_an_earlier_releases_list_costs_no_other(device):
    documents = fixture("storage-2.json")
    documents["tessel.previous"]["kept"].append({"at": 1, "game": {"version": 2}})
    device.store(documents)
    assert [game.history for game in games_set_aside(device.open().session)] == ["LU"]


def test_a_version_1_export_and_a_version_1_database_open_whole(device):
    with_database(device, "database-1.json", newer={"version": 9}, bad={"version": 1})
    tab = device.open().do(MENU)
    assert figures(tab, 4) == ["0:14", "32", "1", "–", "–"]
    tab.do(Import((FIXTURES / "export-1.json").read_bytes()))
    assert tab.notice == "Imported 5 new results."
    assert figures(tab, 4) == ["0:09", "20", "5", "0:15.0", "–"]
    assert {"newer", "bad"} < device.database.tables["solves"].keys()
    _, solves, _ = read_export(tab.do(Command.EXPORT).files.saved["tessel-records.json"])
    assert len([*solves]) == 6


def test_a_best_with_no_solve_behind_it_outlives_a_better_solve_and_either_store(opened, device):
    opened("storage-1-first.json")
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL))).do("L").think(50).do("LL", MENU)
    assert figures(tab, 4)[0] == "0:50"
    assert figures(tab.do(DeleteSolve(tab.session.result.solve.key)), 4)[0] == "1:37"
    for store in (device.storage, device.database):
        store.clear()
        tab = tab.reload()
        assert tab.session.records.seconds == {"4-full": 97, "4-easy": 14}


@pytest.fixture
def third_release(device):
    """It has a photo, a solve with the clock in 2000, a hinted speed solve and a paused one."""
    device.store(fixture("storage-5-played.json"))
    with_database(device, "database-5.json")
    return device


def test_all_that_the_third_release_stored_in_play_opens_whole(third_release):
    tab = third_release.open().do(MENU)
    session = tab.session
    assert (session.game.deal.kind, session.game.moves) == (Kind.SPEED, 2)
    assert [game.moves for game in games_set_aside(session)] == [3]
    assert_same_records(session.records, fixture("storage-5-played.json")["tessel.records"])
    assert figures(tab, 3) == ["0:17", "18", "4", "–", "–"]
    assert figures(tab, 3, Kind.SPEED) == ["6.54", "21", "5", "8.75", "–"]
    assert [row[:2] for row in speed_times.averages(session)[::3]] == [
        ["6.54", "–"],
        ["6.54", "9.45"],
    ]
    assert session.loaded.photo.number in session.records.pictures
    assert (tab.do(Command.DAILY).game.seconds, len(third_release.database.solves)) == (95, 12)


def test_the_third_releases_bests_go_with_their_solves_and_the_year_2000_is_first(third_release):
    tab = third_release.open().do(MENU, Command.LIST_MORE)
    assert tab.session.sheet.listing.newest[-1].at < 10**12
    tab.do(*(DeleteSolve(solve.key) for solve in tab.session.sheet.listing.newest))
    assert tab.reload().session.records == Records(pictures=frozenset({PHOTO}))


@pytest.mark.parametrize("writes", range(14))
def test_a_page_that_is_killed_while_it_migrates_loses_nothing(third_release, writes):
    third_release.writes_for_the_next_tab = writes
    tab = third_release.open().reload()
    assert_same_records(tab.session.records, fixture("storage-5-played.json")["tessel.records"])
    assert {game.moves for game in (tab.game, *games_set_aside(tab.session))} >= {2, 3}
    assert len(third_release.database.solves) == 12


def test_an_impossible_best_that_an_earlier_release_imported_is_dropped(device):
    bests = {"seconds": {"4-full": 0, "3-easy": 0}, "moves": {"4-full": 0, "3-easy": 7}}
    device.store({"tessel.records": {"version": 2, **bests}})
    assert device.open().session.records == Records({"3-easy": 0}, moves={"3-easy": 7})


def test_rows_of_an_earlier_version_are_exported_whole_from_beneath_the_checkpoint(device):
    with_database(device, "database-2.json")
    device.database.hold(one._replace(at=one.at + 10**10) for one in many_solves(50))
    _, solves, _ = read_export(
        device.open().do(MENU, Command.EXPORT).files.saved["tessel-records.json"]
    )
    assert [*solves] == device.database.solves
