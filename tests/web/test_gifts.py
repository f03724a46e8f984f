"""A gift from one device to another, and what is kept of it."""

import json
from contextlib import closing

import pytest

from tessel.core.extras.gifts.draft import Draft, Level, made
from tessel.core.extras.gifts.gift import read_gift, write_gift
from tessel.core.extras.notation.links import read_link
from tessel.core.extras.session.giving import draft_of
from tessel.core.extras.session.intents import (
    EditGift,
    OfferPicture,
    OpenGift,
    OpenPhoto,
    RemoveGift,
)
from tessel.core.extras.session.receiving import awaiting_picture
from tessel.core.extras.session.sheet import MenuPage, page_of
from tessel.core.extras.text.gifts import about, listed_detail
from tessel.core.pictures import PHOTO
from tessel.core.session.intents import Command, ShowPage
from tessel.core.text.screen import offer_line
from tessel.web.extras.ports import Handover, Table
from tests import photos
from tests.support import ANSWER, MENU, MIXED, NOON, fixture, saved, way_home
from tests.web.device import Device

MAKE = ShowPage(MenuPage.GIFT)


def making(device):
    tab = device.open().do(MAKE, EditGift("name", "Ana"), EditGift("message", "For you"))
    return tab.do(OpenPhoto(photos.encoded(photos.photo(1))), Command.USE_PHOTO)


@pytest.fixture(scope="module")
def sent():
    """The intents of its link, and its picture."""
    with closing(Device()) as device:
        tab = making(device).do(Command.SEND_PICTURE, Command.SEND_GIFT)
        [jpeg], [(_, link)] = tab.files.shared.values(), tab.sharing.shared
    return read_link(link[link.index("#") :], NOON.day), photos.through_a_chat(photos.decoded(jpeg))


def link_to(message):
    return OpenGift(write_gift(made(Draft("", 12, message))))


def test_a_photo_arrives_survives_a_reload_and_leaves_the_friends_own_things_alone(device, sent):
    link, picture = sent
    device.store(saved(MIXED, "R"))
    own = device.open().do(OpenPhoto("mine"), Command.USE_PHOTO)
    own.close()
    tab = device.open(*link).do(Command.UNWRAP, OfferPicture(picture))
    first, *rest = way_home(tab.session.board)
    tab = tab.do(first, Command.START_AGAIN, first).reload().do("".join(rest)).reload()
    assert tab.session.mode.met
    assert photos.difference(photos.decoded(tab.session.loaded.drawing.source), photos.photo(1)) < 5
    assert (
        photos.difference(
            photos.decoded(tab.do(Command.SAVE_PICTURE).files.saved["tessel-gift.jpg"]),
            photos.photo(1),
        )
        < 5
    )
    session = tab.do(Command.BACK).session
    assert (session.game.id, session.board, session.loaded.drawing.source) == (
        own.game.id,
        own.game.board,
        "data:image/jpeg;base64,mine",
    )
    assert session.ledger.is_empty


def test_a_wrong_picture_changes_nothing_and_the_right_one_can_be_pasted(device, sent):
    link, picture = sent
    tab = device.open(*link)
    before, wrong = tab.session, OfferPicture(photos.encoded(photos.photo(1)))
    assert about(tab.do(wrong).session.mode, None).startswith("That is a different picture.")
    tab.do(Command.PASTE_PICTURE)
    assert tab.assistive.heard[-1].startswith("No picture could be pasted.")
    assert tab.session._replace(mode=tab.session.mode._replace(check=None)) == before
    assert device.database.tables[Table.GIFTS] == {}
    tab.files.clipboard = picture
    assert not awaiting_picture(tab.do(Command.PASTE_PICTURE).session)
    assert tab.session == tab.do(wrong).session


def test_with_no_storage_it_still_plays(device, sent):
    device.storage.full, device.database.readable = True, False
    tab = device.open(*sent[0]).do(OfferPicture(sent[1]))
    assert tab.notice == "Your photo will play, but it will not be kept."
    assert tab.do(way_home(tab.session.board)).session.mode.met


def test_the_last_five_are_kept_and_a_photo_goes_with_its_gift(device, sent):
    [link], picture = sent
    tab = device.open(link).do(OfferPicture(picture), Command.BACK, MENU)
    tab.do(RemoveGift(link.code), ANSWER, Command.CLOSE_MENU)
    assert not awaiting_picture(device.open(link).session)
    for number in range(5):
        assert len(device.database.tables[Table.GIFTS]) == 1
        tab.do(link_to(f"Nº {number}"), Command.UNWRAP)
    tab.do(way_home(tab.session.board), link_to("Nº 2"))
    listed = [*map(listed_detail, device.open().session.loaded.gifts)]
    assert (listed, device.database.tables[Table.GIFTS]) == (
        ["Still to solve"] * 3 + ["Nº 4", "Still to solve"],
        {},
    )


def test_a_removed_photo_is_deleted_even_if_the_page_is_killed(device, sent):
    [link], picture = sent
    tab = device.open(link).do(OfferPicture(picture), Command.BACK, MENU, RemoveGift(link.code))
    assert (tab.reload().session.loaded.gifts, device.database.tables[Table.GIFTS]) == ((), {})


def test_the_maker_tries_the_friends_puzzle_and_loses_nothing_to_a_reload_or_a_slip(device, sent):
    tab = making(device)
    assert (page_of(tab.session), tab.game.picture) == (MenuPage.GIFT, 12)
    trial = tab.do(Command.TRY_GIFT, Command.UNWRAP).session
    assert (trial.board, trial.shown.picture) == (read_gift(sent[0][0].code).board, PHOTO)
    assert tab.do(way_home(trial.board)).session.loaded.gifts == ()
    tab = tab.reload().do(EditGift("level", Level.HARD), Command.CLOSE_MENU, MAKE)
    assert draft_of(tab.session) == Draft("Ana", PHOTO, "For you", Level.HARD)


@pytest.mark.parametrize(
    ("answer", "is_saved", "is_copied"),
    [(None, True, True), (Handover.NEEDS_A_PRESS, True, False), (Handover.DECLINED, False, False)],
)
def test_where_files_cannot_be_shared_the_picture_is_saved_and_the_link_copied(
    device, answer, is_saved, is_copied
):
    tab = making(device)
    tab.files.share_answer = answer
    tab.do(Command.SEND_PICTURE, Command.SEND_GIFT)
    assert (bool(tab.files.saved), bool(tab.sharing.copied)) == (is_saved, is_copied)


def test_one_of_the_games_pictures_is_a_link_alone_and_too_long_a_message_sends_nothing(device):
    tab = device.open().do(
        MAKE, EditGift("message", "x" * 141), Command.SEND_GIFT, Command.TRY_GIFT
    )
    assert (tab.sharing.shared, page_of(tab.session)) == ([], MenuPage.GIFT)
    [(line, link)] = tab.do(EditGift("message", "x"), Command.SEND_GIFT).sharing.shared
    friend = device.open(*read_link(link[link.index("#") :], NOON.day)).do(Command.UNWRAP)
    assert (line, friend.session.shown.picture, friend.session.mode.way != "") == (
        "I made you a puzzle.",
        12,
        True,
    )


def test_a_gift_that_comes_while_one_is_being_made_is_the_one_that_survives_a_reload(device):
    tab = device.open().do(MAKE, link_to("Hello")).reload()
    assert (tab.session.sheet, tab.session.mode.purpose.gift.message) == (None, "Hello")


def test_a_gift_that_was_left_is_offered_as_it_stood_and_then_the_journey_is(device):
    tab = device.open(link_to("Hello")).do(Command.UNWRAP)
    first, *rest = tab.session.mode.way
    assert offer_line(tab.do(first, Command.BACK).session) == "Back to your gift"
    tab = device.open().do(Command.LAST_GIFT, "".join(rest))
    assert tab.session.mode.met
    assert offer_line(tab.do(Command.BACK).session) == "Start small"


def test_the_first_version_of_a_kept_gift_opens_whole(device):
    stored = fixture("gifts-1.json")
    device.store(stored["local"])
    device.database.tables[Table.GIFTS] = {
        key: json.dumps(one) for key, one in stored["gifts"].items()
    }
    session = device.open_tab_with(stored["session"]).session
    assert (session.shown.moves, session.mode.purpose.gift.message) == (1, "For you")
    assert session.shown.lent_photo == "data:image/jpeg;base64,AAAA"
