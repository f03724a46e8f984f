"""The result card, and the whole picture behind it."""

from playwright.sync_api import expect

from tessel.core.pictures import CATALOGUE
from tests.browser.accessibility import assert_accessible
from tests.browser.player import MANUAL_FRAMES, clock_at
from tests.browser.screens import REPEATED_IDS
from tests.browser.sweep_screens import NO_WAIT_FOR_THE_CARD
from tests.fingers import swipe
from tests.support import NEARLY, saved

# When each animation in the picture ends, in milliseconds.
ENDS = """(whole) => whole.getAnimations({subtree: true})
  .filter((animation) => animation instanceof CSSAnimation)
  .map((animation) => animation.effect.getComputedTiming().endTime)"""
# The tiles and the card show the same shapes, which must stand still.
ALIVE_ELSEWHERE = "() => document.querySelector('#pic').getAnimations({subtree: true}).length"
# The gradients and shapes that the picture refers to, but does not hold.
BORROWED = r"""(whole) => [...whole.innerHTML.matchAll(/(?:href="|url\()(#[\w-]+)/g)]
  .map(([, id]) => id).filter((id) => !whole.querySelector(id))"""
# For speed. A paused animation is still listed, with its end.
STILL = """svg:not(.whole) { display: none !important; }
  * { animation-play-state: paused !important; transition: none !important; }"""


def test_a_dailys_challenge_has_one_verdict_and_its_card_leaves_half_the_board_in_view(play):
    target = {"seconds": 5000, "moves": 1200, "hinted": True}
    game = saved(NEARLY, kind="daily", day=[20812, 0], target=target, picture=21)
    player = play(
        game, script=f"{clock_at('2026-12-25T00:10Z')}; {MANUAL_FRAMES}", timezone_id="UTC"
    )
    player.push("LLL")
    player.expect_result("Share")
    expect(player[".verdict"]).to_have_text("Daily streak: 1 day. You won by 1:23:20.")
    expect(player[".result button:visible"]).to_have_text(
        ["Share", "The Mini", "Review", "Play again", ""]
    )
    _, top, _, height = player.box(".board")
    assert player.box(".result")[1] >= top + height / 2
    assert_accessible(player)


def test_the_card_is_lowered_and_raised_and_the_picture_lives_for_a_while(play):
    player = play(saved(NEARLY, picture=15))
    player.push("LLL")
    expect(player[".card-up .whole"]).to_have_css("opacity", "1")
    assert player[".whole"].evaluate(ENDS)
    ways_down = (
        lambda: player.button("See picture").tap(),
        lambda: player.tap(1),
        lambda: player.press("Escape"),
        lambda: player.swipe(1, 0, 60),
        lambda: player.touch(swipe(player.middle(player[".result h2"]), 0, 60)),
    )
    for lower in ways_down:
        player.expect_result()
        lower()
        expect(player[".whole"]).to_be_visible()
        ends = player[".whole"].evaluate(ENDS)
        assert ends
        assert max(ends) <= 30_000
        player.skip_motion()
        expect(player[".result"]).to_be_hidden()
        player.button("Result").tap()

    player.page.emulate_media(reduced_motion="reduce")
    player.press("Escape")
    expect(player.button("Result")).to_be_focused()
    expect(player[".whole"]).to_have_css("opacity", "1")
    assert player[".whole"].evaluate(ENDS) == []
    assert_accessible(player)
    player.button("Result").tap()
    player.expect_result()
    first_place = player.box(".result .primary")

    player.follow_link(f"#board={','.join(map(str, NEARLY))}&picture=15")
    player.push("LLL")
    player.expect_result()
    assert player.box(".result .primary") == first_place
    player.button("Next picture", ".result").tap()
    expect(player[".sub"]).to_have_text("Nº 16 · Mesa Balloon")
    player.expect_phase("ready")


def test_every_picture_comes_alive_whole_and_repeats_no_id(play):
    player = play(link="#learn", script=NO_WAIT_FOR_THE_CARD)
    player[".lesson"].first.tap()  # The page now holds every bundle's markup.
    player.page.add_style_tag(content=STILL)
    for picture in CATALOGUE:
        player.follow_link(f"#board={','.join(map(str, NEARLY))}&picture={picture}")
        expect(player[".app"]).to_have_attribute("data-picture", str(picture))
        player.push("LLL")
        player.page.wait_for_selector(".result.show")
        player.press("Escape")
        expect(player[f".whole [class^={CATALOGUE[picture]}]"].first).to_be_attached()
        assert 0 < max(player[".whole"].evaluate(ENDS)) <= 30_000, picture
        player.page.emulate_media(reduced_motion="reduce")
        assert player[".whole"].evaluate(ENDS) == [], picture
        player.page.emulate_media(reduced_motion="no-preference")
        assert player[".whole"].evaluate(ALIVE_ELSEWHERE) == 0, picture
        assert player[".whole"].evaluate(BORROWED) == [], picture
        assert player.page.evaluate(REPEATED_IDS) == [], picture
