"""The guide, a lesson, a review and a race, on the real page."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import MANUAL_FRAMES
from tests.browser.screens import PARTS, assert_fits_every_phone
from tests.support import MIXED, MIXED_SOLUTION, saved

FIXED_PARTS = PARTS.replace("button", "button:not(.detours *)") + ", .lesson, .guide"
RACE = f"#board={','.join(map(str, MIXED))}&time=20&moves=16&race=1000R3D3LU2LD2LfU3p"


def test_the_guide_marks_its_goal_and_its_ring_leads_home(play):
    player = play(saved(MIXED))
    player.press("g")
    expect(player[".note"]).to_have_text("Bring 1 to the top left corner")
    assert player.box(".goal-cell") == player.box('[data-tile="5"]')
    assert_accessible(player)
    assert_fits_every_phone(player, FIXED_PARTS)
    rows = set()
    while player[".t.hint"].count():
        rows.add(player.style(".finished", "--rows"))
        player[".t.hint"].dispatch_event("click")
    assert rows == {"0", "1", "2"}
    expect(player[".result.show .remark"]).to_have_text("Nicely done. Hints set no record.")


def test_every_lesson_fits_and_the_game_waits(play):
    player = play(saved(MIXED, "R3"), "#learn")
    expect(player[".lessons button"]).to_have_count(6)
    assert_accessible(player)
    player.button("3 Finish a row").tap()
    assert_accessible(player)
    for _ in range(3):
        assert_fits_every_phone(player, FIXED_PARTS)
        player.button("Skip").tap()
    player.button("Finish").tap()
    expect(player.button("Resume", ".paused")).to_be_focused()
    player.expect_moves(3)


def test_a_race_and_its_review(play):
    player = play(link=RACE, script=MANUAL_FRAMES)
    rival = player.page.get_by_role("img", name=re.compile("^Your friend"))
    player.push("RL")
    player.frames(100, 60)
    expect(rival).to_have_accessible_name("Your friend: 12 of 15 tiles in place")
    player.push(MIXED_SOLUTION)
    expect(player.button("Watch your friend")).to_be_visible()
    player.button("Review", ".result").dispatch_event("click")
    expect(player[".review h2"]).to_have_text("2 moves lost")
    scrubber = player.page.get_by_role("slider", name="Move")
    scrubber.press("ArrowRight")
    scrubber.press("ArrowRight")
    expect(scrubber).to_have_attribute("aria-valuetext", "Move 2 of 18 · 0:00 · 16 to go")
    assert player.board == MIXED
    assert_fits_every_phone(player, FIXED_PARTS)
    player.button("Try from here").dispatch_event("click")
    expect(player[".note"]).to_have_text("Beat 17 moves")
