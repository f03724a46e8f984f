"""The stack of places, where it meets the browser's history, a reload and another tab."""

import pytest

from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.intents import (
    Begin,
    ChangeSetting,
    ChooseTrack,
    OpenPhoto,
    ReviewSolve,
    Seek,
    StartLesson,
    StartSpeed,
)
from tessel.core.extras.session.modes import Track
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.session.showing import ringed_direction
from tessel.core.puzzle.deal import Kind, custom_deal
from tessel.core.puzzle.game import Phase, paused
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.session.intents import Command, ReturnTo, ShowPage
from tessel.core.session.offers import games_set_aside, offer
from tessel.core.session.places import depth
from tessel.core.session.showing import is_card_up
from tessel.core.text.screen import offer_line
from tests.support import ESCAPE, MENU, NEARLY, NOON, OPEN, any_push, saved

MINUTE = 60


@pytest.fixture
def tab(device):
    device.store(saved(OPEN, "LU"))
    return device.open().do(Command.RESUME)


@pytest.fixture
def trying(device):
    device.store(saved(NEARLY))
    return device.open().do(
        "LRLLL", Command.REVIEW, ChooseTrack(Track.OWN), Seek(2), Command.TRY_FROM_HERE, "L"
    )


def test_the_browsers_back_goes_from_a_try_to_the_review_and_the_result(trying):
    assert trying.history.entries == 4
    assert trying.press_back().session.mode.position == 2
    assert trying.press_back().session.mode.track is Track.SUMMARY
    assert (is_card_up(trying.press_back().session), trying.history.entries) == (True, 1)
    assert (is_card_up(trying.press_back().session), trying.history.entries) == (False, 0)


def test_a_jump_back_through_the_history_goes_as_many_steps(tab):
    tab.do(MENU, ShowPage(MenuPage.JOURNEY), StartLesson(0)).press_back(2)
    assert (tab.session.sheet.pages, tab.history.entries) == (("menu",), 1)


def test_forward_leads_nowhere(tab):
    tab.do(MENU).press_back().press_back(-1)
    assert (tab.session.sheet, tab.history.entries) == (None, 0)


def test_a_reload_in_a_try_leaves_no_dead_entry_and_no_unfinished_game(trying, device):
    tab = trying.reload()
    device.wait(1)
    assert (games_set_aside(tab.session), depth(tab.session), tab.history.entries) == ([], 0, 0)


def test_the_ordinary_game_still_waits_behind_speed_mode_after_a_reload(tab):
    game = tab.game
    tab = tab.do(StartSpeed(6)).reload()
    assert (tab.game.deal.size, tab.history.entries) == (6, 2)
    assert tab.press_back().game == paused(game)


def test_a_game_that_waits_behind_speed_mode_follows_another_tab(tab, device):
    other = device.open()
    tab.do(StartSpeed(3))
    other.do(Command.RESUME, "L")
    assert (tab.game.deal.kind, tab.press_back().game.history) == (Kind.SPEED, "LUL")


def test_a_waiting_game_that_another_tab_finishes_gives_way_without_a_word(tab, device):
    other = device.open()
    speed = tab.do(StartSpeed(3)).game
    other.do(Command.RESUME, "LU")
    assert (tab.game, tab.notice) == (speed, None)
    game = tab.press_back().game
    assert (game.phase, game.deal.kind, game.deal.size) == (Phase.READY, Kind.FULL, 4)


def test_speed_mode_in_one_tab_does_not_change_what_another_deals(tab, device):
    device.open(StartSpeed(3))
    assert tab.do(Command.SHUFFLE).game.deal.kind is Kind.FULL


def test_a_game_that_waits_behind_speed_mode_does_without_a_removed_photo(tab):
    tab.do(OpenPhoto("AAAA"), Command.USE_PHOTO, StartSpeed(3), MENU, Command.REMOVE_PHOTO)
    session = tab.press_back(2).session
    assert (session.game.history, session.game.picture, session.loaded.drawing.picture) == (
        "LU",
        12,
        12,
    )


@pytest.mark.parametrize(
    ("link", "kind", "entries"),
    [
        ("#daily", Kind.DAILY, 0),
        ("#size=3", Kind.FULL, 0),
        ("#speed", Kind.SPEED, 2),
        ("#picture=14", Kind.FULL, 1),
        ("#learn", Kind.FULL, 5),
    ],
)
def test_a_link_that_is_followed_in_a_try_loses_no_game(tab, link, kind, entries):
    game, played = tab.game, tab.do(Begin(custom_deal(NEARLY)), "LLL").session.result.solve
    trying = tab.do(ReturnTo(game.id), MENU).do(ReviewSolve(played.key), Command.TRY_FROM_HERE)
    session = trying.do(*read_link(link, NOON.day)).session
    assert (session.game.deal.kind, trying.history.entries) == (kind, entries)
    assert game.id in {one.id for one in (session.game, *games_set_aside(session))}


@pytest.mark.parametrize("idle", [0, 24 * 60], ids=["just played", "played yesterday"])
@pytest.mark.parametrize(
    ("minutes", "line"), [(59, "Back to your last puzzle"), (61, "Today’s puzzle")]
)
def test_a_slip_can_be_taken_back_for_an_hour_after_a_reload(tab, device, idle, minutes, line):
    tab.close()
    device.wait(idle * MINUTE)
    tab = device.open().do(Command.SHUFFLE)
    device.wait(minutes * MINUTE)
    assert offer_line(tab.reload().session) == line


def test_after_a_reload_the_last_game_is_this_tabs_and_not_anothers(tab, device):
    game = tab.game
    other = device.open().do(Command.SHUFFLE)
    tab.do(Command.SHUFFLE)
    other.do(ringed_direction(other.session))
    assert offer(tab.reload().session) == paused(game)


@pytest.mark.parametrize("cover", [Command.TOGGLE_PAUSE, Command.TOGGLE_PEEK])
@pytest.mark.parametrize("mode", [(), (StartSpeed(3), ChangeSetting("speed_tiles", "picture"))])
def test_back_uncovers_the_board_as_escape_does(tab, mode, cover):
    game, entries = tab.do(*mode).game, tab.history.entries
    assert tab.do(cover, ESCAPE).game == tab.do(cover).press_back().game == game
    assert tab.history.entries == entries


@pytest.mark.parametrize("leave", [Command.BACK, Command.LEAVE, Command.DAILY])
@pytest.mark.parametrize("moves", [4, 8])
def test_a_speed_solve_that_is_left_says_that_it_counts(tab, leave, moves):
    way = any_push(tab.do(StartSpeed(4)).game)
    tab.do((way + OPPOSITE[way]) * (moves // 2), leave)
    said = "You left speed mode’s puzzle, so it counts as not finished."
    assert (tab.notice, tab.assistive.heard[-1] == said) == ((said, True), (None, False))[moves < 6]
