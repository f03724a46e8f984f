"""The loop, and the effects that are not about storage."""

import pytest

from tessel.core.extras.session.intents import ChangeSetting, ChooseLanguage, ChooseTrack, Copy
from tessel.core.extras.session.modes import Track
from tessel.core.puzzle.game import Phase
from tessel.core.puzzle.runs import Solution
from tessel.core.session.intents import ChoosePicture, Command, Tick, Topic, notice
from tessel.core.session.showing import Focus, is_card_up
from tessel.core.session.state import Search
from tessel.web.following import when_changed, while_wanted
from tests.support import ANSWER, ESCAPE, MENU, NEARLY, OPEN, chosen, saved


def test_views_draw_before_effects_act_and_an_effects_answer_waits_its_turn(device):
    tab, seen = device.open(), []

    def note(name):
        return lambda session: seen.append((name, session.game.phase, session.game.peeking))

    def answer(session):
        if session.game.peeking:
            tab.app.dispatch(Command.TOGGLE_PAUSE)

    tab.app.attach(effects=[answer, note("effect")], views=[note("view")])
    tab.do(Command.RESUME, Command.TOGGLE_PEEK)  # The first changes nothing.
    states = [("ready", True), ("paused", False)]
    assert seen == [(name, *state) for state in states for name in ("view", "effect")]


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
    assert (tab.session.mode.position, tab.assistive.place) == (2, Focus.REVIEW)
    tab.do(Command.SHUFFLE, then=5)
    assert (tab.game.phase, tab.assistive.place) == (Phase.READY, Focus.BOARD)


def test_par_tries_again_when_the_solver_fails_to_download(device):
    device.store(saved(NEARLY))
    device.downloads.failing = {"tables"}
    tab = device.open().do("LLL")
    assert tab.session.mode.par is Search.FAILED
    device.downloads.failing = set()
    device.wait(2)
    assert tab.session.mode.par == Solution("LLL", shortest=True)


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
    tab = device.open(notice(Topic.LANGUAGE_UNAVAILABLE))
    assert tab.assistive.heard == [tab.notice]


def test_sharing_falls_back_to_the_clipboard_and_then_to_text_on_screen(device):
    tab = device.open().share()
    [(line, link)] = tab.sharing.shared
    tab.sharing.can_share = False
    assert (tab.share().notice, tab.sharing.copied) == (
        "Link copied. Paste it to a friend.",
        [f"{line}\n{link}"],
    )
    tab.sharing.can_copy = False
    assert tab.share().session.sheet.text_to_copy == f"{line}\n{link}"
    assert tab.do(Copy("game-id")).session.sheet.text_to_copy.startswith("4x4:")


def test_a_stored_picture_that_does_not_download_gives_way_to_harbour_light(device):
    tab = device.open().do(ChoosePicture(14))
    device.downloads.failing = {"pictures/night-owl.svg"}
    tab = tab.reload()
    assert (tab.session.loaded.drawing.picture, tab.notice) == (12, "Night Owl did not download.")


def test_a_log_that_cannot_be_played_is_shared_as_a_link_with_no_race(device):
    game = saved(NEARLY, "L", version=2, id="a", actions=1, log="ZL", logged_ms=0)
    device.store(game)
    [(_, link)] = device.open().do(Command.RESUME, "LL").share().sharing.shared
    assert link.endswith("&time=0&moves=3")


def test_a_language_is_stored_and_at_hand_before_the_page_reloads_for_it(device):
    tab = device.open().do(MENU, ChooseLanguage("de"))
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
    tab.do(ChooseLanguage("de"))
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
    assert tab.do("L").notice == "Something went wrong. Reload to carry on with your puzzle."
    assert (tab.game.phase, device.open().game.moves) == (Phase.PAUSED, 1)
    assert tab.do(ANSWER).page.reloads == 1
    assert {type(failure["exception"]) for failure in device.failures} == {ZeroDivisionError}


@pytest.mark.parametrize(
    ("intent", "is_shown_at_once"),
    [
        ("U", False),
        (Command.UNDO, False),
        (Tick(1000), False),
        (Command.TOGGLE_PEEK, True),
        (Command.HINT, True),
        (ChangeSetting("drag", True), True),
        (Command.TOGGLE_PAUSE, True),
    ],
    ids=str,
)
def test_only_play_keeps_the_other_views_waiting_and_never_for_long(
    device, intent, is_shown_at_once
):
    device.store(saved(OPEN) | chosen(tools=True))
    device.downloads.stalled = {"tables"}
    tab, on_the_board, elsewhere = device.open().do("LRL"), [], []
    tab.app.attach(board=[on_the_board.append], views=[elsewhere.append])
    tab.do(intent, then=0)
    assert (on_the_board, elsewhere) == ([tab.session], [tab.session] * is_shown_at_once)
    device.wait(0.3)
    assert elsewhere == [tab.session]
