"""Finding things: the offer, the gallery, and one step of Back for each layer."""

import pytest

from tessel.core.extras.session.choosing import earlier_tries
from tessel.core.extras.session.intents import OpenPhoto, PickSize
from tessel.core.extras.session.sheet import MenuPage
from tessel.core.extras.text import menu, records_page
from tessel.core.extras.text.today import streak_figures
from tessel.core.puzzle.deal import Kind
from tessel.core.puzzle.game import Phase
from tessel.core.records.bests import Records
from tessel.core.session.intents import ChoosePicture, ChooseSize, Command, ReturnTo, ShowPage
from tessel.core.session.offers import can_redo, games_set_aside, offer
from tessel.core.text import screen
from tessel.core.text.figures import unbroken
from tests.support import MENU, NEARLY, NOON, OPEN, chosen, saved


def offer_line(tab):
    return screen.offer_line(tab.session)


def test_the_band_is_empty_on_a_first_visit_and_names_the_daily_from_the_second(device):
    tab = device.open()
    assert offer_line(tab) == offer_line(tab.do(Command.SHUFFLE)) == ""
    tab = tab.reload()
    assert offer_line(tab) == "Today’s puzzle"
    assert offer_line(tab.do(Command.DAILY)) == ""


@pytest.mark.parametrize("slip", [Command.SHUFFLE, Command.RESTART, ChooseSize(3)])
def test_the_way_back_is_on_screen_until_the_first_move(device, slip):
    device.store(saved(OPEN, "LU"))
    tab = device.open()
    game = tab.game
    assert offer_line(tab.do(slip)) == "Back to your last puzzle"
    assert tab.do(ReturnTo(offer(tab.session).id)).game == game
    assert offer_line(tab.do(slip, "LR")) == ""


def test_a_double_shuffle_still_shows_the_way_back(device):
    device.store(saved(OPEN, "LU"))
    tab = device.open()
    game = tab.game
    assert offer(tab.do(Command.SHUFFLE, Command.SHUFFLE).session) == game


@pytest.mark.parametrize("choice", [ChoosePicture(15), ChooseSize(3), ChooseSize(4), Command.DAILY])
@pytest.mark.parametrize("moves", ["", "L", "LLL"], ids=["ready", "running", "solved"])
def test_a_choice_in_the_gallery_ends_on_a_board_that_takes_moves(device, moves, choice):
    device.store(saved(NEARLY))
    tab = device.open().do(moves, ShowPage(MenuPage.PICTURES), choice)
    assert (tab.session.sheet, tab.game.accepts_moves, tab.history.entries) == (None, True, 0)


def test_redo_is_offered_for_as_long_as_there_is_a_run_to_redo(device):
    device.store(saved(OPEN))
    tab = device.open().do("LU")
    steps = (Command.UNDO, Command.UNDO, Command.REDO, Command.REDO)
    assert [can_redo(tab.do(step).session) for step in steps] == [True, True, True, False]


def test_back_leaves_the_cropper_and_then_the_sheet(device):
    tab = device.open().do(MENU, OpenPhoto("AAAA"))
    assert tab.history.entries == 2
    tab.press_back()
    assert (tab.session.sheet.cropping, tab.history.entries) == (None, 1)
    tab.press_back()
    assert (tab.session.sheet, tab.game.phase, tab.session.loaded.photo.url) == (
        None,
        Phase.READY,
        "",
    )


@pytest.mark.parametrize(("leave", "entries"), [(Command.BACK, 1), (Command.USE_PHOTO, 0)])
def test_leaving_the_cropper_by_a_button_leaves_no_dead_press_of_back(device, leave, entries):
    assert device.open().do(MENU, OpenPhoto("AAAA"), leave).history.entries == entries


def test_the_gallery_shows_the_best_time_on_each_solved_picture(device):
    device.store(saved(NEARLY, "L", ms=80_000, picture=15))
    records = device.open().do(Command.RESUME, "LL").reload().session.records
    assert [menu.picture_best(records, picture, 4) for picture in (15, 12)] == ["1:20", ""]


def test_a_best_time_in_the_gallery_says_when_it_is_for_another_size_or_an_easy_deal():
    records = Records({"3-full@15": 20, "4-easy@15": 9, "4-easy@16": 9})
    assert menu.picture_best(records, 15, 4) == "0:20 3×3"
    assert menu.picture_best(records, 16, 4) == "0:09 4×4 easy"


@pytest.mark.parametrize("words", ["96 moves", "par 52", "about 54", "streak 9", "0:10 faster"])
def test_a_figure_never_wraps_away_from_its_word(words):
    assert unbroken(f"Took {words}.").split(" ") == ["Took", f"{words}.".replace(" ", "\xa0")]


@pytest.mark.parametrize("way_out", [ChoosePicture(15), Command.CLOSE_MENU, Command.BACK])
def test_a_size_and_a_picture_take_one_trip(device, way_out):
    device.store(saved(OPEN, "LU"))
    tab = device.open().do(ShowPage(MenuPage.PICTURES), PickSize(6), PickSize(5))
    assert (tab.session.sheet is None, tab.game.history) == (False, "LU")
    picture = getattr(way_out, "picture", 12)
    assert (tab.do(way_out).game.deal.size, tab.game.picture, tab.session.sheet) == (
        5,
        picture,
        None,
    )


def test_a_size_that_is_picked_and_unpicked_leaves_the_game(device):
    device.store(saved(OPEN, "LU"))
    tab = device.open().do(ShowPage(MenuPage.PICTURES), PickSize(5), PickSize(4), ChoosePicture(15))
    assert tab.game.history == "LU"


def test_unfinished_games_can_be_told_apart(device):
    device.store(saved(OPEN, "LU"))
    tab = device.open().do(Command.RESTART, "L")
    device.wait(24 * 60 * 60)
    session = tab.do(Command.RESTART, "LL", Command.SHUFFLE, MENU).session
    tried = earlier_tries(session)
    assert [menu.game_story(one, session, one.id in tried) for one in games_set_aside(session)] == [
        "26 Dec · 11 of 15 tiles in place",
        "26 Dec · earlier try",
        "25 Dec · earlier try",
    ]


def test_with_the_clock_hidden_no_time_is_shown_or_spoken_and_it_is_still_kept(device):
    device.store(saved(NEARLY) | chosen(hide_clock=True))
    tab = device.open().do("L").think(7).do(Command.TOGGLE_PAUSE, Command.RESUME, "LL")
    assert not [words for words in tab.assistive.heard if ":" in words or "time" in words]
    assert (screen.best_label(tab.session), screen.best_figure(tab.session)) == ("Fewest", "3")
    assert tab.session.records.seconds["4-full"] == 7


def test_dailies_counts_every_day_that_the_calendar_shows_as_solved():
    records = Records(days={20812: 0, 20811: 0}, late_days=frozenset({20800, 20811}))
    assert streak_figures(records, NOON.day)["dailies"] == "3"


def test_the_charts_ends_differ_even_within_one_second():
    assert [records_page.chart_time(ms, Kind.FULL) for ms in (3100, 3800)] == ["0:03.1", "0:03.8"]
