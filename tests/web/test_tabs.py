"""Games have an identity: no tab, slip, reload or full store loses one or counts it twice."""

import pytest

from tessel.core.extras.session.intents import (
    Begin,
    ChangeSetting,
    OpenPhoto,
    RemoveGame,
    StartSpeed,
)
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.text import menu
from tessel.core.puzzle.deal import Deal, Kind
from tessel.core.puzzle.game import Phase, paused
from tessel.core.records.solve import Unranked, why_unranked
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, ReturnTo, ShowPage
from tessel.core.session.offers import games_set_aside
from tessel.core.text.screen import unsaved
from tessel.web.effects.session_store import SessionStore
from tests.support import ANSWER, MENU, MIXED, NEARLY, NOON, OPEN, saved, world
from tests.web.fakes import Storage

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
    first.think(2) if first.frames.running else None
    assert first.sleep().wake().game == paused(second.game)._replace(ms=first.game.ms)
    assert first.reload().game.moves == 35


def test_a_game_that_another_tab_replaced_can_be_taken_back(device):
    device.store(saved(OPEN))
    second = device.open(Begin(Deal(NEARLY, Kind.FULL))).sleep()
    first = wander(device.open(Begin(Deal(MIXED, Kind.FULL))), 7).do(Command.TOGGLE_PAUSE).sleep()
    second.do("L", "LL")
    assert back(second.wake()).game == first.game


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
    assert first.wake().notice == "That puzzle was finished in another tab. Here is a new one."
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


def test_a_tab_that_answers_in_the_middle_of_anothers_save_loses_neither_game(device):
    device.let_tabs_hear_at_once()
    first = wander(device.open(), 3).do(Command.TOGGLE_PAUSE)
    second = wander(device.open().do(Command.SHUFFLE), 25).do(Command.TOGGLE_PAUSE)
    first.do(Command.RESUME).think(2)
    second = second.reload()
    assert (second.game.moves, aside(second)) == (25, [3])
    assert (first.game.moves, aside(first)) == (3, [25])


def test_a_tab_writes_no_game_but_the_one_that_it_plays(device):
    first = wander(device.open(), 3)
    second = wander(device.open().do(Command.SHUFFLE), 5)
    wander(first, 2).do(Command.SHUFFLE).sleep()
    wander(second, 2).do(Command.SHUFFLE).sleep()
    [ours], [theirs] = ({key for key in tab.writes if ".games." in key} for tab in (first, second))
    assert ours != theirs


def test_a_new_tab_opens_the_game_last_played_in_any(device):
    first = wander(device.open(), 3)
    wander(device.open().do(Command.SHUFFLE), 5)
    wander(first, 1)
    assert device.open().game.moves == 4


@pytest.mark.parametrize("link", [[], [StartSpeed()]], ids=["no link", "#speed"])
def test_a_speed_solve_belongs_to_the_tab_that_dealt_it(device, link):
    first = wander(device.open(StartSpeed()), 6).do(Command.TOGGLE_PAUSE)
    solve, second = first.game, device.open(*link)
    assert (second.game.deal.kind, second.game.moves, aside(second)) == (Kind.SPEED, 0, [])
    second.do(StartSpeed(5), Command.DAILY)
    assert (first.game, first.notice, device.database.solves) == (solve, None, [])
    first = first.reload()
    assert (first.game, first.do(Command.SHUFFLE).game.deal.size) == (solve, 4)
    assert [one.abandoned for one in device.database.solves] == [True]


def test_the_deal_that_waits_behind_speed_mode_is_there_after_a_reload(device):
    tab = wander(device.open(), 7).do(Command.SHUFFLE)
    fresh, tab = tab.game, tab.do(StartSpeed()).reload().do(Command.LEAVE)
    assert (tab.game, aside(tab)) == (fresh, [7])


def test_two_hundred_games_are_kept_and_the_one_that_goes_is_told_and_can_be_taken_back(device):
    tab = wander(device.open(ChooseSize(8)), 355).do(ChooseSize(3))
    for _ in range(199):
        wander(tab, 1).do(Command.RESTART, then=0)
    assert tab.notice is None
    tab = tab.reload()
    assert aside(tab) == [*[1] * 199, 355]
    wander(tab, 2).do(Command.SHUFFLE)
    assert tab.notice == "Unfinished keeps 200 puzzles, so the oldest was removed."
    assert aside(tab) == [2, *[1] * 199]
    assert sum(".games." in key for key in device.storage) == 200
    assert aside(wander(tab.do(ANSWER), 3).do(Command.SHUFFLE).reload())[:3] == [3, 355, 2]


def test_the_start_reads_no_game_that_its_first_screen_does_not_need(device):
    tab = device.open()
    for moves in (1, 2, 3, 4):
        wander(tab.do(Command.SHUFFLE), moves)
    session = SessionStore(device.storage, Storage(), world()).open()
    assert [kept.game.moves for kept in session.saved_games.values()] == [4]
    assert aside(device.open()) == [3, 2, 1]


def test_a_game_on_another_tabs_board_outlasts_the_limit_and_a_removal(device, monkeypatch):
    monkeypatch.setattr("tessel.core.session.dealing.MOST_GAMES", 20)
    first = wander(device.open(), 9).do(Command.TOGGLE_PAUSE)
    second = device.open().do(Command.SHUFFLE)
    for _ in range(22):
        wander(second, 1).do(Command.SHUFFLE)
    second.do(RemoveGame(first.game.id))
    assert first.reload().game.moves == 9


def test_a_deal_with_no_move_survives_a_reload_but_is_not_kept(device):
    tab = wander(device.open(), 6).do(*[Command.SHUFFLE, Command.TOGGLE_GUIDE] * 7)
    dealt, tab = tab.game, tab.reload()
    assert (dealt.hinted, tab.game, aside(tab)) == (True, dealt, [6])


def test_a_game_is_removed_in_every_tab_and_taken_back_to_its_place(device):
    tab = device.open()
    for moves in (3, 2, 1):
        wander(tab, moves).do(Command.SHUFFLE)
    other = device.open().sleep()
    tab.do(MENU, RemoveGame(games_set_aside(tab.session)[1].id))
    assert (tab.notice, aside(tab)) == ("Puzzle removed.", [1, 3])
    assert aside(other.do(ChangeSetting("drag", True)).wake()) == aside(device.open()) == [1, 3]
    assert aside(tab.do(ANSWER)) == aside(other) == aside(tab.reload()) == [1, 2, 3]


def test_a_game_that_two_tabs_finish_while_storage_is_full_is_ranked_once(device):
    device.store(saved(NEARLY, "L"))
    first, second = device.open(), device.open()
    device.storage.full = True
    first.do(Command.RESUME).think(9).do("LL")
    second.do(Command.RESUME).think(2).do("LL", MENU)
    listing, ledger = second.session.sheet.listing, second.session.ledger
    assert (ledger.summary.series["4-full"].solves, ledger.records.seconds["4-full"]) == (1, 9)
    assert [why_unranked(solve) for solve in listing.newest] == [Unranked.KNOWN, None]


def test_a_restart_sets_no_fewest_but_the_attempt_that_it_replaced_still_can(device):
    device.store(saved(NEARLY, "L"))
    restarted = device.open().do(Command.RESTART, "L")
    assert (restarted.game.used_undo, aside(restarted)) == (True, [1])
    assert back(restarted).do(Command.RESUME, "LL").session.records.moves == {"4-full": 3}


def test_a_picture_chosen_while_paused_is_kept(device):
    tab = wander(device.open(), 2).do(Command.TOGGLE_PAUSE, ChoosePicture(15))
    assert tab.reload().game.picture == 15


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
    tab = tab.reload().do(MENU)
    assert (tab.session.records.seconds["4-full"], len(tab.session.sheet.listing.newest)) == (0, 1)
    assert (len(device.database.tables["solves"]), "tessel.unfiled" in device.storage) == (1, False)


def test_a_game_replaced_while_storage_was_full_is_saved_once_there_is_room(device):
    tab = wander(device.open(), 6)
    device.storage.full = True
    assert unsaved(wander(tab, 2).do(Command.SHUFFLE).session)
    device.storage.full = False
    assert not unsaved(wander(tab, 1).session)
    assert aside(tab.reload()) == [8]


def test_a_move_is_saved_a_moment_later_or_as_the_page_hides(device):
    device.store(saved(OPEN))
    tab = device.open().do("L")
    stored = dict(device.storage)
    assert (tab.do("RL", then=0.1).game.moves, device.storage) == (3, stored)
    device.wait(0.2)
    assert device.open().game.moves == 3
    assert tab.do("R", then=0).reload().game.moves == 4


def test_persistent_storage_is_asked_for_at_the_first_record_and_then_at_each_visit(device):
    tab = device.open()
    assert device.database.asked_to_persist == []
    tab.do(DAILY, "LLL").reload().do(Command.SHUFFLE, "LR").reload()
    assert device.database.asked_to_persist == [False, True, True]


def test_removals_in_a_row_are_all_taken_back_even_after_a_look_at_records(device):
    tab = device.open()
    for moves in (3, 2, 1):
        wander(tab, moves).do(Command.SHUFFLE)
    tab.do(MENU, *(RemoveGame(game.id) for game in games_set_aside(tab.session)[:2]))
    assert (
        tab.do(ShowPage(MenuPage.RECORDS), ShowPage(MenuPage.PICTURES)).notice
        == "2 puzzles removed."
    )
    assert aside(tab.do(ANSWER)) == [1, 2, 3]


def test_a_game_that_stays_because_another_tab_has_it_is_not_called_removed(device):
    first = wander(device.open(), 5).do(Command.TOGGLE_PAUSE)
    second = device.open().do(Command.SHUFFLE, MENU, RemoveGame(first.game.id))
    assert (second.notice, aside(second)) == (
        "That puzzle is open in another tab, so it stays.",
        [5],
    )


def test_a_game_whose_photo_is_gone_is_not_listed_as_the_photo(device):
    tab = wander(device.open().do(OpenPhoto("AAAA"), Command.USE_PHOTO), 3).do(Command.SHUFFLE)
    [kept] = games_set_aside(tab.session)
    assert menu.game_name(kept, tab.session) == "Your photo"
    assert menu.game_name(kept, tab.do(Command.REMOVE_PHOTO).session) == "Harbour Light"


def test_a_daily_solved_in_one_tab_shows_its_result_in_another(device):
    first, second = device.open(), device.open()
    first.do(DAILY, "LRLLL")
    assert (second.do(DAILY).game.phase, second.game.moves) == (Phase.SOLVED, 5)


def test_going_back_to_the_daily_leaves_the_size_that_was_chosen(device):
    tab = device.open(DAILY).do("L", ChooseSize(3))
    assert (back(tab).game.deal.size, tab.session.settings.size) == (4, 3)


def test_games_stay_in_the_order_of_play_when_the_clock_goes_back(device):
    tab = device.open()
    for moves in (3, 2, 1):
        wander(tab, moves).do(Command.SHUFFLE)
        device.began = device.began._replace(ms=device.began.ms - 3_600_000)
    assert aside(tab) == aside(tab.reload()) == [1, 2, 3]
