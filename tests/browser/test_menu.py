"""The Menu, sizes and pictures."""

import re

import pytest
from playwright.sync_api import expect

from tessel.core.puzzle.board import solved
from tests.browser.accessibility import assert_accessible
from tests.browser.player import AS_SAFARI_ON_IOS, MANUAL_FRAMES, SEEDED, clock_at
from tests.browser.screens import on_every_phone, overlap, resize
from tests.support import NEARLY, OPEN, chosen, earned, fixture, saved

SMALL_PHONE = {"width": 375, "height": 553}


def test_each_way_of_closing_the_menu_leaves_the_game_as_it_was(play):
    player = play(saved(OPEN), script=MANUAL_FRAMES)
    closers = (
        lambda: player.press("Escape"),
        lambda: player.button("Close").tap(),
        lambda: player.page.evaluate("history.back()"),
        lambda: player.page.touchscreen.tap(195, 20),
    )
    states = (
        ("ready", [], "header .menu"),
        ("running", ["ArrowLeft"], ".to-gallery"),
        ("paused", [" "], ".paused [value=menu]"),
    )
    for phase, keys, way_in in states:
        player.press(*keys)
        board = player.board
        for close in closers:
            player[way_in].tap()
            expect(player[".sheet"]).to_be_visible()
            player.skip_motion()
            player.press("p", "h", "ArrowLeft")
            assert player.frames_pending == 0
            close()
            expect(player[".sheet"]).to_be_hidden()
            player.wait_until(f"(history.state ?? 0) === {int(phase == 'paused')}")
            player.expect_phase(phase)
            assert (player.board, player.frames_pending) == (board, phase == "running")

    player.open_menu("About")
    player.reload().wait_until("history.state === 1")
    player.page.go_back()
    player.expect_phase("running")
    player.page.go_back()
    assert player.page.url == "about:blank"  # Reloading with the Menu open left no dead press.


def test_each_of_five_things_is_two_labelled_taps_from_the_board(play):
    player = play(saved(OPEN), viewport=SMALL_PHONE)
    things = {
        "Today": player["#today-page [data-command=mini]"],
        "Pictures": player.button("Nº 14 Night Owl"),
        "Journey": player["#journey-page > .primary"],
        "Speed": player.button("Start speed mode"),
        "Records": player.page.get_by_text("No results yet"),
    }
    for name, thing in things.items():
        for label in (
            player["header"].get_by_text("Menu"),
            player[".doors"].get_by_text(name, exact=True),
        ):
            expect(label).to_be_in_viewport(ratio=1)
            player.settle()
            player.page.touchscreen.tap(*player.middle(label))
        expect(player["#sheet-heading"]).to_have_text(name)
        expect(thing).to_be_in_viewport(ratio=1)
        player.close_menu()


def test_the_whole_picture_card_opens_pictures_and_a_choice_there_ends_on_the_board(play):
    player = play(saved(OPEN), script=SEEDED, viewport=SMALL_PHONE)
    expect(player[".offer"]).to_contain_text("Today’s puzzle")
    x, y, width, height = player.box(".prog")
    for across, down in ((0.05, 0.5), (0.3, 0.1), (0.5, 0.5), (0.7, 0.9), (0.8, 0.5)):
        player.page.touchscreen.tap(x + across * width, y + down * height)
        player.expect_page("pictures")
        player.close_menu()
    assert player.board == OPEN

    for choice, cells in (("Nº 14 Night Owl", 16), ("3×3", 9)):
        player.push("LR")  # On any deal, one of these moves.
        player.expect_phase("running")
        player.button("Choose a picture").tap()
        for first in ("Choose a photo", choice):
            expect(player.button(first, ".sheet")).to_be_in_viewport(ratio=1)
        player.button(choice, ".sheet").tap()
        if cells == 9:
            player.button("Play 3×3").tap()
        expect(player[".sub"]).to_contain_text("Night Owl")
        expect(player[".sheet:visible, .paused:visible"]).to_have_count(0)
        expect(player[".board"]).to_be_focused()
        assert len(player.board) == cells


def test_axe_finds_nothing_on_any_page(play):
    player = play(fixture("storage-1-daily.json"))
    player.open_menu()
    assert_accessible(player)
    # The other pages are looked at where they are tested.
    for page in ("Today", "Pictures", "Speed", "Settings", "Language", "Advanced", "Help"):
        player[f"[data-command=show-page][value={page.lower()}]"].last.dispatch_event("click")
        player.expect_page(page.lower())
        if page == "Today":
            assert player.box(".days")[::2] == player.box(".streaks")[::2]
        if page == "Advanced":
            player.button("Play this board").tap()
            expect(player[".entry .refusal"]).not_to_be_empty()
        assert_accessible(player)


def test_the_line_above_the_board_offers_the_way_back_even_after_a_reload_and_then_today(play):
    storage = saved(OPEN, "L", picture=20) | earned(days={20811 - ago: 0 for ago in range(365)})
    player = play(storage, script=clock_at("2026-12-25T12:00Z"), timezone_id="UTC")
    before = player.board
    player.button("Shuffle").tap()
    player.button("Back to your last puzzle").tap()
    assert player.board == before
    player.button("Shuffle").tap()
    expect(player.reload()[".offer"]).to_have_text("Back to your last puzzle")
    player.page.add_init_script(clock_at("2026-12-25T18:00Z"))
    player.reload()
    assert_accessible(player)
    player.button("Today’s puzzle streak 365").tap()
    expect(player[".sub"]).to_have_text("Daily 25 Dec · Mesa Balloon")
    expect(player[".offer"]).to_be_hidden()


def test_no_notice_covers_a_tile_or_pause(play):
    unsolvable = ",".join(map(str, (2, 1, *range(3, 25), 0)))
    player = play(saved(OPEN, picture=21), f"#board={unsolvable}")
    expect(player[".notice"]).to_contain_text("unsolvable")
    for screen in on_every_phone(player):
        for part in (".cells", ".pause"):
            assert not overlap(player.box(".notice"), player.box(part)), (screen, part)
    player.follow_link("#daily=2020-11-28&picture=21")
    expect(player[".sub"]).to_have_text("Daily 28 Nov 2020 · Afternoon Tea")


def test_choices_persist_and_the_last_game_comes_back(play):
    player = play(saved(OPEN, "LU", ms=9000))
    before = player.board
    player.open_menu()
    expect(player[".door[value=unfinished]"]).to_be_hidden()
    player[".door[value=pictures]"].tap()
    player.button("5×5", ".sizes").tap()
    player[".gallery button"].filter(has_text="Koi Pond").tap()
    player.open_menu("Settings")
    player.page.get_by_role("switch", name="Numbers on tiles").tap()
    player[".door[value=advanced]"].tap()
    for name in ("Single-letter keys", "Undo and Hint buttons"):
        player.page.get_by_role("switch", name=name).tap()

    player.reload()
    expect(player[".sub"]).to_have_text("Nº 15 · Koi Pond")
    expect(player[".prog .title"]).to_have_text("Koi Pond")
    expect(player["#pic #sky"]).to_have_count(0)
    expect(player[".bar i"]).to_have_count(24)
    expect(player[".t i"].first).to_be_hidden()
    assert player.hud == ("0", "0:00", "–")
    player.press("p")
    expect(player.button("Peek")).to_have_attribute("aria-pressed", "false")
    resize(player, 320, 568)
    assert player.box(".t")[2] >= 44

    player.open_menu("Unfinished")
    expect(player[".kept .row"]).to_contain_text("4×4 · 2 moves · 0:09")
    player[".kept .row"].tap()
    expect(player.button("Resume", ".paused")).to_be_focused()
    assert player.board == before
    expect(player.button("Undo", ".controls")).to_be_hidden()
    player.button("Undo", ".paused").tap()
    player.expect_moves(1)
    player.button("Redo").tap()
    player.expect_moves(2)


@pytest.mark.parametrize("size", [3, 5])
def test_other_sizes_hint_solve_and_keep_their_own_best(play, size):
    *rest, before_last, last, gap = solved(size)
    player = play(saved((*rest, gap, before_last, last), picture=17) | earned({"4-full": 99}))
    expect(
        player.page.get_by_role("group", name=f"Sliding puzzle, {size} by {size}")
    ).to_be_visible()
    player.press("h")
    expect(player[".note"]).to_contain_text("2 moves to go")
    player.tap(size * size - 1, size)
    player.expect_result()
    expect(player[".prog .count"]).to_have_text(f"{last} of {last} tiles in place")
    expect(player[".result h2"]).to_have_text("Winter Fox, done.")
    expect(player.tile(size * size)).to_be_visible()
    player.open_menu("Pictures")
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


def test_with_the_clock_hidden_no_screen_of_a_game_shows_a_time(play):
    player = play(saved(NEARLY, "L", ms=7000) | chosen(hide_clock=True))
    for keys in ((), ("Escape",), ("ArrowLeft", "ArrowLeft")):
        player.press(*keys)
        if len(keys) == 2:
            player.expect_result()
        assert not re.search(r"(?i)\d:\d\d|time", player[".app"].inner_text())
    player.open_menu("Records")
    expect(player[".recent"]).to_contain_text(re.compile(r"0:\d\d"))


@pytest.mark.parametrize(("touch_points", "step"), [(5, "three dots"), (0, "Add to Dock")])
def test_safari_is_warned_and_given_the_steps_for_its_device(play, touch_points, step):
    script = f"{AS_SAFARI_ON_IOS.replace('5', str(touch_points))}; {clock_at('2026-12-25T12:00Z')}"
    player = play(earned(days={20811: 0}), script=script)
    player.button("How").tap()
    expect(player[".steps li:visible"]).to_contain_text(["Export", step, "Import"])
    expect(player[".steps li:visible"]).to_have_count(3)
