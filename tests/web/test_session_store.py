import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import replay
from tessel.core.records.averages import DNF
from tessel.core.records.bests import Records
from tessel.core.records.known_boards import is_known
from tessel.core.session.intents import Begin, Command
from tessel.core.session.queries.offers import games_set_aside
from tessel.core.session.settings import Settings
from tessel.core.stored.game import GAME as GAME_FORMAT
from tessel.core.stored.records import KNOWN, RECORDS
from tessel.core.stored.settings import SETTINGS
from tessel.core.stored.shelf import BOOKMARK, KEPT
from tessel.core.stored.solve import SOLVES
from tessel.core.stored.tally import TALLY
from tessel.core.text import screen
from tessel.web.effects.session_store import SessionStore
from tests.support import FIXTURES, MENU, NEARLY, OPEN, board, fixture, json_values, saved, world
from tests.web.fakes import Storage


def stored(fixture):
    documents = json.loads((FIXTURES / fixture).read_text())
    return Storage({key: json.dumps(document) for key, document in documents.items()})


GAME = json.loads(stored("storage-1-coach.json")["tessel.game"])
FORMATS = {
    "games": KEPT,
    "bookmark": BOOKMARK,
    "records": RECORDS,
    "settings": SETTINGS,
    "known": KNOWN,
    "unfiled": SOLVES,
    "dailies": SOLVES,
    "tally": TALLY,
}


def opened(storage):
    return SessionStore(storage, Storage(), world()).open()


def test_the_first_version_1_save_opens_whole():
    session = opened(stored("storage-1-first.json"))
    game = session.game
    assert game.board == board("5 1 7 3/9 2 11 4/0 6 10 8/13 14 15 12")
    assert (game.moves, game.ms, game.phase, game.deal.kind) == (4, 42500, Phase.PAUSED, Kind.EASY)
    assert session.records.seconds == {"4-full": 97, "4-easy": 14}


def test_a_version_1_save_with_undo_and_a_hint_opens_whole():
    session = opened(stored("storage-1-coach.json"))
    game = session.game
    assert (game.history, game.undone, game.hinted, game.used_undo) == ("R3D", "LD2", True, True)
    assert session.settings.tools is True


def test_a_version_1_save_from_the_gallery_opens_whole():
    session = opened(stored("storage-1-gallery.json"))
    [kept] = games_set_aside(session)
    assert (session.game.deal.size, session.game.picture, kept.moves) == (3, 14, 4)
    assert session.settings == Settings(
        3, 14, tools=False, letter_keys=False, numbers=False, speed_size=3
    )
    assert session.records.pictures == {12, 14}


def test_a_version_1_save_with_a_daily_and_a_challenge_opens_whole():
    session = opened(stored("storage-1-daily.json"))
    [kept] = games_set_aside(session)
    assert (session.game.deal.day, kept.deal.target) == ((20812, 60), Target(80, 96))
    assert (session.records.moves, list(session.records.days)) == ({"4-full": 120}, [20810, 20811])


def test_a_version_2_save_opens_whole():
    session = opened(stored("storage-2.json"))
    game, [kept] = session.game, games_set_aside(session)
    assert (game.id, game.log, game.moves, game.ms) == ("00c0ffee00", "R3DbmmHdw", 4, 1100)
    assert (kept.deal.day, kept.log, session.shelf["0123456789"].game) == ((20812, 60), None, None)
    assert (session.records.late_days, session.records.edition) == ({20805}, 2)
    assert (session.settings.drag, session.settings.revisions) == (True, {"drag": 1})
    assert is_known(session.known, OPEN)
    assert [solve.log for solve in session.unfiled] == ["L2"]
    assert [(solve.deal.day, solve.par) for solve in session.daily_results] == [((20811, 60), 16)]


def test_all_that_the_second_release_stored_in_play_opens_whole(device):
    was = fixture("storage-2-played.json")
    device.store(was)
    rows = fixture("database-2.json")["solves"]
    device.database.tables["solves"] = {key: json.dumps(row) for key, row in rows.items()}
    session = device.open().reload().do(MENU).session
    games = [session.game, *games_set_aside(session)]
    played = [was["tessel.game"], *(kept["game"] for kept in was["tessel.previous"]["kept"][1:])]
    added = {"version": 3, "restarted": False}
    assert [json.loads(GAME_FORMAT.write(game)) for game in games] == [
        one | added for one in played
    ]
    assert json.loads(SETTINGS.write(session.settings)) == was["tessel.settings"] | {
        "version": 4,
        "speed_clock": True,
        "session_began": 0,
        "install_offered": False,
        "speed_size": 3,
        "large_board": False,
        "guide_offered": False,
    }
    assert json.loads(RECORDS.write(session.records)) == was["tessel.records"]
    assert session.known == was["tessel.known"]["boards"]
    assert [solve.par for solve in session.daily_results] == [58]
    series = session.listing.tally.series
    assert (series["3-full"].solves, series["3-speed"].recent_ms) == (3, (700, DNF))


@pytest.mark.parametrize(("name", "rows"), [("storage-2-played.json", 3), ("storage-2.json", 0)])
def test_a_version_1_tally_is_carried_on_unless_it_may_have_met_a_repeat(name, rows):
    assert TALLY.read(stored(name)["tessel.tally"]).rows == rows


@pytest.mark.parametrize(
    ("key", "document"), (fixture("storage-3.json") | fixture("storage-5.json")).items()
)
def test_a_format_that_gains_or_loses_a_field_needs_a_new_version_and_fixture(key, document):
    stored_as = FORMATS[key.split(".")[1]]
    assert json.loads(stored_as.write(stored_as.current(document))) == document


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("storage-*.json")))
def test_a_save_is_the_same_once_it_has_been_moved_to_its_new_keys(name):
    storage = stored(name)
    first, second = opened(storage), opened(storage)
    assert (second.game, second.shelf, second.settings) == (first.game, first.shelf, first.settings)
    assert not {"tessel.game", "tessel.previous"} & storage.keys()


def test_a_save_that_there_is_no_room_to_move_stays_where_it_was():
    storage = stored("storage-2.json")
    storage.full = True
    assert opened(storage).game.moves == 4
    assert storage == stored("storage-2.json")


def test_settings_are_put_out_of_reach_of_a_release_that_knows_fewer():
    storage = stored("storage-2-played.json")
    opened(storage)
    settings = json.loads(storage["tessel.settings"])
    assert (settings["version"], settings["theme"], settings["lessons"]) == (4, "dark", [0])


@pytest.mark.parametrize(("chosen", "size"), [({"size": 6}, 6), ({}, 4)])
def test_version_1_settings_give_speed_mode_the_size_that_it_shared(chosen, size):
    text = json.dumps({"version": 1, "speed": True, **chosen})
    session = opened(Storage({"tessel.settings": text}))
    assert session.settings == Settings(size, speed=True, speed_size=size)
    assert (session.game.deal.kind, session.game.deal.size) == (Kind.SPEED, size)


def test_a_game_that_a_tab_of_an_earlier_release_goes_on_saving_is_taken_in(device):
    device.store(fixture("storage-2.json"))
    tab, earlier = device.open(), fixture("storage-2.json")["tessel.game"]
    device.store({"tessel.game": earlier | {"history": "R3DL", "log": "R3DbmmHdwL", "actions": 4}})
    assert tab.wake().game.moves == tab.reload().game.moves == 5


def test_a_game_that_goes_another_way_in_a_tab_of_an_earlier_release_is_kept_as_well(device):
    device.store(fixture("storage-2.json"))
    tab, earlier = device.open().do(Command.RESUME, "DDL"), fixture("storage-2.json")["tessel.game"]
    device.store({"tessel.game": earlier | {"history": "R3DL", "log": "R3DbmmHdwL", "actions": 4}})
    session = tab.wake().reload().reload().session
    assert {session.game.history, games_set_aside(session)[0].history} == {"R3DDDL", "R3DL"}


def test_the_whole_settings_in_damaged_settings_are_kept():
    store = Storage({"tessel.settings": '{"version": 1, "size": 9, "picture": 13, "numbers": 0}'})
    assert opened(store).settings == Settings(picture=13)


@given(
    st.text()
    | json_values.map(json.dumps)
    | st.builds(
        lambda name, junk: json.dumps({**GAME, name: junk}),
        st.sampled_from(
            [*GAME, "picture", "seconds", "pictures", "size", "days", "moves", "target"]
        ),
        json_values,
    )
)
def test_no_stored_text_can_crash_a_load(text):
    keys = (f"tessel.{name}" for name in ("game", "previous", "games.a", *FORMATS))
    session = opened(Storage(dict.fromkeys(keys, text)))
    game = session.game
    assert replay(game.deal.board, game.history) == (game.board, game.moves)
    assert all(best >= 0 for best in session.records.seconds.values())


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(GAME)[:-9],
        "null",
        "[]",
        "[" * 100_000,
        '{"version": 1' + "0" * 5000 + "}",
        json.dumps({**GAME, "version": True}),
        json.dumps({**GAME, "deal": [2, 1, *range(3, 16), 0]}),
        json.dumps({**GAME, "deal": [*range(1, 16), 0]}),
        json.dumps({**GAME, "history": "LLLL"}),
        json.dumps({**GAME, "history": "R3D3LU2LD2LU3"}),
        json.dumps({**GAME, "ms": float("nan")}),
        json.dumps({**GAME, "ms": -1}),
        json.dumps({**GAME, "undone": "R"}),
    ],
    ids=range(13),
)
def test_a_damaged_game_is_set_aside_and_the_records_are_kept(text):
    store = stored("storage-1-first.json")
    store["tessel.game"] = text
    session = opened(store)
    assert session.game.phase is Phase.READY
    assert store["tessel.game.damaged"] == text
    assert session.records.seconds["4-full"] == 97


def test_the_whole_bests_in_damaged_records_are_kept():
    text = '{"version": 1, "seconds": {"4-full": "fast", "4-easy": 14}}'
    store = Storage({"tessel.records": text})
    assert opened(store).records.seconds == {"4-easy": 14}
    assert store["tessel.records.damaged"] == text


def test_a_save_from_a_newer_version_is_left_untouched(device):
    newer = {"tessel.game": '{"version": 99}', "tessel.records": '{"version": 99}'}
    device.store(newer)
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL))).do("LLL")
    assert newer.items() <= device.storage.items()
    assert screen.unsaved(tab.session) == "Nothing is being saved on this device."


def test_a_newer_save_that_another_tab_writes_later_is_left_untouched(device):
    tab = device.open(Begin(Deal(OPEN, Kind.FULL)))
    key = f"tessel.games.{tab.game.id}"
    device.store({key: '{"version": 99}'})
    assert screen.unsaved(tab.do("L").sleep().session)
    assert device.storage[key] == '{"version": 99}'


def test_a_damaged_game_on_the_shelf_is_set_aside_and_costs_no_other():
    store = stored("storage-3.json")
    whole = games_set_aside(opened(store))
    key = f"tessel.games.{whole[0].id}"
    store[key] = text = store[key][:-9]
    assert games_set_aside(opened(store)) == games_set_aside(opened(store)) == whole[1:]
    assert [name for name in store if store[name] == text] == [key, f"{key}.damaged"]


def test_a_best_survives_a_slower_solve_in_an_older_tab(device):
    older = device.open(Begin(Deal(NEARLY, Kind.FULL))).sleep()
    device.store({"tessel.records": fixture("storage-1-first.json")["tessel.records"]})
    older.do("L").think(110).do("LL")
    assert device.open().session.records.seconds == {"4-full": 97, "4-easy": 14, "4-full@12": 110}


def test_a_best_that_met_a_full_store_is_saved_once_there_is_room(device):
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL)))
    device.storage.full = True
    assert screen.unsaved(tab.do("LLL").session)
    device.storage.full = False
    assert not screen.unsaved(tab.do(Command.SHUFFLE).session)
    assert tab.reload().session.records.seconds["4-full"] == 0


@pytest.mark.parametrize(
    "target", [Target(80, None), Target(None, 96), Target(80, 96, hinted=True)], ids=str
)
def test_a_result_to_beat_survives_a_reload(device, target):
    tab = device.open(Begin(Deal(OPEN, Kind.CUSTOM, target=target))).do("L")
    assert tab.reload().game.deal.target == target


@pytest.mark.parametrize("damage", [{"picture": 99}, {"log": "<b>"}, {"log": 7}], ids=str)
def test_a_picture_or_a_log_that_cannot_be_used_costs_no_game(device, damage):
    device.store(saved(OPEN, "L", version=2, id="a", actions=1, logged_ms=0, **damage))
    game = device.open().game
    assert (game.history, game.picture, game.log) == ("L", 12, None)


def test_a_game_from_before_logs_were_kept_is_not_given_half_of_one(device):
    device.store(saved(NEARLY, "L"))
    assert device.open().do(Command.RESUME, "LL").session.result.solve.log is None


@pytest.mark.parametrize("day", [[-1, 0], [10**9, 0], [20811, 5000], "x"], ids=str)
def test_a_damaged_day_costs_no_other(day):
    days = {"days": [[20810, 60], day], "late_days": [20800, "x"]}
    store = Storage({"tessel.records": json.dumps({"version": 2, "seconds": {}, **days})})
    assert opened(store).records == Records(days={20810: 60}, late_days=frozenset({20800}))


def test_a_damaged_game_in_an_earlier_releases_list_costs_no_other():
    documents = fixture("storage-2.json")
    documents["tessel.previous"]["kept"].append({"at": 1, "game": {"version": 2}})
    store = Storage({key: json.dumps(document) for key, document in documents.items()})
    assert games_set_aside(opened(store)) == games_set_aside(opened(stored("storage-2.json"))) != []
