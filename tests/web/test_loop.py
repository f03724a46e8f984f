"""The loop, and the effects that are not about storage."""

import pytest

from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.session.intents import (
    ChangeSetting,
    ChoosePicture,
    ChooseTrack,
    Command,
    Copy,
    Push,
    Tick,
)
from tessel.core.session.notice import Topic, notice
from tessel.core.session.queries.focus import Focus
from tessel.core.session.queries.layers import is_card_up
from tessel.core.session.settings import Settings
from tessel.core.session.state import Search, Track
from tessel.web.app import App
from tessel.web.following import apart_from_moves, when_changed, while_wanted
from tests.support import ANSWER, ESCAPE, MENU, NEARLY, OPEN, after, saved, session_on, world


def test_every_follower_sees_every_session_in_order_from_the_first():
    app, seen = App(session_on(OPEN), world()), []

    def answer(session):
        seen.append(("effect", session.game.moves))
        if session.game.moves == 1:
            app.dispatch(Push("U"))

    def last(session):
        seen.append(("last", session.game.moves))

    app.attach([lambda session: seen.append(("view", session.game.moves))], [answer, last])
    app.dispatch(Push("L"))
    app.dispatch(Command.RESUME)  # It changes nothing.
    assert seen == [(name, moves) for moves in range(3) for name in ("view", "effect", "last")]


def test_frames_are_asked_for_only_while_the_game_runs(device):
    device.store(saved(NEARLY))
    tab, running = device.open(), []
    for intent in (Command.TOGGLE_PEEK, ESCAPE, "L", *[Command.TOGGLE_PAUSE] * 2, "LL"):
        running.append(tab.do(intent).frames.running)
    assert running == [False, False, True, False, True, False]


def test_a_daily_resumed_by_its_link_has_a_clock(device):
    tab = device.open(Command.DAILY).do("L").reload(Command.DAILY)
    assert (tab.game.phase, tab.think(2).game.seconds) == (Phase.RUNNING, 2)


def test_the_card_rises_700ms_after_the_solve_unless_a_new_deal_comes_first(device):
    device.store(saved(NEARLY))
    tab = device.open().do("LLL", then=0.69)
    assert not is_card_up(tab.session)
    device.wait(0.02)
    assert (is_card_up(tab.session), tab.assistive.place) == (True, Focus.PLAY_AGAIN)
    tab.do(Command.REVIEW, ChooseTrack(Track.SOLUTION)).do(Command.TOGGLE_REPLAY, then=0.7)
    assert (tab.session.mode.position, tab.assistive.place) == (2, Focus.REPLAY)
    tab.do(Command.SHUFFLE, then=5)
    assert (tab.game.phase, tab.assistive.place) == (Phase.READY, Focus.BOARD)


def test_par_tries_again_when_the_solver_fails_to_download(device):
    device.store(saved(NEARLY))
    device.downloads.failing = {"solver"}
    tab = device.open().do("LLL")
    assert tab.session.mode.par is Search.FAILED
    device.downloads.failing = set()
    device.wait(2)
    assert tab.session.mode.par == Solution("LLL", shortest=True)


def test_par_waits_while_the_sheet_is_loading(device):
    device.store(saved(NEARLY))
    device.downloads.failing, device.downloads.stalled = {"solver"}, {"sheet"}
    tab = device.open().do("LLL", then=1)
    device.downloads.failing = set()
    assert not isinstance(tab.do(MENU, then=10).session.mode.par, Solution)
    assert tab.do(Command.DISMISS, then=1).session.mode.par == Solution("LLL", shortest=True)


def test_a_stalled_sheet_says_that_it_is_working_and_can_be_left(device):
    device.store(saved(OPEN, "L"))
    device.downloads.stalled = {"sheet"}
    tab = device.open()
    for leave in (Command.DISMISS, Command.RESUME):
        assert tab.do(MENU).notice == "Fetching that part of the game…"
        assert (tab.do(leave).notice, tab.session.sheet) == (None, None)
    assert tab.game.phase is Phase.RUNNING


@pytest.mark.parametrize("presses", [1, 2])
def test_a_clock_that_stopped_for_the_sheets_code_starts_again_as_it_closes(device, presses):
    device.store(saved(OPEN))
    tab = device.open().do("L").do(*[MENU] * presses, then=0)
    assert (tab.game.phase, tab.session.sheet) == (Phase.PAUSED, None)
    device.wait(1)
    assert (tab.game.phase, tab.session.sheet.pages) == (Phase.PAUSED, ("menu",))
    assert tab.do(Command.CLOSE_MENU).game.phase is Phase.RUNNING


def test_focus_that_is_lost_has_a_place_to_go_to(device):
    device.store(saved(NEARLY))
    tab, places = device.open(), []
    for intent in (Command.TOGGLE_GUIDE, Command.TOGGLE_PAUSE, Command.RESUME, "LLL", MENU):
        places.append(tab.do(intent).assistive.rescued_to)
    assert places == [Focus.BOARD, Focus.RESUME, Focus.BOARD, Focus.PLAY_AGAIN, None]


def test_a_new_release_is_announced_and_the_page_reloads(device):
    tab = device.open().do(Command.NEW_RELEASE_FOUND)
    assert (tab.notice.startswith("There is a new version"), tab.page.reloads) == (True, 0)
    device.wait(2)
    assert tab.page.reloads == 1


def test_back_closes_the_sheet_and_no_dead_entry_is_ever_left(device):
    tab = device.open().do(MENU)
    tab.within(lambda: tab.history.back(1))
    device.wait(1)
    assert not bool(tab.session.sheet)
    tab.do(MENU, Command.CLOSE_MENU, MENU, then=0.01)
    device.wait(1)
    assert (bool(tab.session.sheet), tab.history.entries) == (True, 1)
    tab = tab.reload()
    device.wait(1)
    assert tab.history.entries == 0


def test_a_notice_in_the_first_session_is_spoken(device):
    tab = device.open(notice(Topic.LINK_UNAVAILABLE))
    assert tab.assistive.heard == [tab.notice]


def test_sharing_falls_back_to_the_clipboard_and_then_to_text_on_screen(device):
    tab = device.open().do(Command.SHARE)
    [(line, link)] = tab.sharing.shared
    tab.sharing.can_share = False
    assert (tab.do(Command.SHARE).notice, tab.sharing.copied) == (
        "Link copied.",
        [f"{line}\n{link}"],
    )
    tab.sharing.can_copy = False
    assert tab.do(Command.SHARE).session.sheet.text_to_copy == f"{line}\n{link}"
    assert tab.do(Copy("game-id")).session.sheet.text_to_copy.startswith("4x4:")


def test_a_stored_picture_that_does_not_download_gives_way_to_harbour_light(device):
    tab = device.open().do(ChoosePicture(14))
    device.downloads.failing = {"pictures/night-owl.svg"}
    tab = tab.reload()
    assert (tab.session.drawing.picture, tab.notice) == (12, "Night Owl did not download.")


def test_a_log_that_cannot_be_played_is_shared_as_a_link_with_no_race(device):
    game = saved(NEARLY, "L", version=2, id="a", actions=1, log="ZL", logged_ms=0)
    device.store(game)
    [(_, link)] = device.open().do(Command.RESUME, "LL", Command.SHARE).sharing.shared
    assert link.endswith("&time=0&moves=3")


def test_a_language_is_stored_and_at_hand_before_the_page_reloads_for_it(device):
    tab = device.open().do(MENU, ChangeSetting("language", "de"))
    assert (tab.page.reloads, tab.reload().session.settings.language) == (1, "de")


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (lambda tab: setattr(tab.device.storage, "full", True), "Storage is blocked or full"),
        (lambda tab: setattr(tab.page, "online", False), "That did not download"),
    ],
)
def test_a_language_that_cannot_be_had_is_refused_with_the_cause(device, trouble, cause):
    tab = device.open().do(MENU)
    trouble(tab)
    tab.do(ChangeSetting("language", "de"))
    assert (tab.page.reloads, tab.session.settings.language) == (0, "")
    assert tab.notice.startswith(cause)


def failing(*_):
    raise ZeroDivisionError


async def failing_later(*_):
    failing()


@pytest.mark.parametrize(
    "damage",
    [
        lambda tab: tab.app.attach(
            views=[when_changed(lambda s: s.game.moves, lambda s: s.game.moves and failing())]
        ),
        lambda tab: setattr(tab.frames, "start", failing),
        lambda tab: setattr(tab.assistive, "speak", failing),
        lambda tab: tab.app.attach(
            effects=[while_wanted(lambda s: s.game.moves or None, failing_later)]
        ),
    ],
    ids=["a view", "an effect in a group", "an effect that always fails", "a task"],
)
def test_a_failure_stops_nothing_else_and_the_page_offers_reload_with_the_game_kept(device, damage):
    device.store(saved(OPEN))
    tab, device.may_fail = device.open(), True
    tab.within(lambda: damage(tab))
    assert tab.do("L").notice == "Something went wrong. Reload to carry on with your game."
    assert (tab.game.phase, device.open().game.moves) == (Phase.PAUSED, 1)
    assert tab.do(ANSWER).page.reloads == 1
    assert {type(failure["exception"]) for failure in device.failures} == {ZeroDivisionError}


@pytest.mark.parametrize(
    ("inputs", "is_shown"),
    [
        (["U"], False),
        ([Tick(100)] * 10, False),
        ([Command.TOGGLE_PEEK], True),
        ([Command.HINT], True),
        ([Command.UNDO], True),
        ([ChangeSetting("drag", True)], True),
        ([Command.TOGGLE_PAUSE], True),
    ],
    ids=["a move", "a second", "Peek", "a hint", "an undo", "a setting", "a pause"],
)
def test_only_a_running_games_moves_and_seconds_skip_the_followers_that_ask_to(inputs, is_shown):
    session = session_on(OPEN)._replace(settings=Settings(tools=True))
    running, shown = after(session, "LRL", Command.UNDO, "L"), []
    follow = apart_from_moves(shown.append)
    follow(running)
    follow(after(running, *inputs))
    assert len(shown) == 1 + is_shown
