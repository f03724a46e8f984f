"""The game plays by itself, and the extras join it whenever they arrive."""

import json
import re

import pytest

from tessel.core.input.buttons import button_intent
from tessel.core.input.keys import KeyPress, key_intent
from tessel.core.pictures import PHOTO
from tessel.core.puzzle.deal import custom_deal
from tessel.core.puzzle.game import Phase, new_game
from tessel.core.session.intents import Command
from tessel.core.session.showing import Focus, is_card_up
from tessel.core.stored.game import GAME
from tessel.web.ports import DownloadError
from tests.support import MENU, NEARLY, OPEN, ROOT, chosen, saved, session_on
from tests.web.device import Device

PAGE = (ROOT / "index.html").read_text("utf-8")
BUTTONS = {*re.findall(r'data-command="([^"]+)"(?: value="([^"]+)")?', PAGE)}
KEYS = [KeyPress(key) for key in (*"abcdefghijklmnopqrstuvwxyz +-", "Escape", "ArrowLeft")]


def without_extras(device):
    device.downloads.failing = {"extras"}
    return device.open()


def test_the_game_alone_is_played_kept_finished_and_scored(device):
    device.store(saved(NEARLY))
    tab = without_extras(device).do("L").think(2).reload()
    assert (tab.game.moves, tab.game.seconds, tab.game.phase) == (1, 2, Phase.PAUSED)
    tab.do(Command.RESUME, "LL")
    assert (is_card_up(tab.session), tab.assistive.place) == (True, Focus.PLAY_AGAIN)
    assert tab.assistive.heard[-1] == "New best time. Harbour Light, done. 3 moves in 0:02."
    tab = tab.do(Command.SHUFFLE).reload()
    assert (tab.app.core.best_figure(tab.session), tab.notice) == ("0:02", None)

    device.downloads.failing = set()
    device.wait(31)
    assert [solve.moves for solve in device.database.solves] == [3]


def outcome(before, press, are_extras_late):
    device = Device(saved(NEARLY))
    try:
        device.downloads.failing = {"extras"} if are_extras_late else set()
        tab = device.open().do(*before)
        device.downloads.failing = set()
        if not isinstance(press, KeyPress):
            press = button_intent(press[0], press[1] or "13", tab.session, tab.app.core.buttons)
        session = tab.do(press, then=31).session
        game, sheet = session.shown, session.sheet
        return (
            (
                game.deal.board == NEARLY,
                game.moves,
                game.phase,
                game.picture,
                game.hinted,
                type(session.mode),
            ),
            (sheet and sheet.pages, session.settings, tab.notice, tab.sharing.shared),
        )
    finally:
        device.close()


@pytest.mark.parametrize("before", [[], ["L"], ["LLL"]], ids=["ready", "running", "solved"])
def test_each_button_and_key_of_the_page_does_the_same_whether_the_extras_are_here_or_late(before):
    for press in (*sorted(BUTTONS), *filter(lambda key: key_intent(key, session_on(OPEN)), KEYS)):
        assert outcome(before, press, True) == outcome(before, press, False), press


def test_a_player_who_waits_is_told_so_and_can_go_back_to_the_game(device):
    device.store(saved(OPEN, "L"))
    device.downloads.stalled = {"extras"}
    tab = device.open()
    for leave in (Command.DISMISS, Command.RESUME):
        assert tab.do(MENU).notice == "Fetching that part of the game…"
        assert tab.do(leave).notice is None
    device.wait(3600)
    assert (tab.game.phase, tab.session.sheet) == (Phase.RUNNING, None)


def test_a_failure_is_told_only_to_a_player_who_asks_and_asking_again_mends_it(device):
    tab = without_extras(device)
    assert tab.notice is None
    assert tab.do(MENU).notice.startswith("That did not download")
    device.downloads.failing = set()
    assert (tab.do(MENU).session.sheet.pages, tab.notice) == (("menu",), None)


@pytest.mark.parametrize("presses", [1, 2])
def test_a_clock_that_stopped_for_the_menus_code_starts_again_as_it_closes(device, presses):
    device.store(saved(OPEN))
    tab = without_extras(device).do("L")
    device.downloads.failing = set()
    assert tab.do(*[MENU] * presses, then=0).game.phase is Phase.PAUSED
    device.wait(1)
    assert (tab.game.phase, tab.session.sheet.pages) == (Phase.PAUSED, ("menu",))
    assert tab.do(Command.CLOSE_MENU).game.phase is Phase.RUNNING


@pytest.mark.parametrize(
    ("stored", "link"),
    [
        ({}, [Command.DAILY]),
        (chosen(speed=True), []),
        (saved(OPEN, "L", hinted=True) | chosen(guide=True), []),
        (saved(OPEN, "L", picture=PHOTO), []),
        ({"tessel.game": GAME.versioned(new_game(custom_deal(OPEN), lambda: 0))}, []),
    ],
    ids=["a link", "speed mode", "the guide", "a photo", "an earlier release's game"],
)
def test_a_first_screen_that_needs_the_extras_fails_without_them_and_loses_nothing(
    device, stored, link
):
    device.store(stored)
    device.downloads.failing = {"extras"}
    with pytest.raises(DownloadError):
        device.open(*link)
    assert {key: json.loads(device.storage[key]) for key in stored if "bookmark" not in key} == {
        key: json.loads(json.dumps(stored[key])) for key in stored if "bookmark" not in key
    }


def test_a_press_that_waited_is_not_lost_to_news_that_the_extras_bring(device):
    device.store(saved(NEARLY, "L"))
    tab, other = without_extras(device), device.open()
    other.do(Command.RESUME, "LL")
    device.downloads.failing = set()
    assert tab.do(MENU).session.sheet.pages == ("menu",)
