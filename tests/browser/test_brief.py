"""The brief's acceptance lists: one test for each line, in order."""

import re

import pytest
from playwright.sync_api import expect

from tessel.api import solve
from tessel.core.puzzle.board import GAP, checked, count_home, is_solved, run_from
from tessel.core.puzzle.daily import daily_deal
from tessel.core.puzzle.dates import Day
from tessel.core.puzzle.runs import read_runs
from tests.browser.player import MANUAL_FRAMES
from tests.support import MIXED, NEARLY, OPEN, board, saved

SPRING = "cubic-bezier(0.34, 1.56, 0.64, 1)"
STANDARD = "cubic-bezier(0.2, 0.7, 0.2, 1)"
GREEN, INK = "rgb(39, 107, 77)", "rgb(30, 30, 36)"
CLEAR = "rgba(0, 0, 0, 0)"
NAMES = "(buttons) => buttons.map((one) => one.ariaLabel ?? one.textContent.trim())"
# Which one is said depends on how far the search has got.
AGAINST_PAR = (
    r"The shortest way takes \d+\smoves",
    r"It can be done in about \d+\smoves",
    "No shorter way has been found",
    "You found the shortest way",
)
TRANSITION = ("transition-property", "transition-duration", "transition-timing-function")


@pytest.fixture(scope="module")
def first_visit(visit_once, built_url):
    """One page for the tests that only look at it."""
    return visit_once(built_url)


def test_shuffle_by_legal_moves_from_solved(play):
    player = play(saved(OPEN))
    boards = set()
    for _ in range(8):
        boards.add(checked(player.board))
        player.button("Shuffle").tap()
    assert len(boards) == 8
    assert not any(map(is_solved, boards))


def test_tapping_in_line_slides_the_whole_run_and_counts_every_tile(play):
    player = play(saved(MIXED))
    player.tap(5)
    player.tap(12)
    player.expect_moves(3)
    assert player.board == board("5 1 7 3/9 2 11 4/13 6 10 8/0 14 15 12")
    expect(player[".note"]).to_have_text("Tap, swipe or use the arrow keys")
    expect(player[".note b"]).to_have_text("arrow keys")
    expect(player[".t.hint"]).to_have_count(0)


def test_swipe_at_24px_and_all_four_arrow_keys(play):
    player = play(saved(OPEN))
    player.swipe(15, -23, 0)
    swipes = [((-24, 10), 6), ((24, 0), 5), ((5, -24), 9), ((0, 24), 5)]
    for moves, (swipe, gap) in enumerate(swipes, 1):
        player.swipe(10, *swipe)
        player.expect_moves(moves)
        assert player.board.index(GAP) == gap
    for move, gap in zip("LRUD", (6, 5, 9, 5), strict=True):
        player.push(move)
        assert player.board.index(GAP) == gap


def test_tiles_snap_with_a_spring_in_260ms_or_90ms_with_reduced_motion(first_visit):
    player = first_visit
    assert player.style(".t", *TRANSITION) == ("transform", "0.26s", SPRING)
    player.page.emulate_media(reduced_motion="reduce")
    reduced = player.style(".t", *TRANSITION)
    player.page.emulate_media(reduced_motion="no-preference")
    assert reduced == ("transform", "0.09s", STANDARD)


def test_each_tile_shows_its_slice_and_number_and_chips_turn_green_in_place(play):
    player = play(saved(NEARLY))
    for number in range(1, 17):
        row, column = divmod(number - 1, 4)
        svg = player.tile(number).locator('svg:has(use[href="#pic"])')
        assert svg.get_attribute("viewBox") == f"{column * 83} {row * 83} 80 80"
    chip = player.tile(13).locator("i")
    expect(chip).to_have_text("13")
    expect(chip).to_have_css("background-color", INK)
    expect(player.tile(13)).to_have_accessible_name("Tile 13")
    player.push("L")
    expect(chip).to_have_css("background-color", GREEN)
    expect(player.tile(13)).to_have_accessible_name("Tile 13, in place")


def test_the_progress_bar_has_15_segments_and_matches_the_count(play):
    player = play(saved(OPEN))
    expect(player[".bar i"]).to_have_count(15)
    for move in "LUL":
        player.push(move)
        home = count_home(player.board)
        expect(player[".prog .count"]).to_have_text(f"{home} of 15 tiles in place")
        expect(player[".bar i.on"]).to_have_count(home)
    expect(player[".bar i"].first).to_have_css("background-color", GREEN)


def test_the_timer_is_frame_driven_capped_and_runs_only_in_play(play):
    player = play(saved(NEARLY), script=MANUAL_FRAMES)
    assert player.frames_pending == 0
    player.push("L")
    player.frames(100, 18)
    player.frames(60_000)
    assert player.hud[1] == "0:01"
    player.frames(100)
    assert player.hud[1] == "0:02"
    player.press(" ")
    assert player.frames_pending == 0
    player.frames(5000)
    player.press("Escape", " ", "Escape", "p")
    assert player.frames_pending == 1
    player.frames(50, 20)
    player.press("p")
    player.push("LL")
    assert (player.frames_pending, player.hud) == (0, ("3", "0:03", "0:03"))


def test_peek_pause_restart_easy_shuffle_and_play_again_reset_what_they_should(play):
    player = play(saved(NEARLY, "L", ms=42_000))
    player.button("Resume", ".paused").tap()
    player.button("Peek").tap()
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "true")
    expect(player.page.get_by_role("img", name="Solved picture")).to_have_css("opacity", "1")
    player.button("Pause").tap()
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "false")
    expect(player.button("Resume", "header")).to_be_visible()
    assert player.style(".paused", "background-color") == INK

    player.button("Restart this shuffle").tap()
    player.expect_phase("ready")
    assert (player.board, player.hud) == (NEARLY, ("0", "0:00", "1:58"))
    expect(player[".t.hint"]).to_have_count(1)

    player.push("LLL")
    player.expect_result()
    player.button("Play again").tap()
    player.expect_phase("ready")
    assert player.hud[:2] == ("0", "0:00")
    expect(player[".result"]).to_be_hidden()

    player.button("Pause").tap()
    player.button("New easy shuffle").tap()
    player.expect_phase("ready")
    expect(player[".hud .best"]).to_have_text("EASY BEST 1:58", use_inner_text=True)


def test_solve_shows_the_16th_tile_a_ripple_then_the_result_card(play):
    player = play(saved(NEARLY))
    expect(player.tile(16)).to_be_hidden()
    player.push("LL")
    waited = player.page.evaluate(
        """() => new Promise((resolve) => {
          const from = performance.now();
          addEventListener('focusin', (event) =>
            event.target.closest('.result') && resolve(performance.now() - from));
          document.querySelector('[data-tile="15"]').click();
        })"""
    )
    assert waited >= 699
    player.expect_result()
    expect(player.tile(16)).to_have_css("opacity", "1")
    expect(player.tile(1).locator("i")).to_have_css("opacity", "0")
    ripple = ("animation-name", "animation-duration", "animation-timing-function")
    assert player.style(".face", *ripple) == ("ripple", "0.52s", SPRING)
    delays = [player.style(f'[data-tile="{tile}"] .face', "animation-delay") for tile in (1, 7, 16)]
    assert delays == ["0s", "0.165s", "0.33s"]
    expect(player[".note"]).to_have_text("Solved in 3 moves")
    expect(player[".result .tag"]).to_have_text("New best time")
    expect(player[".result .tag"]).to_have_css("color", GREEN)
    expect(player[".result h2"]).to_have_text("Harbour Light, done.")
    x, y, width, height = player.box(".result")
    assert (x, width, round(y + height)) == (12, 366, 844 - 34)
    assert player.box(".result .primary")[3] == 56


def test_closed_overlays_are_hidden_and_scroll_width_stays_390(play):
    player = play(saved(OPEN))
    player.press("p", " ", "Escape")
    for layer in (".peek", ".paused", ".result"):
        expect(player[layer]).to_have_css("visibility", "hidden")
    page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert player.page.evaluate(page) == [390, 844]


def test_title_sub_line_and_best_start_as_the_demo(first_visit):
    player = first_visit
    expect(player["h1"]).to_have_text("Tessel")
    expect(player[".sub"]).to_have_text("Nº 12 · Harbour Light")
    assert player.hud == ("0", "0:00", "1:58")
    expect(player[".note"]).to_have_text("Slide a tile into the gap")
    expect(player[".note b"]).to_have_text("Slide")
    ringed = int(player[".t.hint"].get_attribute("data-tile"))
    assert run_from(player.board, player.board.index(ringed)).length == 1
    # Nothing more than the brief's screen: the picture card is a button that cannot be seen.
    assert player[".app button:not(.t, .unseen):visible"].evaluate_all(NAMES) == [
        "Pause",
        "Choose a picture",
        "Peek",
        "Shuffle",
    ]
    assert player.style(".to-gallery", "background-color", "border-width") == (CLEAR, "0px")
    expect(player[":is(.menu, .onward, .offer, .notice, .unsaved):visible"]).to_have_count(0)


def test_the_picture_has_its_sun_and_every_token(first_visit):
    player = first_visit
    expect(player['#pic circle[cx="236"][cy="150"][r="46"]']).to_have_count(1)
    expect(player["defs #pic linearGradient"]).to_have_count(2)
    tokens = "sky-top sky-bottom sun hill hill-2 sea-top sea-bottom glint wave cliff grass accent"
    drawing = player["#pic"].inner_html()
    colours = player.style("html", *(f"--{token}" for token in tokens.split()))
    assert [colour for colour in colours if f'"{colour}"' not in drawing] == []


def test_a_full_220_move_deal_plays_to_the_result_card(play):
    player = play(saved(daily_deal(Day(20813)).board))
    solution = solve(player.board, quick=True)
    for run in read_runs(solution.moves):
        player.push(run.direction * run.length)
    player.expect_result()
    expect(player[".result .moves b"]).to_have_text(str(solution.length))
    expect(player[".verdict"]).to_have_text(re.compile(f"^({'|'.join(AGAINST_PAR)})[.]$"))
