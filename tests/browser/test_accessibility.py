from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import MANUAL_FRAMES
from tests.support import NEARLY, OPEN, saved

# As a browser's translator does it: each text node gives way to an element with other text in it.
TRANSLATE = """() => {
  for (const node of document.querySelectorAll('.hud b, .voice')) {
    node.innerHTML = `<font>${node.textContent}</font>`;
  }
}"""


def test_axe_finds_nothing_in_any_state(play):
    player = play(saved(NEARLY))
    assert_accessible(player)
    for key in ("ArrowLeft", "p", " "):
        player.press(key)
        assert_accessible(player)
    player.press("Escape")
    player.push("LL")
    player.expect_result()
    assert_accessible(player)


def test_a_screen_reader_can_explore_and_move(play):
    player = play(saved(OPEN), script=MANUAL_FRAMES)
    voice = player["main > [aria-live=polite]"]
    expect(player.page.get_by_role("group", name="Sliding puzzle, 4 by 4")).to_be_visible()
    expect(player.tile(10)).to_have_accessible_description("Row 3, column 2. Slides up.")
    player.tile(14).evaluate("(tile) => tile.click()")
    expect(voice).to_have_text("2 tiles up. Gap at row 4, column 2.")
    in_board_order = [str(tile) for tile in player.board if tile]
    expect(player[".t:not(.last) i"]).to_have_text(in_board_order)

    player.frames(100, 420)
    player.press(" ")
    expect(voice).to_have_text("Paused. Timer stopped at 0:42.")
    expect(player[".cells"]).to_have_attribute("inert", "")
    player.press("Escape")
    expect(voice).to_have_text("Resumed.")


def test_the_same_announcement_twice_is_spoken_twice_and_translated_text_stays_live(play):
    player = play(saved(OPEN), "#size=9", script=MANUAL_FRAMES)
    voice = player[".voice"]
    expect(voice).to_contain_text("The size must be from 3 to 8.")
    first = voice.text_content()
    player.button("Dismiss").tap()
    player.follow_link("#size=9")
    expect(player[".notice"]).to_be_visible()
    assert voice.text_content() != first
    assert voice.text_content().strip() == first.strip()

    player.push("L")
    player.page.evaluate(TRANSLATE)
    player.push("U")
    player.frames(100, 30)
    assert player.hud[:2] == ("2", "0:03")
    expect(voice).to_contain_text("Gap at row 3, column 3.")
