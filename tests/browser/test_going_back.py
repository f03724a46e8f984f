"""The stack of places, with the browser's own history and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import SEEDED
from tests.support import MIXED, MIXED_SOLUTION, SOLVED, saved

NO_GESTURE_YET = """Object.defineProperty(UserActivation.prototype, 'hasBeenActive', {
  get: () => Boolean(window.touched),
});
addEventListener('pointerdown', () => (window.touched = true));"""
ESCAPE_AS_A_CLOSE_REQUEST = """window.cancelable = [];
addEventListener('keydown', (event) => event.stopPropagation(), true);
addEventListener('cancel', (event) => cancelable.push(event.cancelable), true);"""
WAYS_BACK = (
    lambda player: player.page.evaluate("history.back()"),
    lambda player: player.press("Escape"),
    lambda player: player[".back:visible"].last.tap(),
)


def expect_depth(player, depth):
    player.wait_until(f"(history.state ?? 0) === {depth}")


def test_back_escape_and_the_arrow_each_return_one_step_to_exactly_what_was_there(play):
    def scrolled():
        return player[".pages"].evaluate("(pages) => pages.scrollTop")

    player = play(saved(MIXED), script=SEEDED, viewport={"width": 568, "height": 320})
    player.push("RL" + MIXED_SOLUTION)
    player.button("Play again").tap()
    expect_depth(player, 0)
    dealt = player.board

    for go_back in WAYS_BACK:
        player.open_menu("Records")
        player[".recent .summary"].tap()
        player.button("Review", ".recent").evaluate(
            "(one) => one.scrollIntoView({block: 'center'})"
        )
        scroll = scrolled()
        assert scroll > 0
        player.button("Review", ".recent").tap()
        player.open_details("Graph")
        expect(player[".review h2"]).to_have_text("2 extra moves")
        player.push("RRR")
        reviewed = player.board
        player.button("Try from here").tap()
        player.push("R")
        assert player.board != reviewed
        expect_depth(player, 5)

        go_back(player)
        expect_depth(player, 4)
        expect(player[".note b"]).to_have_text("Move 3")
        assert player.board == reviewed

        go_back(player)
        expect_depth(player, 3)
        expect(player.button("Details")).to_be_visible()

        go_back(player)
        expect_depth(player, 2)
        expect(player.button("Review", ".recent")).to_be_visible()
        assert scrolled() == scroll

        go_back(player)
        expect_depth(player, 1)
        expect(player[".door[value=records]"]).to_be_focused()

        # The Menu's first page has Close, and no arrow.
        if go_back is WAYS_BACK[-1]:
            player.close_menu()
        else:
            go_back(player)
        expect_depth(player, 0)
        expect(player[".sheet"]).to_be_hidden()
        player.expect_phase("ready")
        assert player.board == dealt

    player.page.go_back()
    assert player.page.url == "about:blank"


def test_back_leaves_a_lesson_and_a_review_and_lowers_the_card_before_it_leaves_the_site(play):
    player = play(saved(MIXED))
    player.open_menu("Journey")
    player[".lesson"].first.tap()
    expect_depth(player, 3)
    player.page.go_back()
    player.expect_page("journey")
    player.page.evaluate("history.go(-2)")  # As from the list under a held Back button.
    expect(player[".sheet"]).to_be_hidden()
    assert player.board == MIXED

    player.push(MIXED_SOLUTION)
    player.button("Review", ".result").tap()
    expect_depth(player, 2)
    player.page.go_back()
    player.expect_result()
    player.page.go_back()
    expect(player.button("Result")).to_be_focused()
    assert player.board == SOLVED
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_a_link_opened_in_the_tab_is_no_step_back(play):
    player = play(saved(MIXED), "#speed")
    player["h1"].tap()
    player.follow_link("#size=9")
    expect(player[".notice"]).to_contain_text("The size must be from 3 to 8.")
    player.follow_link("#size=3")
    expect(player[".sub"]).to_have_text("Speed · 3×3")
    player.page.evaluate("history.back()")
    expect(player[".sub"]).to_have_text("Nº 12 · Harbour Light")
    assert player.board == MIXED
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_no_entry_is_pushed_before_a_gesture_since_back_would_skip_it(play):
    player = play(saved(MIXED), "#speed", script=NO_GESTURE_YET)
    assert not player.page.evaluate("history.state")
    player["h1"].tap()
    expect_depth(player, 1)


def test_each_of_androids_backs_is_one_step_even_when_it_cannot_be_refused(play):
    player = play(saved(MIXED), script=ESCAPE_AS_A_CLOSE_REQUEST)
    player.open_menu("Language")
    for _ in range(2):  # With nothing between them, since even a look at the page is a gesture.
        player.press("Escape")
    player.expect_page("menu")
    assert player.page.evaluate("cancelable") == [True, False]


@pytest.mark.parametrize("composing", [{"isComposing": True}, {"keyCode": 229}], ids=str)
def test_an_escape_that_ends_a_composition_closes_no_page(play, composing):
    player = play(saved(MIXED))
    player.open_menu("Advanced")
    player[".entry textarea"].dispatch_event("keydown", {"key": "Escape", **composing})
    assert player["#advanced-page"].is_visible()
