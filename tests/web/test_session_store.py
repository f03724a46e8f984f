import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core.formats.stored_tally import TALLY
from tessel.core.puzzle.deal import Deal, Kind, Target
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import replay
from tessel.core.records.known_boards import is_known
from tessel.core.session.intents import Begin, Command
from tessel.core.session.settings import Settings
from tessel.core.text import screen
from tessel.web.effects.session_store import SessionStore
from tests.support import FIXTURES, NEARLY, OPEN, board, fixture, json_values, world
from tests.web.fakes import Storage


def stored(fixture):
    documents = json.loads((FIXTURES / fixture).read_text())
    return Storage({key: json.dumps(document) for key, document in documents.items()})


GAME = json.loads(stored("storage-1-coach.json")["tessel.game"])


def test_the_first_version_1_save_opens_whole():
    kept = SessionStore(stored("storage-1-first.json"), world())
    game = kept.game.load()
    assert game.board == board("5 1 7 3/9 2 11 4/0 6 10 8/13 14 15 12")
    assert (game.moves, game.ms, game.phase, game.deal.kind) == (4, 42500, Phase.PAUSED, Kind.EASY)
    assert kept.records.load().seconds == {"4-full": 97, "4-easy": 14}


def test_a_version_1_save_with_undo_and_a_hint_opens_whole():
    kept = SessionStore(stored("storage-1-coach.json"), world())
    game = kept.game.load()
    assert (game.history, game.undone, game.hinted, game.used_undo) == ("R3D", "LD2", True, True)
    assert kept.settings.load().tools is True


def test_a_version_1_save_from_the_gallery_opens_whole():
    session = SessionStore(stored("storage-1-gallery.json"), world()).open()
    assert (session.game.deal.size, session.game.picture, session.shelf.kept[0].game.moves) == (
        3,
        14,
        4,
    )
    assert session.settings == Settings(3, 14, tools=False, letter_keys=False, numbers=False)
    assert session.records.pictures == {12, 14}


def test_a_version_1_save_with_a_daily_and_a_challenge_opens_whole():
    session = SessionStore(stored("storage-1-daily.json"), world()).open()
    assert (session.game.deal.day, session.shelf.kept[0].game.deal.target) == (
        (20812, 60),
        Target(80, 96),
    )
    assert (session.records.moves, list(session.records.days)) == ({"4-full": 120}, [20810, 20811])


def test_a_version_2_save_opens_whole(device):
    device.store(fixture("storage-2.json"))
    session = device.open().session
    game, [(_, kept)] = session.game, session.shelf.kept
    assert (game.id, game.log, game.moves, game.ms) == ("00c0ffee00", "R3DbmmHdw", 4, 1100)
    assert (kept.deal.day, kept.log, session.shelf.finished[0][1]) == (
        (20812, 60),
        None,
        "0123456789",
    )
    assert (session.records.late_days, session.records.edition) == ({20805}, 2)
    assert (session.settings.drag, session.settings.revisions) == (True, {"drag": 1})
    assert is_known(session.known, OPEN)
    assert [solve.log for solve in session.unfiled] == ["L2"]
    assert [(solve.deal.day, solve.par) for solve in session.daily_results] == [((20811, 60), 16)]
    tally = TALLY.read(device.storage["tessel.tally"])
    assert (tally.series["4-full"].recent_ms, tally.struck) == ((97000,), {("moves", "4-full", 2)})


def test_the_whole_settings_in_damaged_settings_are_kept():
    store = Storage({"tessel.settings": '{"version": 1, "size": 9, "picture": 13, "numbers": 0}'})
    assert SessionStore(store, world()).settings.load() == Settings(picture=13)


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
    keys = (
        f"tessel.{name}" for name in ("game", "previous", "records", "settings", "known", "unfiled")
    )
    session = SessionStore(Storage(dict.fromkeys(keys, text)), world()).open()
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
    kept = SessionStore(store, world())
    assert kept.game.load() is None
    assert store["tessel.game.damaged"] == text
    assert kept.records.load().seconds["4-full"] == 97


def test_the_whole_bests_in_damaged_records_are_kept():
    text = '{"version": 1, "seconds": {"4-full": "fast", "4-easy": 14}}'
    store = Storage({"tessel.records": text})
    assert SessionStore(store, world()).records.load().seconds == {"4-easy": 14}
    assert store["tessel.records.damaged"] == text


def test_a_save_from_a_newer_version_is_left_untouched(device):
    newer = {"tessel.game": '{"version": 99}', "tessel.records": '{"version": 99}'}
    device.store(newer)
    tab = device.open(Begin(Deal(NEARLY, Kind.FULL))).do("LLL")
    assert newer.items() <= device.storage.items()
    assert screen.unsaved(tab.session) == "Nothing is being saved on this device."


def test_a_newer_save_that_another_tab_writes_later_is_left_untouched(device):
    tab = device.open(Begin(Deal(OPEN, Kind.FULL)))
    device.store({"tessel.game": '{"version": 99}'})
    tab.do("L").sleep()
    assert device.storage["tessel.game"] == '{"version": 99}'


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
