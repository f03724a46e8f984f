"""Fingers on the real page: they move in small steps, drift, overlap and tap twice."""

from io import BytesIO
from itertools import cycle
from random import Random

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tessel import solve
from tessel.core.input.contacts import Change
from tessel.core.puzzle.board import GAP, Run, slide
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.runs import read_runs
from tests.fingers import stroke, swipe, tap
from tests.support import MIXED, NEARLY, OPEN, saved

LISTEN = """() => {
  const note = document.querySelector('.note');
  window.notes = [];
  new MutationObserver(() => notes.push(note.textContent))
    .observe(note, {subtree: true, characterData: true, childList: true});
}"""
# As when More is downloading: it opens between the second tap's lift and that tap's click.
OPEN_MORE_LATE = """() => {
  const open = (more) => {
    more.click();
    document.querySelector('.sheet').getAnimations().forEach((rise) => rise.finish());
    addEventListener('click', () => (window.secondClick = true), {capture: true, once: true});
  };
  addEventListener('click', (event) => {
    event.stopPropagation();
    addEventListener('touchend', () => open(event.target), {once: true});
  }, {capture: true, once: true});
}"""
COUNT_SAVES = """{
  const setItem = Storage.prototype.setItem;
  window.saves = 0;
  Storage.prototype.setItem = function (...entry) { saves++; setItem.apply(this, entry); };
}"""


def test_a_full_deal_is_played_with_quick_untidy_taps_and_swipes_and_none_is_lost(play):
    board, chance = daily_deal(Day(20812)).board, Random(9)
    player = play(saved(board), hurried=True)
    centres = [player.centre(cell) for cell in range(16)]
    solution, strokes, at, thumbs = solve(board, quick=True), [], 0, cycle(range(3))
    for run in read_runs(solution.moves):
        for part in [run] if chance.random() < 0.5 else [Run(run.direction)] * run.length:
            board, drift = slide(board, part), chance.randint(-22, 22)
            how = {"at": at, "ms": 48, "finger": next(thumbs)}
            if part.length == 1 and chance.random() < 0.6:
                reach = [step * chance.randint(26, 45) or drift for step in STEPS[part.direction]]
                strokes.append(swipe(chance.choice(centres), *reach, **how))
            else:
                strokes.append(tap(centres[board.index(GAP)], (drift, drift / 3), **how))
            at += 48 + chance.choice([-10, 20, 100, 300])
    player.touch(*strokes)
    player.expect_result()
    expect(player[".result h2"]).to_have_text("Harbour Light, done.")
    expect(player[".result .moves b"]).to_have_text(str(solution.length))


def test_a_button_works_straight_after_a_swipe_in_small_steps(play):
    player = play(saved(OPEN), hurried=True)
    for moves, (name, reach) in enumerate((("Peek", -90), ("Pause", 90)), start=1):
        button = player.middle(player.button(name))
        player.touch(swipe(player.centre(10), reach, 4, ms=160), tap(button, at=260))
        player.expect_moves(moves)
        expect(player[".peek.show, .paused.show"]).to_be_visible()
        player.press("Escape")


def test_a_swipe_is_no_tap_a_cancel_or_a_pinch_is_no_move_and_every_quick_tap_counts(play):
    player = play(saved(MIXED))
    player.swipe(12, 30, 0)  # A tap here would slide three.
    player.swipe(12, 40, 0, end=Change.CANCEL)
    left, right = player.centre(12), player.centre(15)
    player.touch(swipe(left, 60, 0, ms=200), swipe(right, -60, 0, ms=200, at=9, finger=1))
    expect(player[".t.held"]).to_have_count(0)
    player.tap(12)
    player.expect_moves(3)

    # Taps that are faster than the tiles all count.
    player.page.add_style_tag(content=":root { --t-snap: 60s; }")
    for cell in (15, 12) * 10:
        player.tap(cell)
    player.expect_moves(3 + 20 * 3)


def test_the_tile_follows_the_finger_unsaved_and_springs_on_from_where_it_is(play):
    player = play(saved(OPEN), script=COUNT_SAVES)
    home, saves = player.box('[data-tile="6"]')[0], player.page.evaluate("saves")
    *moving, lift = swipe(player.centre(15), -50, 6)
    player.touch(moving)
    expect(player.tile(6)).to_have_css("--lean-x", "-50px")
    assert player.box('[data-tile="6"]')[0] == home - 50
    assert (player.board, player.page.evaluate("saves")) == (OPEN, saves)
    player.page.add_style_tag(content=":root { --t-snap: 600s; }")
    player.touch([lift])
    player.expect_moves(1)
    ends = "(tile) => tile.getAnimations()[0].effect.getKeyframes().map((end) => end.transform)"
    assert player.tile(6).evaluate(ends) == ["translate(116px, 83px)", "translate(83px, 83px)"]


def test_with_drag_on_one_stroke_turns_corners(play):
    player = play(saved(OPEN))
    player.open_more("Settings")
    player.page.get_by_role("switch", name="Drag tiles").tap()
    player.reload()
    player.touch(stroke(*map(player.centre, (4, 5, 9, 8, 4, 5, 9, 8)), ms=48))
    player.expect_moves(3)
    assert player.board[4:10] == (9, 5, 6, 8, 10, GAP)


def test_a_page_zoomed_in_on_the_board_can_be_zoomed_out_with_no_move(play):
    player = play(saved(OPEN), viewport={"width": 390, "height": 553})
    player.cdp.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    player[".board"].evaluate("(board) => board.scrollIntoView({block: 'center'})")
    expect(player[".board"]).to_have_css("touch-action", "pinch-zoom")
    player.touch(swipe((50, 140), 42, 0, ms=240), swipe((150, 140), -42, 0, ms=240, finger=1))
    player.page.wait_for_function("visualViewport.scale < 1.5")
    assert player.board == OPEN


def test_the_second_half_of_a_double_tap_lands_on_nothing_new(play):
    def double_tap(locator):
        player.settle()
        place = player.middle(locator)
        player.touch(tap(place, at=500), tap(place, at=750))

    # Every button of the pause panel lies over a tile that a tap would slide.
    player = play(saved(NEARLY, "LL"), hurried=True)
    board = player.board
    double_tap(player.button("Resume", ".paused"))
    player.expect_phase("running")
    player.press(" ")
    double_tap(player.button("Hint", ".paused"))
    expect(player[".note"]).to_have_text("1 move from home")
    player.press(" ")
    double_tap(player.button("More", ".paused"))
    expect(player[".sheet"]).to_be_visible()
    assert player.board == board
    player.close_more()
    player.page.evaluate(OPEN_MORE_LATE)
    double_tap(player.button("More", ".paused"))
    player.wait_until("window.secondClick")
    assert player[".sheet"].is_visible()
    expect(player[".sub"]).to_contain_text("Harbour Light")
    player.close_more()
    player.press("Escape", "ArrowLeft")
    expect(player.button("Watch the solution")).to_be_enabled()
    player.expect_result()
    player.page.evaluate(LISTEN)
    double_tap(player.button("Watch the solution"))
    player.page.wait_for_function("notes.includes('Solution, move 2 of 3')")
    player.expect_result()


def test_a_forced_dark_theme_leaves_the_colours_alone(play):
    player = play(saved(OPEN), reduced_motion="reduce", color_scheme="dark")
    player.settle()
    light = Image.open(BytesIO(player.page.screenshot()))
    player.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    difference = ImageChops.difference(Image.open(BytesIO(player.page.screenshot())), light)
    assert ImageStat.Stat(difference.convert("L")).mean[0] < 0.5
