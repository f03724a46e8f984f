"""What the journey keeps: the place, through a reload, and the stars, between tabs and in files."""

import pytest

from tessel.core.extras.journey.puzzles import PUZZLES
from tessel.core.extras.session.intents import Import, StartLesson, StartPuzzle
from tessel.core.extras.teaching.lessons import LESSONS
from tessel.core.session.intents import Command
from tessel.core.session.offers import seems_lost
from tessel.core.text.screen import offer_line
from tests.support import MENU, MIXED, chosen, export_of, fixture, saved, way_home


def win(tab, number, detour=""):
    return tab.do(StartPuzzle(number), detour, way_home(PUZZLES[number].board))


def test_a_reload_keeps_the_puzzle_its_moves_and_its_hint_with_the_game_behind(device):
    device.store(saved(MIXED, "R"))
    was = device.open().do(StartPuzzle(14), "R", Command.HINT)
    tab = was.reload()
    assert (tab.session.board, tab.session.shown.hinted) == (was.session.board, True)
    assert tab.do(Command.UNDO).session.board == PUZZLES[14].board
    assert tab.press_back().reload().session.shown.deal.board == MIXED


def test_a_reload_keeps_a_lesson_and_a_win(device):
    tab = device.open().do(StartLesson(3)).reload()
    assert tab.session.board == LESSONS[3].board
    tab = win(tab, 2).reload()
    assert (tab.session.mode.met, tab.session.experience.stars) == (True, (0, 3))


def test_the_first_version_of_a_place_and_of_stars_opens_whole(device):
    stored = fixture("journey-1.json")
    device.store(stored["local"])
    session = device.open_tab_with(stored["session"]).session
    assert (session.shown.deal.board, session.shown.moves) == (PUZZLES[14].board, 1)
    assert (session.experience.stars, session.experience.lessons) == ((3, 2, 0, 1), (0,))


def test_a_new_tab_offers_to_continue(device):
    win(device.open(), 1).close()
    tab = device.open()
    assert offer_line(tab.session) == "Continue the journey"
    assert tab.do(Command.JOURNEY).session.board == PUZZLES[2].board


def test_reaching_a_puzzle_by_a_link_answers_the_offer(device):
    device.store(saved(MIXED))
    assert not seems_lost(device.open().do("RL" * 20, StartPuzzle(5), Command.BACK).session)


def test_the_offer_outlasts_a_reload(device):
    device.store(saved(MIXED))
    assert seems_lost(device.open().do("RL" * 20).reload().do(Command.RESUME).session)


@pytest.mark.parametrize("is_asleep", [False, True])
def test_stars_from_two_tabs_are_merged(device, is_asleep):
    one, other = device.open(), device.open()
    other.asleep = is_asleep
    win(win(one, 1), 2, "UD")
    win(win(win(other, 1, "UD"), 2), 4).wake()
    stars = {tab.session.experience.stars for tab in (one, other, device.open())}
    assert stars == {(3, 3, 0, 3)}


def test_stars_and_ticks_travel_in_a_file_and_none_is_lost(device):
    device.store(chosen(lessons=[4]))
    sender = win(device.open(), 2).do(MENU, Command.EXPORT)
    sender.close()
    device.storage.clear()
    tab = win(device.open(), 1).do(Import(sender.files.saved["tessel-records.json"]))
    assert tab.notice == "Imported your bests and stars."
    tab.do(Import(export_of([], stars=(1, 1))))
    assert tab.notice == "Everything in that file is already here."
    experience = tab.reload().session.experience
    assert (experience.stars, experience.lessons) == ((3, 3), (4,))
