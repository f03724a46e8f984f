"""Fingers on the real page: they move in small steps, drift, overlap and tap twice."""

import time
from itertools import pairwise
from random import Random

import pytest
from PIL import ImageChops, ImageStat
from playwright.sync_api import expect

from tessel.api import solve
from tessel.core.input.contacts import Change
from tessel.core.puzzle.board import GAP, Run, slide
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.geometry import STEPS
from tessel.core.puzzle.runs import read_runs
from tests.browser.player import SEEDED
from tests.fingers import out_and_back, stroke, swipe, tap
from tests.support import MIXED, NEARLY, OPEN, chosen, saved

DRAG = chosen(drag=True)
SPEED = chosen(speed=True)
# As when the Menu is downloading: it opens between the second tap's lift and that tap's click.
OPEN_MENU_LATE = """() => {
  const open = (menu) => {
    menu.click();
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
# The touches carry their own times, so a busy machine must not make a finger seem to be resting.
PATIENT = """const later = setTimeout;
window.setTimeout = (act, ms) => later(act, window.overlaps && ms > 100 && ms < 500 ? 5000 : ms);"""
COUNT_OVERLAPS = """window.overlaps = 0;
addEventListener('touchstart', ({touches}) => (overlaps += touches.length > 1), true);"""
# Counts presses, and notes whether each came inside the browser's own click, as Safari requires.
NOTE_PRESSES = """{
  let inOwnClick = () => false;
  window.presses = [];
  addEventListener('click', (event) => {
    if (event.isTrusted) inOwnClick = () => event.eventPhase !== Event.NONE;
  }, true);
  document.addEventListener('click', ({target}) => {
    if (target.closest('[data-command]')) presses.push(inOwnClick());
  });
}"""
SIZELESS = """for (const side of ['width', 'height']) {
  Object.defineProperty(PointerEvent.prototype, side, {get: () => 0});
}"""
COALESCED_WITH_ID_0 = """PointerEvent.prototype.getCoalescedEvents = function () {
  return [{clientX: this.clientX, clientY: this.clientY, timeStamp: this.timeStamp, pointerId: 0}];
}; null"""
SCREEN_READER_TAP = """(tile, [pointer, [clientX, clientY], detail]) => {
  const init = {...pointer, clientX, clientY, bubbles: true, isPrimary: true};
  for (const type of ['pointerdown', 'pointerup']) {
    document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent(type, init));
  }
  tile.dispatchEvent(new PointerEvent('click', {...init, detail}));
}"""


def double_tap(player, place):
    player.settle()
    player.touch(tap(place, at=500), tap(place, at=750))


def test_a_full_deal_is_played_with_two_overlapping_thumbs_and_no_move_is_lost(play):
    board, chance = daily_deal(Day(20812)).board, Random(9)
    player = play(saved(board), script=COUNT_OVERLAPS + PATIENT, hurried=True)
    centres = [player.centre(cell) for cell in range(16)]
    solution, strokes, at, is_free_at = solve(board, quick=True), [], 0, [0, 0]
    for run in read_runs(solution.moves):
        for part in [run] if chance.random() < 0.5 else [Run(run.direction)] * run.length:
            board, thumb = slide(board, part), len(strokes) % 2
            outwards = chance.randint(10, 22) * (1 if thumb else -1)
            at, ms = (
                max(at + chance.choice([20, 60, 130]), is_free_at[thumb]),
                chance.choice([80, 320]),
            )
            how, is_free_at[thumb] = (
                {"at": at, "ms": ms, "step_ms": 80, "finger": thumb},
                at + ms + 2,
            )
            if part.length == 1 and chance.random() < 0.6:
                reach = [
                    step * chance.randint(26, 60) or outwards for step in STEPS[part.direction]
                ]
                strokes.append(swipe(centres[11 if thumb else 8], *reach, **how))
            else:
                strokes.append(tap(centres[board.index(GAP)], (outwards, outwards / 3), **how))
    player.touch(*strokes)
    assert player.page.evaluate("overlaps") > len(strokes) / 2
    assert any(later[-1].point.ms < one[-1].point.ms for one, later in pairwise(strokes))
    player.expect_moves(solution.length)
    player.expect_result()
    expect(player[".result h2"]).to_have_text("Harbour Light, done.")


def test_a_tap_does_not_wait_for_ever_on_a_thumb_that_landed_first_and_stays(play):
    player = play(saved(OPEN), hurried=True)
    *resting, lift = tap(player.centre(4), ms=2000, step_ms=2000)
    player.touch(resting[:1], tap(player.centre(6), at=60, finger=1))
    player.expect_moves(1)
    player.touch([lift])
    player.push("U")
    player.expect_moves(2)


def test_a_tile_that_is_held_while_a_key_moves_the_board_slides_nothing(play):
    player = play(saved(OPEN))
    *held, lift = tap(player.centre(7))
    player.touch(held)
    player.push("L")
    player.touch([lift])
    player.button("Peek").tap()
    expect(player[".peek"]).to_be_visible()
    player.expect_moves(1)


def test_a_button_works_straight_after_a_swipe_in_small_steps(play):
    player = play(saved(OPEN), hurried=True)
    for moves, (name, reach) in enumerate((("Peek", -90), ("Pause", 90)), start=1):
        button = player.middle(player.button(name))
        player.touch(swipe(player.centre(10), reach, 4, ms=160), tap(button, at=260))
        player.expect_moves(moves)
        expect(player[".peek.show, .paused.show"]).to_be_visible()
        player.press("Escape")


def test_a_swipe_is_no_tap_a_cancel_or_a_return_is_no_move_and_every_quick_tap_counts(play):
    player = play(saved(MIXED))
    player.swipe(12, 30, 0)  # A tap here would slide three.
    player.swipe(12, 40, 0, end=Change.CANCEL)
    player.touch(out_and_back(player.centre(12), 60, 0))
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
    player.open_menu("Advanced")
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
    # One finger lands on the gap, and the other on a tile.
    left, top = player.page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
    gap, tile = ((x - left, y - top) for x, y in map(player.centre, (5, 13)))
    player.touch(swipe(gap, 0, 60, ms=240), swipe(tile, 0, -60, ms=240, finger=1))
    player.page.wait_for_function("visualViewport.scale < 1.5")
    assert player.board == OPEN


def test_a_pinch_that_begins_off_the_board_zooms_and_the_page_then_pans_from_a_button(play):
    player = play(saved(OPEN), script=NOTE_PRESSES)
    peek, shuffle = (player.middle(player.button(name)) for name in ("Peek", "Shuffle"))
    # Chromium multiplies each point that it is sent by the zoom so far. If both fingers moved, they
    # would leap past each other, and the pinch could end at any scale.
    land, *_, lift = swipe(peek, 0, 0, ms=280)
    player.touch([land, lift], swipe(shuffle, 70, 0, ms=240, at=20, finger=1))
    player.wait_until("visualViewport.scale > 1.2")
    player.cdp.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    player.wait_until("visualViewport.scale === 2")
    player.button("Peek").evaluate("(peek) => peek.scrollIntoView({inline: 'start'})")
    left, top = player.page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
    player.touch(swipe((peek[0] - left + 50, peek[1] - top), -80, 0, rest=200))
    player.wait_until(f"visualViewport.offsetLeft > {left + 20}")
    assert player.page.evaluate("presses") == []


def test_a_button_forgives_drift_and_overlap_and_is_pressed_once(play):
    player = play(saved(OPEN), script=NOTE_PRESSES, hurried=True)
    peek, pause = (player.middle(player.button(name)) for name in ("Peek", "Pause"))
    player.touch(tap(peek))
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "true")
    assert player.page.evaluate("presses") == [True]
    for drift, is_pressed in (((18, 0), "false"), ((0, -22), "true"), ((-18, 18), "false")):
        player.touch(tap(peek, drift, at=500))
        expect(player.button("Peek")).to_have_attribute("aria-pressed", is_pressed)
    player.touch(out_and_back(peek, 40, 0, at=500))

    player.touch(tap(player.centre(6), at=500, ms=120), tap(pause, at=526, finger=1))
    player.expect_phase("paused")
    player.settle()
    player.touch(tap(player.middle(player.button("Resume", ".paused")), (0, 20), at=500))
    player.expect_phase("running")
    expect(player[".board"]).to_be_focused()
    assert (player.hud[0], len(player.page.evaluate("presses"))) == ("1", 6)


def test_a_button_that_goes_inert_under_a_finger_stays_dead(play):
    player = play(saved(OPEN, "L"), script=NOTE_PRESSES)
    player.settle()
    board = player.board
    *held, lift = tap(player.middle(player.button("Restart this shuffle")), (18, 0))
    player.touch(held)
    player.press("Escape")
    player.touch([lift])
    player.button("Peek").tap()
    expect(player[".peek"]).to_be_visible()
    assert (player.board, len(player.page.evaluate("presses"))) == (board, 1)


def test_the_sheet_and_a_reflowed_page_scroll_from_a_button_but_forgive_a_drift_sideways(play):
    player = play(saved(OPEN), viewport={"width": 375, "height": 553})
    player.open_menu("Pictures")
    picture = player.button("Nº 14 Night Owl")
    x, y = player.middle(picture)
    player.touch(swipe((x, y), 0, -60, rest=200))
    assert player.middle(picture)[1] < y - 20
    player.touch(tap(player.middle(picture), (20, 2)))
    expect(player[".sub"]).to_have_text("Nº 14 · Night Owl")

    player = play(saved(OPEN), viewport={"width": 240, "height": 400})
    player.touch(swipe(player.middle(player.button("Pause")), 0, -24, rest=200))
    player.wait_until("scrollY > 0")
    player.expect_phase("ready")


@pytest.mark.parametrize(
    "storage",
    [saved(OPEN), saved(OPEN) | DRAG, saved(OPEN, kind="speed") | SPEED],
    ids=["swipe", "drag", "trace"],
)
def test_a_phone_that_reports_its_touches_as_0_by_0_still_plays(play, storage):
    player = play(storage, script=SIZELESS)
    player.swipe(6, -60, 0)
    player.expect_phase("running")
    player.tap(4)
    player.expect_moves(3)
    player.touch(tap(player.centre(12), (18, 0)))
    player.expect_moves(5)


def test_the_gap_follows_a_finger_whose_coalesced_reports_have_no_id(play):
    player = play(saved(OPEN, kind="speed") | SPEED, script=COALESCED_WITH_ID_0)
    player.touch(stroke(*map(player.centre, (5, 4, 8)))[:-1])
    player.expect_moves(2)


def test_a_screen_readers_made_up_pointer_ends_as_one_tap_on_the_tile_that_it_clicks(play):
    player = play(saved(OPEN))
    voice_over = {"pointerType": "touch", "width": 0, "height": 0}
    later_voice_over = {"pointerType": "touch", "width": 1 / 3, "height": 1 / 3}
    talk_back = {"pointerType": "mouse", "width": 1, "height": 1, "pressure": 0}
    for pointer in (voice_over, later_voice_over, talk_back):
        for detail, gap in ((0, 6), (1, 5)):
            player.tile(6).evaluate(SCREEN_READER_TAP, [pointer, player.centre(7), detail])
            assert player.board.index(GAP) == gap
    player.expect_moves(6)


def test_a_double_tap_presses_once_but_a_stepper_counts_both(play):
    player = play(saved(OPEN, "LRL"), hurried=True)
    double_tap(player, player.middle(player[".pause"]))
    player.expect_phase("running")
    double_tap(player, player.middle(player.button("Undo", ".controls")))
    assert player.board.index(GAP) == 6
    expect(player.button("Redo")).to_be_visible()
    double_tap(player, player.middle(player.button("Peek")))
    expect(player[".peek"]).to_be_visible()
    double_tap(player, player.centre(7))
    expect(player[".peek"]).to_be_hidden()
    assert player.board.index(GAP) == 6

    player.press(" ")
    player.button("Menu", ".paused").press("Enter")
    player[".door[value=journey]"].press("Enter")
    player["[data-command=start-lesson]"].first.press("Enter")
    expect(player[".sub"]).to_have_text("Lesson 1 of 7")
    double_tap(player, player.middle(player[".move-on"]))
    expect(player[".sub"]).to_contain_text("Puzzle 7")


def test_a_double_tap_on_the_board_deals_the_next_speed_game_and_does_not_start_it(play):
    player = play(saved(NEARLY, kind="speed") | SPEED, script=SEEDED, hurried=True)
    player.push("LLL")
    player.expect_phase("solved")
    place, deadline = player.centre(4), time.monotonic() + 20
    while player[".app"].get_attribute("data-phase") == "solved":  # Taps are ignored at first.
        assert time.monotonic() < deadline
        player.touch(tap(place, at=2000))
    player.touch(tap(place, at=150))
    player.expect_phase("ready")
    player.touch(tap(place, at=500))
    player.expect_phase("running")


def test_the_second_half_of_a_double_tap_lands_on_nothing_new(play):
    def double_tap_on(locator):
        player.settle()
        double_tap(player, player.middle(locator))

    # Every button of the pause panel lies over a tile that a tap would slide.
    player = play(saved(NEARLY, "LL"), hurried=True)
    board = player.board
    double_tap_on(player.button("Resume", ".paused"))
    player.expect_phase("running")
    player.press(" ")
    double_tap_on(player.button("Hint", ".paused"))
    expect(player[".note"]).to_have_text("Circle the last three tiles home")
    player.press(" ")
    double_tap_on(player.button("Menu", ".paused"))
    player.expect_page("menu")
    assert player.board == board
    player.close_menu()
    player.page.evaluate(OPEN_MENU_LATE)
    double_tap_on(player.button("Menu", ".paused"))
    player.wait_until("window.secondClick")
    assert player["#menu-page"].is_visible()
    expect(player[".sub"]).to_contain_text("Harbour Light")
    player.close_menu()
    player.press("Escape", "ArrowLeft")
    player.expect_result()
    double_tap_on(player.button("Review", ".result"))
    # This game was saved with no log, so its review has only the solution.
    expect(player[".review h2"]).to_have_text("The shortest way: 3 moves")
    expect(player[".note b"]).to_have_text("Move 0")
    expect(player[".replay"]).to_have_text("Replay")
    double_tap_on(player.button("Back", "header"))
    player.expect_result()


def test_a_forced_dark_theme_leaves_the_colours_alone(play):
    player = play(saved(OPEN), reduced_motion="reduce", color_scheme="dark")
    player.settle()
    light = player.image()
    player.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    difference = ImageChops.difference(player.image(), light)
    assert ImageStat.Stat(difference.convert("L")).mean[0] < 0.5
