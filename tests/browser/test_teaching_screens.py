"""The guide, a lesson, a review and a race, on the real page."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tessel.core.extras.teaching.tasks import Task, methods_way
from tests.browser.accessibility import assert_accessible
from tests.browser.player import ARROWS, MANUAL_FRAMES, RACE
from tests.browser.screens import overlap
from tests.browser.sweep_screens import PRESS_KEYS
from tests.support import MIXED, MIXED_SOLUTION, OPEN, saved

FOLLOW_THE_RING = """() => {
  const finishedRows = new Set();
  for (let ringed; (ringed = document.querySelector('.t.hint')); ringed.click()) {
    finishedRows.add(document.querySelector('.finished').style.getPropertyValue('--rows'));
  }
  return [...finishedRows];
}"""


def test_the_guide_marks_its_goal_and_its_ring_leads_home(play):
    player = play(saved(MIXED))
    player.press("g")
    expect(player[".note"]).to_have_text("Bring 1 to the top left corner")
    assert player.box(".goal-cell") == player.box('[data-tile="5"]')
    assert_accessible(player)
    assert player.page.evaluate(FOLLOW_THE_RING) == ["0", "1", "2"]
    expect(player[".result.show .verdict"]).to_have_text("Nicely done, though hints set no record.")


def test_a_beginner_goes_from_a_lesson_to_a_solve_its_review_and_the_skill_it_names(play):
    player = play(saved(MIXED), "#journey=21")
    player.button("Next").tap()
    expect(player[".exercise h2"]).to_have_text("Trap in the last rows")
    lit = [
        tile for tile in range(1, 9) if player.style(f'[data-tile="{tile}"] svg', "opacity") == "1"
    ]
    assert lit == [1, 2, 3, 4, 7]
    assert_accessible(player)
    player["header .back"].tap()
    expect(player[".board"]).to_be_focused()
    assert player.board == MIXED

    way = "DU" * 4 + methods_way(Task(), player.board)
    player.page.evaluate(PRESS_KEYS, [ARROWS[move] for move in way])
    player.button("Review", ".result").tap()
    expect(player[".review h2"]).to_have_text("You can save 8 moves in row 1.")
    expect(player[".app button:visible:not(.t, .unseen)"]).to_have_text(
        ["", "Details", "Show me a better way"]
    )
    assert_accessible(player)
    player.open_details()
    expect(player[".stages [aria-pressed=true] b"]).to_have_text("Row 1")
    expect(player[".note"]).to_have_text("What to practise: One tile home")
    assert_accessible(player)
    player.button("Practise").tap()
    expect(player[".exercise h2"]).to_have_text("One tile home")


def test_the_guide_hides_neither_a_rival_nor_redo_nor_the_way_back(play):
    def expect_all_in_view(*parts):
        for part in parts:
            expect(player[part]).to_be_visible()
            expect(player[part]).to_be_in_viewport(ratio=1)
        for one, other in combinations(parts, 2):
            assert not overlap(player.box(one), player.box(other)), (one, other)

    player = play(saved(OPEN, "L"), RACE, script=MANUAL_FRAMES)
    expect(player[".offer"]).to_have_text("Back to your last puzzle")
    player.press("g")
    expect(player[".note"]).to_have_text("Bring 1 to the top left corner")
    expect_all_in_view(".guide p", ".hud .best b", ".offer span")
    player.push("RR")
    player.press("z")
    expect(player[".hud .best span"]).to_have_text("Friend")
    expect_all_in_view(".guide p", ".hud .best b", ".redo")
    player.button("Redo").tap()
    player.expect_moves(2)


def test_a_race_and_its_review(play):
    player = play(link=RACE, script=MANUAL_FRAMES)
    expect(player[".note"]).to_have_text("Race a friend’s 0:20")
    player.push("RL")
    player.frames(100, 60)
    expect(player[".hud .best > *"]).to_have_text(["Friend", "12/15"])
    player.push(MIXED_SOLUTION)
    expect(player[".result.show .verdict"]).to_have_text("You won by 0:14.")
    player.button("Review", ".result").dispatch_event("click")
    player.open_details("Graph")
    expect(player[".review h2"]).to_have_text("2 extra moves")
    scrubber = player.page.get_by_role("slider", name="Move")
    scrubber.press("ArrowRight")
    scrubber.press("ArrowRight")
    expect(scrubber).to_have_attribute("aria-valuetext", "Move 2 of 18 · 0:00 · 16 to go")
    assert player.board == MIXED
    expect(player.tile(12)).to_have_accessible_description("Row 4, column 3.")
    expect(player[".cells [aria-describedby*=slides]"]).to_have_count(0)

    player.button("Friend", ".tracks").dispatch_event("click")
    expect(player[".review h2"]).to_have_text("The shortest way: 16 moves")
    expect(player[".tracks [aria-pressed=true]"]).to_have_text("Friend")
    assert_accessible(player)
    player.button("Try from here").dispatch_event("click")
    expect(player[".exercise .about"]).to_have_text("Beat 16 moves.")
    expect(player.tile(12)).to_have_accessible_description("Row 4, column 3. Slides right.")


@pytest.mark.parametrize("window", [(390, 664), (844, 390)])
def test_with_a_doubled_font_what_is_needed_together_is_in_view_together(play, window):
    def expect_in_view(*parts):
        for part in parts:
            expect(player[part]).to_be_in_viewport(ratio=0.99)

    player = play(saved(MIXED), viewport=dict(zip(("width", "height"), window, strict=True)))
    player.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.press(" ")
    assert player[".paused"].evaluate("(panel) => panel.scrollHeight - panel.clientHeight") == 0
    expect_in_view(*[".paused .quiet"] * (window[1] > 600), ".paused .primary")
    player.press("Escape")
    player.push(MIXED_SOLUTION)
    player.button("Review", ".result").tap()
    expect_in_view(".review h2")
    player.open_details("Graph")
    player.button("Step forward").tap()
    player.button("Step forward").evaluate("(step) => step.scrollIntoView({block: 'end'})")
    expect_in_view(".board", "[data-command=push][value=R]")
    player.follow_link("#learn")
    player[".lesson"].tap()
    expect_in_view(".exercise h2")
