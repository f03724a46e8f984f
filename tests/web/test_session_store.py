import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.extras.session.intents import Begin, ChangeSetting, OpenPhoto
from tessel.core.extras.stored.photo import KEPT_PHOTO
from tessel.core.puzzle.dates import Moment
from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import replay
from tessel.core.records.bests import Records
from tessel.core.session.intents import Command
from tessel.core.session.offers import games_set_aside
from tessel.core.session.settings import Settings
from tessel.core.stored.game import BOOKMARK, SAVED_GAME
from tessel.core.stored.records import HEAD, Head
from tessel.core.stored.settings import PROFILE
from tessel.core.stored.solve import SOLVE, SOLVES
from tessel.core.text.screen import unsaved
from tessel.web.effects.session_store import SessionStore
from tests.support import (
    MIXED,
    NEARLY,
    OPEN,
    any_push,
    chosen,
    earned,
    fixture,
    json_values,
    saved,
    way_home,
    world,
)
from tests.web.fakes import Storage

KEY = "tessel.games.saved"
WHOLE = saved(MIXED, "R3D", ms=42_500, undone="LD2") | earned({"4-full": 97})
GAME = json.loads(json.dumps(WHOLE[KEY]["game"]))
FORMATS = {
    "games": SAVED_GAME,
    "bookmark": BOOKMARK,
    "records": HEAD,
    "settings": PROFILE,
    "unfiled": SOLVES,
    "solves": SOLVE,
    "head": HEAD,
    "photo": KEPT_PHOTO,
}


def stored(documents):
    return Storage({key: json.dumps(document) for key, document in documents.items()})


def kept(**changes):
    return json.dumps(WHOLE[KEY] | {"game": GAME | changes})


def opened(storage):
    return SessionStore(storage, Storage(), world()).open()


NEWEST = [
    *((key.split(".")[1], document) for key, document in fixture("storage-6.json").items()),
    *((table, row) for table, rows in fixture("database-6.json").items() for row in rows.values()),
]


@pytest.mark.parametrize(("name", "document"), NEWEST)
def test_the_newest_fixtures_are_what_each_format_writes(name, document):
    stored_as = FORMATS[name]
    assert json.loads(stored_as.write(stored_as.current(document))) == document


def test_fields_that_a_later_release_added_are_written_back(device):
    more = {"later": {"list": [1]}}
    settings = chosen()["tessel.settings"] | more | {"revisions": {"later": 2}}
    device.store(saved(NEARLY, "L", **more) | {"tessel.settings": settings})
    head = HEAD.versioned(Head(log_id="a")) | more
    device.database.tables["head"]["head"] = json.dumps(head)
    tab = device.open().do(Command.RESUME, "L", ChangeSetting("drag", True))
    game, settings = (json.loads(device.storage[key]) for key in (KEY, "tessel.settings"))
    assert (game["game"]["history"], settings["revisions"]) == ("LL", {"later": 2, "drag": 1})
    tab.do("L")
    head = json.loads(device.database.tables["head"]["head"])
    assert [one["later"] for one in (game["game"], settings, head)] == [{"list": [1]}] * 3
    assert head["revision"] > 0


def test_the_whole_settings_in_damaged_settings_are_kept():
    store = Storage({"tessel.settings": '{"version": 4, "size": 9, "picture": 13, "numbers": 0}'})
    assert opened(store).settings == Settings(picture=13)


@given(
    st.text()
    | json_values.map(json.dumps)
    | st.builds(
        lambda name, junk: kept(**{name: junk}),
        st.sampled_from([*GAME, "day", "target"]),
        json_values,
    )
    | st.builds(
        lambda name, junk: json.dumps({"version": 2, "seconds": {}, name: junk}),
        st.sampled_from([*Records._fields, "log_id", "last_order", "size", "revisions"]),
        json_values,
    ),
    st.booleans(),
)
def test_no_stored_text_can_crash_a_load(text, marked):
    keys = [f"tessel.{name}" for name in ("game", "previous", "dailies", "games.saved", *FORMATS)]
    session = opened(
        Storage(dict.fromkeys(keys, text) | stored(WHOLE if marked else {}) | {KEY: text})
    )
    game = session.game
    assert replay(game.deal.board, game.history) == (game.board, game.moves)
    assert all(best >= 0 for best in session.records.seconds.values())


@pytest.mark.parametrize(
    "text",
    [
        kept()[:-9],
        "null",
        "[]",
        "[" * 100_000,
        '{"version": 1' + "0" * 5000 + "}",
        kept(version=True),
        kept(deal=[2, 1, *range(3, 16), 0]),
        kept(deal=[*range(1, 16), 0]),
        kept(history="LLLL"),
        kept(history="R3D3LU2LD2LU3"),
        kept(ms=float("nan")),
        kept(ms=-1),
        kept(undone="R"),
    ],
    ids=range(13),
)
def test_a_damaged_game_is_set_aside_and_the_records_are_kept(text):
    store = stored(WHOLE)
    store[KEY] = text
    session = opened(store)
    assert session.game.phase is Phase.READY
    assert store[f"{KEY}.damaged"] == text
    assert session.records.seconds["4-full"] == 97


def test_the_whole_bests_in_damaged_records_are_kept():
    text = '{"version": 2, "seconds": {"4-full": "fast", "4-easy": 14}}'
    store = Storage({"tessel.records": text})
    assert opened(store).records.seconds == {"4-easy": 14}


def test_a_save_from_a_newer_version_is_left_untouched(device):
    newer = {"tessel.bookmark": '{"version": 99}', "tessel.records": '{"version": 99}'}
    device.store(newer)
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL))).do("LLL")
    assert newer.items() <= device.storage.items()
    assert unsaved(tab.session) == "Nothing is being saved on this device."


def test_a_newer_save_that_another_tab_writes_later_is_left_untouched(device):
    tab = device.open(Begin(Deal(OPEN, Kind.FULL)))
    key = f"tessel.games.{tab.game.id}"
    device.store({key: '{"version": 99}'})
    assert unsaved(tab.do("L").sleep().session)
    assert device.storage[key] == '{"version": 99}'


def test_a_damaged_game_on_the_shelf_is_set_aside_and_costs_no_other(device):
    tab = device.open(Begin(Deal(OPEN, Kind.FULL))).do("L", Command.RESTART, "R", Command.SHUFFLE)
    whole = games_set_aside(tab.session)
    key = f"tessel.games.{whole[0].id}"
    device.storage[key] = text = device.storage[key][:-9]
    assert games_set_aside(tab.reload().reload().session) == whole[1:] != []
    assert [name for name, found in device.storage.items() if found == text] == [
        key,
        f"{key}.damaged",
    ]


def test_a_best_survives_a_slower_solve_in_an_older_tab(device):
    older = device.open(Begin(Deal(NEARLY, Kind.FULL))).sleep()
    device.open(Begin(Deal(NEARLY, Kind.FULL))).do("L").think(97).do("LL")
    older.do("L").think(110).do("LL")
    assert device.open().session.records.seconds == {"4-full": 97, "4-full@12": 97}


def test_a_best_that_met_a_full_store_is_saved_once_there_is_room(device):
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL)))
    device.storage.full = True
    assert unsaved(tab.do("LLL").session)
    device.storage.full = False
    assert not unsaved(tab.do(Command.SHUFFLE).session)
    assert tab.reload().session.records.seconds["4-full"] == 0


@pytest.mark.parametrize(
    "target", [Target(80, None), Target(None, 96), Target(80, 96, hinted=True)], ids=str
)
def test_a_result_to_beat_survives_a_reload(device, target):
    tab = device.open(Begin(Deal(OPEN, Kind.CUSTOM, target=target))).do("L")
    assert tab.reload().game.deal.target == target


@pytest.mark.parametrize("damage", [{"picture": 99}, {"log": "<b>"}, {"log": 7}], ids=str)
def test_a_picture_or_a_log_that_cannot_be_used_costs_no_game(device, damage):
    device.store(saved(OPEN, "L"))
    document = json.loads(device.storage[KEY])
    device.store({KEY: document | {"game": document["game"] | damage}})
    game = device.open().game
    assert (game.history, game.picture, game.log) == ("L", 12, None)


@pytest.mark.parametrize("day", [[-2, 0], [10**9, 0], [20811, 5000], "x"], ids=str)
def test_a_damaged_day_costs_no_other(day):
    days = {"days": [[20810, 60], day], "late_days": [20800, "x"]}
    store = Storage({"tessel.records": json.dumps({"version": 2, "seconds": {}, **days})})
    assert opened(store).records == Records(days={20810: 60}, late_days=frozenset({20800}))


@pytest.mark.parametrize("table", ["head", "photo"])
def test_a_head_or_a_photo_from_a_newer_version_is_left_untouched(device, table):
    device.database.tables[table][table] = '{"version": 99}'
    device.store(saved(NEARLY))
    tab = device.open().do(OpenPhoto("AAAA"), Command.USE_PHOTO, "LLL").reload()
    assert device.database.tables[table] == {table: '{"version": 99}'}
    assert tab.session.records.seconds["4-full"] == 0


def test_a_clock_that_has_been_zeroed_west_of_greenwich_damages_nothing(device, monkeypatch):
    monkeypatch.setattr("tessel.core.puzzle.daily._MOVES", 10)
    device.began = Moment(0, -300)
    tab = device.open(Command.DAILY)
    tab = tab.do(any_push(tab.game)).reload().do(Command.RESUME)
    tab = tab.do(way_home(tab.game.board)).reload()
    assert ([*tab.session.records.days], len(device.database.solves)) == ([0], 1)
    assert [key for key in device.storage if key.endswith(".damaged")] == []
