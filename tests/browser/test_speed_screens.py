"""Speed mode and the largest board, on the real page."""

from playwright.sync_api import expect

from tessel.core.puzzle.board import solved
from tests.browser.accessibility import assert_accessible
from tests.browser.chromium import DESKTOP
from tests.browser.player import SEEDED
from tests.browser.screens import overlap, resize
from tests.fingers import stroke
from tests.support import NEARLY, OPEN, chosen, saved

SPEED = chosen(speed=True, sound=True, haptics=True)
FEEL = """window.felt = [];
navigator.vibrate = () => felt.push('tick');
window.AudioContext = class extends AudioContext { constructor() { window.audio = super(); } };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { felt.push('click'); start.call(this, at); };"""
# One event that stands for three reports, round a corner.
COALESCED = """([...points]) => {
  const report = ([clientX, clientY], coalescedEvents = []) => new PointerEvent(
    'pointermove', {clientX, clientY, pointerId: 1, bubbles: true, coalescedEvents});
  const gathered = points.map((point) => report(point));
  document.querySelector('.cells').dispatchEvent(report(points.at(-1), gathered));
}"""


def test_one_stroke_solves_it_and_the_figures_appear_in_place(play):
    player = play({**SPEED, **saved(OPEN, kind="speed")}, script=FEEL, hurried=True)
    expect(player[".averages tbody td"].first).to_have_text("–")
    assert player.style(".t", "transition-duration") == "0s"
    player["h1"].tap()
    player.wait_until("audio.state === 'running'")
    player.touch(stroke(*map(player.centre, (5, 6, 10, 11, 15)), ms=8, wobble=0, rest=400))
    player.expect_phase("solved")
    moves, time, per_second = player.hud
    assert (moves, abs(float(time) - 0.024) < 0.0015) == ("4", True)
    assert per_second == f"{4 / float(time):.2f}"
    assert player.page.evaluate("felt") == ["click", "tick"] * 4
    expect(player.button("Review", ".controls")).to_be_visible()
    assert_accessible(player)

    expect(player[".splits tbody th:visible"]).to_have_text(["Column 2", "End"])
    player.button("This session’s times").tap()
    expect(player["#session-page .list b"]).to_have_text([time[:-1]])
    player.close_menu()
    assert player.hud == (moves, time, per_second)
    player.press(" ")
    player.expect_phase("ready")


def test_menu_keeps_its_place_after_a_solve_and_a_phone_on_its_side_shows_the_times(play):
    player = play({**SPEED, **saved(NEARLY, kind="speed")}, viewport={"width": 320, "height": 568})
    menu = player.box("header .menu")
    player.push("LLL")
    player.expect_phase("solved")
    assert player.box("header .menu") == menu

    resize(player, 844, 340)
    player.button("This session’s times").tap()
    for part in (".averages", ".list button"):
        expect(player[f"#session-page {part}"]).to_be_in_viewport(ratio=1)


def test_each_way_out_of_speed_mode_at_6x6_gives_the_4x4_back(play):
    def from_the_menu():
        player.open_menu("Speed")
        player.button("Leave speed mode", ".sheet").tap()

    player = play(saved(OPEN, "LU", ms=9000), script=SEEDED)
    before = player.board, player.hud
    ways_out = (
        lambda: player.button("Leave speed mode", "header").tap(),
        lambda: player.page.evaluate("history.back()"),
        from_the_menu,
    )
    for leave in ways_out:
        player.open_menu("Speed")
        player.button("6×6", "#speed-page").tap()
        expect(player[".sub"]).to_have_text("Speed · 6×6")
        player.wait_until("history.state === 2")
        leave()
        expect(player[".sub"]).to_have_text("Nº 12 · Harbour Light")
        player.wait_until("history.state === 1")
        assert (player.board, player.hud) == before
    player.button("Shuffle").tap()
    assert (len(player.board), player.hud[0]) == (16, "0")


def test_at_a_desk_a_mouse_starts_nothing_until_it_is_armed_and_the_session_is_beside_the_board(
    play,
):
    desk = DESKTOP | {"viewport": {"width": 1440, "height": 900}}
    player = play({**SPEED, **saved(OPEN, kind="speed")}, hurried=True, **desk)
    mouse, note = player.page.mouse, player[".note"]
    expect(player[".times h2"]).to_have_text("No solves yet")
    expect(note).to_have_text("Go to the gap with the mouse, or click it")
    board, times = player.box(".board"), player.box(".times")
    assert (board[2] >= 520, times[0] >= board[0] + board[2]) == (True, True)
    mouse.move(*player.centre(15))
    player.page.evaluate(COALESCED, [player.centre(cell) for cell in (13, 9, 5, 1, 3)])
    player.expect_phase("ready")

    mouse.move(*player.centre(5))
    expect(note).to_have_text("Armed. Click to let go")
    player.page.keyboard.down("Shift")
    mouse.move(*player.centre(7), steps=4)
    player.page.keyboard.up("Shift")
    expect(player[".app.armed"]).to_have_count(0)
    for is_armed in (1, 0, 1):
        mouse.click(*player.centre(5), delay=400)
        expect(player[".app.armed"]).to_have_count(is_armed)
    player.page.evaluate(COALESCED, [player.centre(cell) for cell in (6, 10, 11, 15)])
    expect(player[".splits p:visible"]).to_have_text("New best: single")
    assert not overlap(player.box(".splits:visible"), board)
    expect(player[".times .best span"].first).to_have_text("4")
    assert_accessible(player)

    player.press(" ", "+")
    expect(player[".sub"]).to_have_text("Speed · 5×5")
    player.press("-")
    player[".times .list button"].click()
    expect(player[".details"]).to_be_visible()
    assert player.board == OPEN


def test_an_8x8_board_is_legible_on_the_narrowest_phone_in_either_mode(play):
    *rest, last, gap = solved(8)
    for kind in ("speed", "full"):
        player = play(saved((*rest, gap, last), kind=kind))
        resize(player, 320, 568)
        assert player.box(".t")[2] >= 30
        assert float(player.style(".t i", "font-size").removesuffix("px")) >= 11
    assert player[".bar i"].count() == 63
    assert (player.box(".bar")[3], player.box(".bar i")[2] >= 2) == (6, True)
