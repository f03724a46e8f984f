"""The guide, a lesson, a review and a race, on the real page."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.player import MANUAL_FRAMES, RACE
from tests.browser.screens import overlap
from tests.support import MIXED, MIXED_SOLUTION, OPEN, saved


def test_the_guide_marks_its_goal_and_its_ring_leads_home(play):
    player = play(saved(MIXED))
    player.press("g")
    expect(player[".note"]).to_have_text("Bring 1 to the top left corner")
    assert player.box(".goal-cell") == player.box('[data-tile="5"]')
    assert_accessible(player)
    rows = set()
    while player[".t.hint"].count():
        rows.add(player.style(".finished", "--rows"))
        player[".t.hint"].dispatch_event("click")
    assert rows == {"0", "1", "2"}
    expect(player[".result.show .verdict"]).to_have_text("Nicely done, though hints set no record.")


def test_the_game_waits_behind_the_lessons_and_the_last_one_leads_back_to_it(play):
    player = play(saved(MIXED, "R3"), "#learn")
    expect(player[".lessons button"]).to_have_count(6)
    assert_accessible(player)
    player.button("3 Finish a row").tap()
    assert_accessible(player)
    for _ in range(3):
        player.button("Skip").tap()
    player.button("Finish").tap()
    player.expect_page("learn")
    expect(player[".sheet .status p"]).to_contain_text("Now try it on a picture.")
    player.button("Play", ".sheet .status").tap()
    player.expect_phase("running")
    expect(player[".board"]).to_be_focused()
    player.expect_moves(3)


def test_the_guide_hides_neither_a_rival_nor_redo_nor_the_way_back(play):
    def expect_all_in_view(*parts):
        for part in parts:
            expect(player[part]).to_be_visible()
            expect(player[part]).to_be_in_viewport(ratio=1)
        for one, other in combinations(parts, 2):
            assert not overlap(player.box(one), player.box(other)), (one, other)

    guide = {"tessel.settings": {"version": 1, "guide": True}}
    player = play(saved(OPEN, "L") | guide, RACE, script=MANUAL_FRAMES)
    expect(player[".offer"]).to_have_text("Back to your last game")
    expect(player[".note"]).to_have_text("Bring 1 to the top left corner")
    expect_all_in_view(".guide p", ".hud .best b", ".offer span")
    player.push("RR")
    player.press("z")
    expect(player[".hud .best span"]).to_have_text("Friend")
    expect_all_in_view(".guide p", ".hud .best b", ".guide .redo")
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
    expect(player[".review h2"]).to_have_text("2 moves lost")
    scrubber = player.page.get_by_role("slider", name="Move")
    scrubber.press("ArrowRight")
    scrubber.press("ArrowRight")
    expect(scrubber).to_have_attribute("aria-valuetext", "Move 2 of 18 · 0:00 · 16 to go")
    assert player.board == MIXED
    expect(player.tile(12)).to_have_accessible_description("Row 4, column 3.")
    expect(player[".cells [aria-describedby*=slides]"]).to_have_count(0)

    player.button("Friend", ".tracks").dispatch_event("click")
    expect(player[".review h2"]).to_have_text("No move lost")
    expect(player[".tracks [aria-pressed=true]"]).to_have_text("Friend")
    assert_accessible(player)
    player.button("Try from here").dispatch_event("click")
    expect(player[".note"]).to_have_text("Beat 16 moves")
    expect(player.tile(12)).to_have_accessible_description("Row 4, column 3. Slides right.")
