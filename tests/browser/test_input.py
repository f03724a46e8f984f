"""Touch, mouse and keyboard, including the ways that each goes wrong in other games."""

import pytest
from playwright.sync_api import expect

from tessel.core.board import GAP
from tests.browser.chromium import DESKTOP
from tests.browser.player import saved
from tests.support import MIXED, NEARLY, OPEN, board

pytestmark = pytest.mark.built_only

KEYDOWN = """(init) => !document.body.dispatchEvent(
  new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true}))"""


def test_awkward_touches(play):
    player = play(saved(MIXED))
    player.swipe(12, 30, 0)  # A tap here would slide three.
    player.expect_moves(1)

    player.swipe(12, 40, 0, end="Cancel")
    player.tap(13)
    player.expect_moves(2)

    for lifted_first in (0, 1):
        fingers = [(*player.centre(0), 0), (*player.centre(2), 1)]
        player.touch("Start", fingers[0])
        player.touch("Start", *fingers)
        fingers[1] = (fingers[1][0], fingers[1][1] + 60, 1)
        player.touch("Move", *fingers)
        player.touch("End", fingers[lifted_first])
        player.touch("End")
    player.tap(12)
    player.expect_moves(3)
    assert player.board == board("5 1 7 3/9 2 11 4/13 6 10 8/0 14 15 12")


def test_taps_faster_than_the_tiles_all_count(play):
    player = play(saved(OPEN))
    player.page.add_style_tag(content=":root { --t-snap: 60s; }")
    for cell in (7, 4) * 10:
        player.tap(cell)
    player.expect_moves(2 + 19 * 3)


def test_touches_never_refresh_zoom_or_select_but_pinch_works_off_the_board(play):
    player = play()
    assert player.style(".board", "touch-action") == "none"
    assert player.style(".t", "touch-action", "user-select") == ("none", "none")
    assert player.style(".button", "touch-action") == "manipulation"
    page = player.style("html", "touch-action", "overscroll-behavior-y")
    assert page == ("manipulation", "none")
    viewport = player["meta[name=viewport]"].get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_a_mouse_swipe_suppresses_its_own_click_and_no_other(play):
    player = play(saved(MIXED), **DESKTOP)
    mouse, (x, y) = player.page.mouse, player.centre(12)
    mouse.move(x - 15, y)
    mouse.down()
    mouse.move(x + 15, y)
    mouse.up()
    player.expect_moves(1)
    mouse.click(x, y)
    player.expect_moves(3)


def test_peek_ignores_moves_and_closes_on_a_tap_or_escape(play):
    player = play(saved(OPEN))
    for close in (lambda: player.tap(6), lambda: player.press("Escape")):
        player.press("P")
        player.push("L")
        player.swipe(10, -40, 0)
        expect(player.button("Peek")).to_have_attribute("aria-pressed", "true")
        close()
        expect(player[".peek"]).to_be_hidden()
    player.expect_phase("ready")


def test_the_browser_keeps_its_shortcuts_and_any_layout_can_peek(play):
    player = play(saved(OPEN), **DESKTOP)
    for key, modifier in (("p", "ctrlKey"), ("r", "metaKey"), ("ArrowLeft", "altKey")):
        assert not player.page.evaluate(KEYDOWN, {"key": key, modifier: True})
    assert player.page.evaluate(KEYDOWN, {"key": "з", "code": "KeyP"})
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "true")
    assert player.board == OPEN


def test_space_presses_only_a_button_that_the_keyboard_focused(play):
    player = play(**DESKTOP)
    for name in ("Pause", "Peek", "Shuffle"):
        player.press("Tab")
        expect(player.button(name)).to_be_focused()
    outline = player.style(":focus", "outline-width", "outline-offset", "outline-color")
    assert outline == ("3px", "3px", "rgb(200, 64, 46)")
    first = player.board
    player.press(" ")
    assert player.board != first
    expect(player[".board"]).to_be_focused()

    player.button("Shuffle").click()
    dealt = player.board
    player.press(" ")
    expect(player.button("Resume", ".paused")).to_be_focused()
    player.press(" ")
    player.expect_phase("ready")
    assert player.board == dealt


def test_the_focus_ring_is_for_the_keyboard_alone(play):
    player = play(saved(MIXED, "R"))
    assert player.style(".paused :focus", "outline-style") == "none"
    player.press("Tab")
    assert player.style(".paused :focus", "outline-style") == "solid"
    player.open_more()
    assert player.style(".sheet :focus", "outline-style") == "none"


def test_shuffle_cancels_a_result_card_that_has_not_risen(play):
    player = play(saved(NEARLY))
    player.page.evaluate(
        """() => {
          document.querySelector('[data-tile="15"]').click();
          document.querySelector('.controls [data-command=shuffle]').click();
          // Timers fire in order, so this one follows the card's.
          return new Promise((resolve) => setTimeout(resolve, 701));
        }"""
    )
    expect(player[".result"]).to_be_hidden()
    assert player.hud == ("0", "0:00", "0:00")
    assert player.board.count(GAP) == 1
