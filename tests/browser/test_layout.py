import pytest
from PIL import ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP
from tests.browser.player import SEEDED
from tests.browser.screens import on_every_phone, overlap, resize
from tests.support import MIXED, NEARLY, OPEN, chosen, saved

STANDARD = "cubic-bezier(0.2, 0.7, 0.2, 1)"


@pytest.fixture(scope="module")
def still(visit_once, built_url):
    """One page for the tests that only look at it."""
    return visit_once(built_url, script=SEEDED)


def test_touches_never_refresh_zoom_or_select_but_pinch_works_off_the_board(still):
    assert still.style(".board", "touch-action") == "none"
    assert still.style(".t", "touch-action", "user-select") == ("none", "none")
    assert still.style(".button", "touch-action") == "manipulation"
    page = still.style("html", "touch-action", "overscroll-behavior-y")
    assert page == ("manipulation", "none")
    viewport = still["meta[name=viewport]"].get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_a_tile_at_home_has_a_shape_cue_under_more_contrast(play):
    player = play(saved(OPEN))
    player.page.emulate_media(contrast="more")
    home, away = (player.style(chip, "border-radius") for chip in (".home i", ".t:not(.home) i"))
    assert home != away


def test_the_first_screen_has_the_briefs_measures(still):
    player = still
    assert player.box("header") == (23, 54, 344, 48)
    assert player.box(".pause") == (323, 56, 44, 44)
    assert player.box(".prog svg")[2:] == (56, 56)
    assert player.box(".bar i")[3] == 6
    assert player.box(".board") == (23, 364, 344, 344)
    for cell, tile in enumerate(player.board):
        if tile:
            place = (30.5 + 83 * (cell % 4), 371.5 + 83 * (cell // 4))
            assert player.box(f'[data-tile="{tile}"]') == (*place, 80, 80)
    assert player.box(".controls .button:visible") == (23, 754, 167, 56)
    assert player.box(".controls [data-command=shuffle]") == (200, 754, 167, 56)

    face = ("font-size", "line-height", "font-weight", "letter-spacing")
    assert player.style("h1", *face) == ("22px", "22px", "700", "-0.44px")
    assert player.style(".hud b", *face) == ("26px", "28.6px", "700", "normal")
    assert player.style(".hud span", *face) == ("11px", "15.4px", "400", "1.54px")
    assert player.style(".paused h2", *face) == ("28px", "28px", "700", "normal")
    assert player.style(".result h2", *face) == ("24px", "26.4px", "700", "normal")
    assert player.style(".result b", *face) == ("22px", "26.4px", "700", "normal")
    assert player.style(".controls .button:visible", *face) == ("15px", "15px", "700", "normal")
    assert player.style(".t i", *face) == ("12px", "20px", "700", "normal")
    assert player.style(".note", *face) == ("13px", "18.2px", "400", "normal")
    fonts = "document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))"
    assert player.page.evaluate(fonts) == ["loaded", "loaded"]


def test_the_motion_table(play):
    player = play(saved(NEARLY))
    nudge = player.style(".hint .face", "animation-duration", "animation-timing-function")
    assert nudge == ("1.4s", STANDARD)
    halfway = """(face) => {
      Object.assign(face.getAnimations()[0], {playbackRate: 0, currentTime: 700});
      return getComputedStyle(face).translate;
    }"""
    assert player[".hint .face"].evaluate(halfway) == "-8px"
    assert player.style(".hint .face", "border-top-width", pseudo="::after") == "3px"
    assert player.style(".t i", "transition") == "background 0.2s"
    assert player.style(".bar i", "transition") == "background 0.2s"
    assert player.style(".button", "transition") == f"scale 0.12s {STANDARD}"
    for layer in (".peek", ".paused"):
        assert player.style(layer, "transition").startswith(f"opacity 0.2s {STANDARD}")
    sheet = "transform 0.52s cubic-bezier(0.32, 0.72, 0, 1)"
    assert player.style(".result", "transition").startswith(sheet)

    player.page.emulate_media(reduced_motion="reduce")
    assert player.style(".hint .face", "animation-name") == "none"
    player.push("LLL")
    assert player.style(".face", "animation-name") == "none"
    assert player.style(".result", "transition").startswith("opacity 0.2s")
    assert player.style(".last", "transition") == f"opacity 0.5s {STANDARD}"
    assert player.style(".t i", "transition").endswith("opacity 0.3s 0.6s")


def test_an_offer_never_moves_the_board_or_takes_the_picture_cards_place(play):
    player = play(saved(OPEN))
    expect(player[".offer"]).to_be_visible()
    offered = {}
    for phone in on_every_phone(player):
        offered[phone] = player.box(".board")
        assert not any(
            overlap(player.box(".offer"), player.box(part)) for part in (".prog", ".cells")
        )
    player.push("L")
    expect(player[".offer"]).to_be_hidden()
    assert {phone: player.box(".board") for phone in on_every_phone(player)} == offered


def test_the_result_card_leaves_at_least_half_of_the_picture_on_every_phone(play):
    player = play(saved(NEARLY))
    player.push("LLL")
    player.expect_result()
    assert player.box(".result") == (12, 536, 366, 274)
    for phone in on_every_phone(player):
        x, y, width, height = player.box(".board")
        assert not overlap((x, y, width, height / 2), player.box(".result")), phone


@pytest.mark.parametrize("link", ["#size=5", "#size=4"])
def test_a_large_board_uses_a_tablet_and_has_its_companion_beside_it_on_a_desktop(play, link):
    asks = chosen(large_board=link == "#size=4")
    player = play(asks, link, **DESKTOP | {"viewport": {"width": 834, "height": 1112}})
    assert player.box(".board")[2] >= 560
    resize(player, 1366, 650)
    x, y, width, height = player.box(".board")
    assert (y, height) == (24, 602)
    assert player.box(".prog")[0] > x + width


def test_a_move_by_key_brings_the_board_or_at_least_its_gap_into_view(play):
    player = play(
        link=f"#board={','.join(map(str, MIXED))}",
        **DESKTOP | {"viewport": {"width": 1366, "height": 650}},
    )
    player.push("R")
    expect(player[".board"]).to_be_in_viewport(ratio=1)
    resize(player, 683, 325)
    for moves, moved in (("L", 12), ("DDD", 3)):
        player.push(moves)
        expect(player.tile(moved)).to_be_in_viewport(ratio=1)

    resize(player, 1366, 650)
    player.press("h")
    for part in (".board", ".note", ".controls:visible"):
        expect(player[part]).to_be_in_viewport(ratio=1)


def test_the_board_follows_the_width_and_the_column_caps_at_430(play):
    player = play(**DESKTOP)
    assert player.box(".app") == (425, 0, 430, 800)
    assert player.box(".board")[2] == 344
    resize(player, 360, 844)
    assert player.style(".board", "--board", "--pitch", "--tile") == ("312px", "75px", "72px")


def test_the_solved_board_is_peek_slice_for_slice(play):
    player = play(saved(NEARLY), device_scale_factor=2)
    player.page.add_style_tag(content=".result, .peek span, .whole { opacity: 0 !important; }")
    player.press("p")
    player.settle()
    peek = player.image(".cells").convert("L")
    player.press("p")
    player.push("LLL")
    player.expect_result()
    solved = player.image(".cells").convert("L")
    for cell in range(16):
        top, left = (166 * at + 12 for at in divmod(cell, 4))
        difference = ImageChops.difference(peek, solved).crop((left, top, left + 136, top + 136))
        assert ImageStat.Stat(difference).mean[0] < 4, cell


def test_menu_and_the_result_card_are_both_in_view_on_a_laptops_first_visit(play):
    link = f"#board={','.join(map(str, NEARLY))}"
    player = play(link=link, **DESKTOP | {"viewport": {"width": 1366, "height": 650}})
    player.push("LLL")
    player.expect_result()
    for part in ("header .menu", ".result"):
        expect(player[part]).to_be_in_viewport(ratio=1)
