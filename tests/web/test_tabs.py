"""Games have an identity: no tab, slip, reload or full store loses one or counts it twice."""

import pytest

from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Phase, paused
from tessel.core.session.derived import games_set_aside
from tessel.core.session.intents import (
    Begin,
    ChangeSetting,
    ChoosePicture,
    ChooseSize,
    Command,
    ReturnTo,
)
from tessel.core.text import screen
from tests.support import MIXED, NEARLY, NOON, OPEN, saved

DAILY = Begin(Deal(NEARLY, Kind.DAILY, NOON.day))


def aside(tab):
    return [game.moves for game in games_set_aside(tab.session)]


def back(tab, age=0):
    return tab.do(ReturnTo(games_set_aside(tab.session)[age].id))


def wander(tab, moves):
    """To and fro, whichever way is open."""
    way = "LR" if tab.game.board.index(0) % tab.game.deal.size == 0 else "RL"
    return tab.do(Command.RESUME, (way * moves)[:moves])


@pytest.mark.parametrize("hears_at_once", [True, False])
def test_a_tab_that_returns_takes_the_newer_game_and_never_writes_over_it(device, hears_at_once):
    device.store(saved(OPEN))
    first = wander(device.open(), 5).think(3)
    first.asleep = not hears_at_once
    second = wander(device.open(), 30).sleep()
    first.think(2) if first.frames.on_frame else None
    assert first.sleep().wake().game == paused(second.game)._replace(ms=first.game.ms)
    assert first.reload().game.moves == 35


def test_a_game_that_another_tab_replaced_can_be_taken_back(device):
    device.store(saved(OPEN))
    second = device.open(Begin(Deal(NEARLY, Kind.FULL))).sleep()
    first = wander(device.open(Begin(Deal(MIXED, Kind.FULL))), 7).do(Command.TOGGLE_PAUSE).sleep()
    second.do("L", "LL")
    assert back(first.reload()).game == first.game


def test_settings_changed_in_two_tabs_merge(device):
    first, second = device.open(), device.open().sleep()
    first.do(ChangeSetting("numbers", False), ChoosePicture(15))
    second.do(Command.HINT).wake()
    for tab in (first, second, second.reload()):
        settings = tab.session.settings
        assert (settings.numbers, settings.picture, settings.tools) == (False, 15, True)


def test_one_game_gives_one_solve(device):
    device.store(saved(NEARLY, "L"))
    first, second = device.open().sleep(), device.open()
    second.do(Command.SHUFFLE)
    back(second).do(Command.RESUME, "LL")
    assert first.wake().notice == "That game was finished in another tab. Here is a new one."
    assert (first.game.phase, aside(first), aside(second)) == (Phase.READY, [], [])
    assert len(device.database.tables["solves"]) == 1


@pytest.mark.parametrize("slip", [Command.SHUFFLE, Command.RESTART, ChooseSize(3), DAILY])
def test_a_slip_a_stray_move_and_another_slip_lose_nothing(device, slip):
    device.store(saved(OPEN))
    tab = wander(device.open(), 40)
    real = paused(tab.game)
    tab = wander(tab.do(slip), 1).do(Command.SHUFFLE).reload()
    assert aside(tab) == [1, 40]
    assert back(tab, 1).game == real
    assert tab.do(Command.SHUFFLE).game.deal.size == tab.session.settings.size == 4


def test_five_games_are_kept_and_the_one_with_the_least_play_goes_first(device):
    tab = device.open()
    for moves in (9, 2, 8, 7, 6, 5, 1):
        wander(tab, moves).do(Command.SHUFFLE)
    assert aside(tab) == aside(tab.reload()) == [1, 6, 7, 8, 9]


def test_a_daily_keeps_its_progress_and_its_hint_through_any_shuffling(device):
    tab = device.open(DAILY).do("L", Command.HINT)
    for _ in range(7):
        wander(tab.do(Command.SHUFFLE), 4)
    game = tab.reload(DAILY).game
    assert (game.moves, game.hinted) == (1, True)


def test_a_reload_at_the_winning_move_keeps_the_solve_as_well_as_the_best(device):
    device.store(saved(NEARLY))
    tab = device.open().do("LLL", then=0)
    assert device.database.tables["solves"] == {}
    tab = tab.reload().do(Command.OPEN_MORE)
    assert (tab.session.records.seconds["4-full"], len(tab.session.listing.newest)) == (0, 1)
    assert (len(device.database.tables["solves"]), "tessel.unfiled" in device.storage) == (1, False)


def test_a_game_replaced_while_storage_was_full_is_saved_once_there_is_room(device):
    tab = wander(device.open(), 6)
    device.storage.full = True
    assert screen.unsaved(wander(tab, 2).do(Command.SHUFFLE).session)
    device.storage.full = False
    assert not screen.unsaved(wander(tab, 1).session)
    assert aside(tab.reload()) == [8]


def test_a_move_is_saved_a_moment_later_or_as_the_page_hides(device):
    device.store(saved(OPEN))
    tab = device.open().do("L")
    stored = dict(device.storage)
    assert (tab.do("RL", then=0.1).game.moves, device.storage) == (3, stored)
    device.wait(0.2)
    assert device.open().game.moves == 3
    assert tab.do("R", then=0).reload().game.moves == 4


def test_persistent_storage_is_asked_for_once(device):
    tab = device.open()
    assert device.database.asked_to_persist == 0
    for _ in range(2):
        tab = tab.do(DAILY, "LLL").reload()
    assert device.database.asked_to_persist == 1
