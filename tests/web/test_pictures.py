"""Pictures that do not come, and photos that are replaced, refused or removed."""

import pytest

from tessel.core.extras.session.intents import OpenPhoto
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.game import Phase
from tessel.core.refusal import Cause, RefusalError
from tessel.core.session.intents import ChoosePicture, Command
from tessel.core.session.state import Drawing
from tests.support import ANSWER, MENU, NEARLY, saved


def is_ticked(session):
    return session.loaded.photo.number in session.records.pictures


def with_photo(tab, photo):
    return tab.do(OpenPhoto(photo), Command.USE_PHOTO)


def test_a_picture_that_does_not_download_leaves_the_one_on_screen_until_a_retry_works(device):
    tab = device.open().do(ChoosePicture(15))
    device.downloads.failing = {"pictures/night-owl.svg"}
    tab.do(ChoosePicture(14))
    assert (tab.game.picture, tab.notice) == (15, "Night Owl did not download.")
    device.downloads.failing = set()
    assert (tab.do(ChoosePicture(14)).session.loaded.drawing.picture, tab.notice) == (14, None)


def test_a_picture_comes_by_itself_when_the_network_returns_and_its_notice_goes(device):
    device.downloads.failing = {"pictures/night-owl.svg"}
    tab = device.open().do(ChoosePicture(14), then=60)
    assert (tab.game.picture, tab.notice) == (12, "Night Owl did not download.")
    device.downloads.failing = set()
    device.wait(10)
    assert (tab.game.picture, tab.session.loaded.drawing.picture, tab.notice) == (14, 14, None)


def test_a_photo_that_is_refused_never_replaces_the_stored_one(device):
    tab = with_photo(device.open(), "AAAA")
    with_photo(tab, RefusalError(Cause.PHOTO_DAMAGED, name="b.jpg"))
    assert tab.notice == "“b.jpg” is damaged or incomplete."
    assert "scramble" in with_photo(tab, "unreadable").notice
    assert tab.reload().session.loaded.drawing == Drawing(PHOTO, "data:image/jpeg;base64,AAAA")


def test_removing_a_photo_can_be_taken_back(device):
    tab = with_photo(device.open(), "AAAA").do(Command.REMOVE_PHOTO)
    assert (tab.notice, tab.game.picture, device.database.tables["photo"]) == (
        "Photo removed.",
        12,
        {},
    )
    assert tab.do(ANSWER).reload().session.loaded.drawing.source.endswith("AAAA")


def test_a_solved_photo_that_is_taken_back_has_its_tick_and_changes_no_other_game(device):
    device.store(saved(NEARLY))
    tab = with_photo(device.open(), "AAAA").do(Command.RESUME, "LLL", ChoosePicture(14))
    tab.do(MENU, Command.REMOVE_PHOTO, ANSWER)
    assert (tab.session.sheet is not None, tab.notice) == (True, "Taken back.")
    session = tab.reload().do(MENU).session
    assert (is_ticked(session), session.game.picture) == (True, 14)
    assert session.loaded.photo.url.endswith("AAAA")


@pytest.mark.parametrize(
    ("can_share", "can_copy", "lead"),
    [(True, True, ""), (False, True, "Link copied. Paste it to a friend. "), (False, False, "")],
)
def test_the_sender_is_told_that_a_photo_does_not_travel(device, can_share, can_copy, lead):
    tab = with_photo(device.open(), "AAAA")
    tab.sharing.can_share, tab.sharing.can_copy = can_share, can_copy
    told = "Your photo stays on this device, so your friend gets another picture."
    assert tab.share().notice == lead + told


def test_a_solved_photo_passes_neither_its_tick_nor_its_result_to_another_picture(device):
    for change in ([OpenPhoto("BBBB"), Command.USE_PHOTO], [Command.REMOVE_PHOTO]):
        device.storage.clear()
        device.store(saved(NEARLY))
        tab = with_photo(device.open(), "AAAA").do(Command.RESUME, "LLL", MENU)
        assert is_ticked(tab.session)
        assert tab.do(*change).game.phase is Phase.READY
        tab = tab.reload().do(MENU)
        assert not is_ticked(tab.session)
        tab.close()


def test_a_photo_that_cannot_be_read_is_not_taken_for_none(device):
    tab = with_photo(device.open(), "AAAA")
    device.database.readable = False
    tab = tab.reload()
    assert (tab.notice[:22], tab.session.settings.picture) == ("Storage cannot be read", PHOTO)
    device.database.readable = True
    assert tab.do(Command.SHUFFLE).session.loaded.drawing.picture == PHOTO


def test_a_removed_photo_is_gone_from_the_open_sheet(device):
    session = with_photo(device.open(), "AAAA").do(MENU, Command.REMOVE_PHOTO).session
    assert (session.loaded.photo.url, session.sheet is not None) == ("", True)


def test_a_photo_that_the_browser_has_cleared_stops_being_the_chosen_picture(device):
    tab = with_photo(device.open(), "AAAA")
    device.database.tables["photo"].clear()
    session = tab.reload().session
    assert (session.loaded.drawing.picture, session.settings.picture) == (12, 12)


@pytest.mark.parametrize("moves", ["LRLL", "LRLLL"], ids=["under way", "solved"])
def test_a_game_on_a_photo_that_is_removed_and_taken_back_is_as_it_was(device, moves):
    device.store(saved(NEARLY))
    tab = with_photo(device.open(), "AAAA").do(moves, MENU)
    was, now = tab.session, tab.do(Command.REMOVE_PHOTO, ANSWER).session
    assert (now.result, now.game[:5], now.loaded.drawing) == (
        was.result,
        was.game[:5],
        was.loaded.drawing,
    )
    assert is_ticked(tab.do(Command.CLOSE_MENU, "L").session)


@pytest.mark.parametrize("steps_before", [0, 1])
def test_a_tab_that_still_shows_the_old_photo_never_costs_the_new_one(device, steps_before):
    first, steps = with_photo(device.open(), "AAAA").do(MENU), (Command.REMOVE_PHOTO, ANSWER)
    first.do(*steps[:steps_before])
    with_photo(device.open(), "BBBB")
    first.do(*steps[steps_before:])
    for tab in (first, first.reload().do(MENU)):
        assert tab.session.loaded.photo.url.endswith("BBBB")
