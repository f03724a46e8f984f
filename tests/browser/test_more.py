"""The More sheet, sizes and pictures."""

import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tessel.core.puzzle.board import solved
from tests.browser.accessibility import assert_accessible
from tests.browser.player import MANUAL_FRAMES, clock_at
from tests.browser.screens import assert_fits_every_phone, on_every_phone, overlap, resize
from tests.servers import http_server
from tests.support import OPEN, saved


def test_escape_close_back_and_the_backdrop_all_close_the_sheet(play):
    player = play(saved(OPEN, "L"), script=MANUAL_FRAMES)
    closers = (
        lambda: player.press("Escape"),
        lambda: player.button("Close").tap(),
        lambda: player.page.evaluate("history.back()"),
        lambda: player.page.touchscreen.tap(195, 20),
    )
    for close in closers:
        player.open_more()
        player.press("p", "h", "ArrowLeft")
        close()
        expect(player[".sheet"]).to_be_hidden()
        player.wait_until("!history.state")
        player.expect_phase("paused")
    assert (player.frames_pending, player.hud[0]) == (0, "1")

    player.open_more()
    player.reload().wait_until("!history.state")
    player.page.go_back()
    assert player.page.url == "about:blank"  # Reloading with More open left no dead press.


def test_a_picture_a_size_and_the_daily_are_each_two_taps_from_the_board(play):
    player = play(saved(OPEN), viewport={"width": 375, "height": 553})
    choices = [
        (player.button("Choose a picture"), player.button("Nº 14 Night Owl"), "Night Owl", 16),
        (player.button("Choose a picture"), player.button("3×3", ".sizes"), "Night Owl", 9),
        (player.button("Pause"), player.button("Daily", ".paused"), "Daily", 16),
    ]
    player.push("L")
    for first, second, name, cells in choices:
        first.tap()
        expect(second).to_be_in_viewport(ratio=1)
        second.tap()
        expect(player[".sub"]).to_contain_text(name)
        expect(player[".sheet:visible, .paused:visible"]).to_have_count(0)
        expect(player[".board"]).to_be_focused()
        assert len(player.board) == cells
        player.push("LR")  # On any deal, one of these moves.
        player.expect_phase("running")


def test_the_band_offers_the_way_back_or_today_and_fits_every_phone(play):
    records = {"version": 1, "seconds": {}, "days": [[20811 - ago, 0] for ago in range(365)]}
    storage = {**saved(OPEN, "L", picture=20), "tessel.records": records}
    player = play(storage, script=clock_at("2026-12-25T12:00Z"), timezone_id="UTC")
    before = player.board
    player.button("Shuffle").tap()
    assert_fits_every_phone(player)
    player.button("Back to your last game", ".app").tap()
    assert player.board == before
    player.button("Shuffle").tap()
    player.reload()
    assert_accessible(player)
    assert_fits_every_phone(player)
    player.button("Today’s puzzle · streak 365").tap()
    expect(player[".sub"]).to_have_text("Daily 25 Dec · Mesa Balloon")
    expect(player[".offer"]).to_be_hidden()


def test_no_notice_covers_a_tile_or_pause_and_no_name_is_cut_short(play):
    tools = {"tessel.settings": {"version": 1, "tools": True}}
    unsolvable = ",".join(map(str, (2, 1, *range(3, 25), 0)))
    player = play(saved(OPEN, picture=21) | tools, f"#board={unsolvable}")
    expect(player[".notice"]).to_contain_text("unsolvable")
    for screen in on_every_phone(player):
        for part in (".cells", ".pause"):
            assert not overlap(player.box(".notice"), player.box(part)), (screen, part)
    player.follow_link("#daily=2020-11-28&picture=21")
    expect(player[".sub"]).to_have_text("Daily 28 Nov · Afternoon Tea")
    assert_fits_every_phone(player)


def test_choices_persist_and_the_last_game_comes_back(play):
    player = play(saved(OPEN, "LU", ms=9000))
    before = player.board
    player.open_more()
    expect(player[".back"]).to_be_hidden()
    player.button("5×5", ".sizes").tap()
    player.open_more()
    player[".gallery button"].filter(has_text="Koi Pond").tap()
    player.open_more("Settings")
    for name in ("Numbers on tiles", "Single-letter keys", "Undo and Hint buttons"):
        player.page.get_by_role("switch", name=name).tap()

    player.reload()
    expect(player[".sub"]).to_have_text("Nº 15 · Koi Pond")
    expect(player[".prog .title"]).to_have_text("Koi Pond")
    expect(player["#pic #sky"]).to_have_count(0)
    expect(player[".bar i"]).to_have_count(24)
    expect(player[".t i"].first).to_be_hidden()
    expect(player.button("Undo", "header")).to_be_visible()
    assert player.hud == ("0", "0:00", "–")
    player.press("p")
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "false")
    resize(player, 320, 568)
    assert player.box(".t")[2] >= 44

    player.open_more()
    expect(player[".back"]).to_contain_text("4×4 · 2 moves · 0:09")
    player[".back"].tap()
    expect(player.button("Resume", ".paused")).to_be_focused()
    assert player.board == before
    player.open_more()
    player.button("Undo", ".sheet").tap()
    player.expect_moves(1)
    player.open_more()
    player.button("Redo", ".sheet").tap()
    player.expect_moves(2)


@pytest.mark.parametrize("size", [3, 5])
def test_other_sizes_hint_solve_and_keep_their_own_best(play, size):
    *rest, before_last, last, gap = solved(size)
    player = play(saved((*rest, gap, before_last, last), picture=17))
    expect(
        player.page.get_by_role("group", name=f"Sliding puzzle, {size} by {size}")
    ).to_be_visible()
    player.press("h")
    expect(player[".note"]).to_have_text("2 moves from home")
    player.tap(size * size - 1, size)
    player.expect_result()
    expect(player[".prog .count"]).to_have_text(f"{last} of {last} tiles in place")
    expect(player[".result h2"]).to_have_text("Winter Fox, done.")
    expect(player.tile(size * size)).to_be_visible()
    player.open_more()
    expect(player.button("Nº 17 Winter Fox solved")).to_have_attribute("aria-pressed", "true")
    expect(player.button("Nº 12 Harbour Light")).to_be_visible()


def test_size_and_picture_links_work_fresh_and_in_an_open_tab(play):
    player = play(saved(OPEN, "L"), link="#size=3&picture=13")
    assert (len(player.board), "#" in player.page.url) == (9, False)
    expect(player[".sub"]).to_have_text("Nº 13 · Mountain Line")
    dealt = player.board
    player.follow_link("#picture=16")
    expect(player[".sub"]).to_have_text("Nº 16 · Mesa Balloon")
    player.follow_link("#size=9")
    expect(player[".notice"]).to_contain_text("The size must be from 3 to 8.")
    player.button("Dismiss").tap()
    expect(player[".notice"]).to_be_hidden()
    assert player.board == dealt


def test_when_the_sheet_or_a_picture_stalls_or_fails_the_game_goes_on(play):
    player = play(saved(OPEN, "L"), expected="Failed to load resource")
    player.page.route("**/sheet.*", lambda route: None)
    player.button("More", ".paused").tap()
    expect(player[".notice"]).to_be_visible()
    expect(player[".notice"]).to_contain_text("Fetching")
    player.press("Escape")
    player.expect_phase("running")
    expect(player[".notice"]).to_be_hidden()

    player.reload()
    for pattern in ("**/sheet.*", "**/night-owl.svg"):
        player.page.route(pattern, lambda route: route.abort())
    player.button("More", ".paused").tap()
    expect(player[".notice"]).to_contain_text("did not download")
    player.follow_link("#picture=14")
    expect(player[".notice"]).to_contain_text("Night Owl did not download.")
    expect(player[".sub"]).to_have_text("Nº 12 · Harbour Light")
    player.page.unroute_all()
    player.open_more()


def test_under_a_new_release_more_says_so_and_reloads_with_the_game_kept(
    visit, built_site, tmp_path
):
    site = shutil.copytree(built_site, tmp_path / "site")
    with http_server(site) as url:
        player = visit(url, saved(OPEN, "L"), expected="404")
        old, page = next(site.glob("app-*")), site / "index.html"
        page.write_text(page.read_text("utf-8").replace(old.name, "app-000000000000"), "utf-8")
        old.rename(site / "app-000000000000")
        os.utime(page, (time.time() + 60,) * 2)  # The server dates files only to the second.
        with player.page.expect_navigation():
            player.button("More", ".paused").tap()
            expect(player[".notice"]).to_contain_text("There is a new version of Tessel.")
        player.wait_for_start().expect_moves(1)
        player.open_more()
