"""The stack of places, with the browser's own history and keys."""

from playwright.sync_api import expect

from tests.browser.player import SEEDED
from tests.support import MIXED, MIXED_SOLUTION, SOLVED, saved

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
        player.button("Graph").tap()
        expect(player[".review h2"]).to_have_text("2 moves more than the shortest way")
        player.push("RRR")
        reviewed = player.board
        player.button("Try from here").tap()
        player.push("R")
        assert player.board != reviewed
        expect_depth(player, 4)

        go_back(player)
        expect_depth(player, 3)
        expect(player[".note b"]).to_have_text("Move 3")
        assert player.board == reviewed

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
    player.open_menu("Learn")
    player[".lessons button"].first.tap()
    expect_depth(player, 3)
    player.page.go_back()
    player.expect_page("learn")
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
    player.follow_link("#size=9")
    expect(player[".notice"]).to_contain_text("The size must be from 3 to 8.")
    player.follow_link("#size=3")
    expect(player[".sub"]).to_have_text("Speed · 3×3")
    player.page.evaluate("history.back()")
    expect(player[".sub"]).to_have_text("Nº 12 · Harbour Light")
    assert player.board == MIXED
