import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tessel.core import history
from tessel.core.deal import Kind, Target
from tessel.core.game import Phase, paused
from tessel.core.settings import Settings
from tessel.core.vault import StoreError, Vault
from tests.support import (
    FIXTURES,
    NEARLY,
    OPEN,
    after,
    board,
    json_values,
    seconds,
    session_on,
    sessions,
)


class Memory(dict):
    full = False

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
        elif self.full:
            raise StoreError
        else:
            self[key] = text


def stored(fixture):
    documents = json.loads((FIXTURES / fixture).read_text())
    return Memory({key: json.dumps(document) for key, document in documents.items()})


GAME = json.loads(stored("storage-1-coach.json")["tessel.game"])


def test_the_first_version_1_save_opens_whole():
    vault = Vault(stored("storage-1-first.json"))
    game = vault.game.load()
    assert game.board == board("5 1 7 3/9 2 11 4/0 6 10 8/13 14 15 12")
    assert (game.moves, game.ms, game.phase, game.deal.kind) == (4, 42500, Phase.PAUSED, Kind.EASY)
    assert vault.records.load().seconds == {"4-full": 97, "4-easy": 14}


def test_a_version_1_save_with_undo_and_a_hint_opens_whole():
    vault = Vault(stored("storage-1-coach.json"))
    game = vault.game.load()
    assert (game.history, game.undone, game.hinted, game.used_undo) == ("R3D", "LD2", True, True)
    assert vault.settings.load().tools is True


def test_a_version_1_save_from_the_gallery_opens_whole():
    session = Vault(stored("storage-1-gallery.json")).open(None)
    assert (session.game.deal.size, session.game.picture, session.previous.moves) == (3, 14, 4)
    assert session.settings == Settings(3, 14, tools=False, letter_keys=False, numbers=False)
    assert session.records.pictures == {12, 14}


def test_a_version_1_save_with_a_daily_and_a_challenge_opens_whole():
    session = Vault(stored("storage-1-daily.json")).open(None)
    assert (session.game.deal.day, session.previous.deal.target) == ((20812, 60), Target(80, 96))
    assert (session.records.moves, list(session.records.days)) == ({"4-full": 120}, [20810, 20811])


def test_the_whole_settings_in_damaged_settings_are_kept():
    store = Memory({"tessel.settings": '{"version": 1, "size": 9, "picture": 13, "numbers": 0}'})
    assert Vault(store).settings.load() == Settings(picture=13)


@given(sessions)
def test_a_save_round_trips(session):
    store, game = Memory(), session.game
    Vault(store).game.save(game)
    Vault(store).records.save(session.records)
    Vault(store).settings.save(session.settings)
    expected = paused(game)._replace(ms=int(game.ms))
    if not game.started:
        expected = expected._replace(phase=Phase.READY)
    assert Vault(store).game.load() == (None if game.phase is Phase.SOLVED else expected)
    assert Vault(store).records.load() == session.records
    assert Vault(store).settings.load() == session.settings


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
    keys = (f"tessel.{name}" for name in ("game", "previous", "records", "settings"))
    session = Vault(Memory(dict.fromkeys(keys, text))).open(Random(1).random)
    game = session.game
    assert history.replay(game.deal.board, game.history) == (game.board, game.moves)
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
    vault = Vault(store)
    assert vault.game.load() is None
    assert store["tessel.game.damaged"] == text
    assert vault.records.load().seconds["4-full"] == 97


def test_the_whole_bests_in_damaged_records_are_kept():
    text = '{"version": 1, "seconds": {"4-full": "fast", "4-easy": 14}}'
    store = Memory({"tessel.records": text})
    assert Vault(store).records.load().seconds == {"4-easy": 14}
    assert store["tessel.records.damaged"] == text


def test_a_save_from_a_newer_version_is_left_untouched():
    newer = {"tessel.game": '{"version": 99}', "tessel.records": '{"version": 99}'}
    vault = Vault(store := Memory(newer))
    assert vault.game.load() is None
    session = session_on(NEARLY)
    vault.save(session, after(session, "LLL"))
    assert store == newer
    assert not vault.saving


def test_a_newer_save_that_another_tab_writes_later_is_left_untouched():
    vault = Vault(store := Memory())
    vault.game.load()
    store["tessel.game"] = '{"version": 99}'
    vault.changed_elsewhere("tessel.game")
    vault.game.save(session_on(OPEN).game)
    assert store == {"tessel.game": '{"version": 99}'}


def test_a_best_survives_a_slower_solve_in_an_older_tab():
    store, session = stored("storage-1-first.json"), session_on(NEARLY)
    Vault(store).save(session, after(session, "L", *seconds(110), "LL"))
    assert Vault(store).records.load().seconds == {"4-full": 97, "4-easy": 14}


def test_a_best_that_met_a_full_store_is_saved_once_there_is_room():
    vault, session = Vault(store := Memory()), session_on(NEARLY)
    store.full = True
    vault.save(session, solved := after(session, "LLL"))
    assert not vault.saving
    store.full = False
    vault.save(solved, solved._replace(game=session.game))
    assert vault.saving
    assert Vault(store).records.load().seconds == {"4-full": 0}
