"""Mouse and keyboard, including the ways that each goes wrong in other games."""

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.support import MIXED, OPEN, saved

KEYDOWN = """(init) => !document.body.dispatchEvent(
  new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true}))"""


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


def test_peek_ignores_moves_closes_on_a_tap_or_escape_and_takes_no_shortcut_of_the_browsers(play):
    player = play(saved(OPEN))
    for close in (lambda: player.tap(6), lambda: player.press("Escape")):
        player.press("P")
        player.push("L")
        player.swipe(10, -40, 0)
        expect(player.button("Peek")).to_have_attribute("aria-pressed", "true")
        close()
        expect(player[".peek"]).to_be_hidden()
    player.expect_phase("ready")

    for key, modifier in (("p", "ctrlKey"), ("r", "metaKey"), ("ArrowLeft", "altKey")):
        assert not player.page.evaluate(KEYDOWN, {"key": key, modifier: True})
    assert player.page.evaluate(KEYDOWN, {"key": "з", "code": "KeyP"})
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "true")
    assert player.board == OPEN


def test_space_presses_only_a_button_that_the_keyboard_focused(play):
    player = play(**DESKTOP)  # A first visit has the brief's tab order, whatever its deal.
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
    player.open_menu()
    assert player.style(".sheet :focus", "outline-style") == "none"
