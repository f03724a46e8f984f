"""Large text, the dark theme, other languages, and play by ear alone."""

import re

import pytest
from playwright.sync_api import expect

from tessel.api import solve
from tessel.core.puzzle.board import GAP, slide
from tessel.core.puzzle.runs import read_runs
from tessel.site import translations
from tests.browser.accessibility import assert_accessible
from tests.servers import http_server
from tests.support import MIXED, NEARLY, board, chosen, saved


@pytest.mark.parametrize("font", [19, 32])
def test_type_follows_the_browsers_font_size(play, font):
    player = play(saved(NEARLY), viewport={"width": 390, "height": 664})
    player.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    expect(player[".note"]).to_have_css("font-size", f"{13 * font / 16:g}px")
    expect(player["meta[name=text-scale]"]).to_have_attribute("content", "scale")


def iphone_text(px):
    """Chromium has no -apple-system-body, so the size that iOS would give is put in its place."""
    return f"""const sheet = new CSSStyleSheet();
      sheet.replaceSync('svg.defs {{ font-size: {px}px; }}');
      document.adoptedStyleSheets.push(sheet);"""


@pytest.mark.parametrize(("body", "note", "columns"), [(17, 13, 3), (34, 26, 1)])
def test_type_and_layout_follow_an_iphones_text_size(play, body, note, columns):
    player = play(saved(NEARLY), script=iphone_text(body))
    assert player.style(".note", "font-size") == f"{note}px"
    assert len(player.style(".hud", "grid-template-columns").split()) == columns


def test_large_iphone_text_starts_beside_a_style_sheet_from_another_origin(play, tmp_path):
    """A translator adds such a sheet, and the page is not allowed to read its rules."""
    (tmp_path / "translator.css").write_text("body { --translated: yes; }")
    with http_server(tmp_path) as elsewhere:
        add_sheet = f"""addEventListener('DOMContentLoaded', () => document.head.insertAdjacentHTML(
          'beforeend', '<link rel="stylesheet" href="{elsewhere}translator.css">'))"""
        player = play(script=iphone_text(34) + add_sheet, expected="translator.css", wait=False)
        expect(player[".app"]).not_to_have_attribute("data-phase", "loading")
    player.expect_phase("ready")
    assert player.style("body", "--translated") == "yes"
    assert player.style(".note", "font-size") == "26px"


def test_large_iphone_text_on_its_side_drops_a_dailys_heading_to_make_room(play):
    storage = saved(NEARLY, kind="daily", day=[20812, 0])
    player = play(storage, script=iphone_text(21), viewport={"width": 844, "height": 390})
    player.push("LLL")
    expect(player[".result.daily .verdict"]).to_be_visible()
    expect(player[".result h2"]).to_be_hidden()


def test_the_dark_theme_is_there_before_python(play):
    def theme():
        tags = "[...document.querySelectorAll('[name=theme-color]')]"
        colour = f"{tags}.find((tag) => matchMedia(tag.media).matches)"
        return player.style("html", "background-color"), player.page.evaluate(f"{colour}.content")

    dark, light = ("rgb(27, 27, 33)", "#1B1B21"), ("rgb(233, 228, 216)", "#E9E4D8")
    player = play(
        {**saved(NEARLY), **chosen(theme="dark", large_numbers=True)},
        before=lambda context: context.route("**/*.wasm*", lambda _: None, times=1),
        wait=False,
    )
    player.expect_phase("loading")
    assert theme() == dark
    player.reload()
    assert player.style(".t i", "font-size") == "24px"
    player.open_menu("Settings")
    player.page.get_by_label("Theme").select_option("System")
    assert theme() == light
    player.page.emulate_media(color_scheme="dark")
    assert theme() == dark


def test_only_the_players_own_language_is_fetched_and_a_setting_overrides_it(play):
    asked = []
    player = play(
        saved(NEARLY, "L", kind="daily", day=[20812, 0]),
        before=lambda context: context.on("request", lambda request: asked.append(request.url)),
        locale="ar-EG",
        viewport={"width": 320, "height": 568},
    )
    expect(player["html"]).to_have_attribute("dir", "rtl")
    expect(player[".sub"]).to_contain_text("25 ديسمبر")
    assert player.box('[data-tile="1"]')[0] < player.box('[data-tile="2"]')[0]
    assert player.box(".pause")[0] < player.box("h1")[0]
    assert not re.search("[a-z]{3}", player[".app"].inner_text().replace("Tessel", ""))
    for page in ("menu", "settings", "language"):
        player[f"[data-command=show-page][value={page}]:visible"].first.tap()
    assert_accessible(player)
    with player.page.expect_navigation():
        player[".languages [value=en]"].tap()
    player.wait_for_start().expect_moves(1)
    expect(player[".sub"]).to_contain_text("Daily")
    assert [url.rsplit("/", 1)[1] for url in asked if "locales" in url] == ["ar.json"]


def test_a_failed_start_is_explained_in_the_players_language(play):
    player = play(script="delete window.WebAssembly", locale="pt-PT", wait=False)
    words = translations.catalogues()["pt-BR"][
        "This browser has no WebAssembly, or has it turned off."
    ]
    expect(player[".failure p:visible"]).to_have_text(words.string)


def test_a_game_a_review_and_a_lesson_from_the_accessibility_tree_alone(play):
    page = play(saved(MIXED)).page
    voice, tiles = (
        page.locator(".voice[aria-live]"),
        page.get_by_role("group", name="Sliding puzzle"),
    )

    def press(name):
        page.get_by_role("button", name=name).first.dispatch_event("click")

    def solve_by_ear():
        press("Read the tiles")
        expect(voice).to_contain_text("Row 1:")
        heard = board(re.sub(r"Row \d:|[,.]", " ", voice.text_content()).replace("gap", "0"))
        for run in read_runs(solve(heard).moves):
            tile = heard[slide(heard, run).index(GAP)]
            press(re.compile(f"^Tile {tile}(,|$)"))
            heard = slide(heard, run)

    press(re.compile("^Tile 14$"))
    expect(tiles.get_by_role("img", name="Gap")).to_have_accessible_description("Row 4, column 1.")
    assert tiles.aria_snapshot().count("Tile") == 15
    assert re.search(r'"Tile 8"[^\n]*\n\s*- img "Gap"\n\s*- button "Tile 14', tiles.aria_snapshot())
    solve_by_ear()
    expect(voice).to_contain_text("Harbour Light, done. 16 moves")

    press("Review")
    expect(voice).to_contain_text(re.compile("Fewer moves than the guide: 16|longest pauses"))
    press("Details")
    press("Graph")
    expect(voice).to_have_text("The shortest way: 16 moves.")
    expect(page.get_by_role("img", name="Moves still needed: 16 at move 0")).to_be_attached()
    press("Step forward")
    expect(voice).to_contain_text("Move 1 of 16")
    expect(voice).to_contain_text("Tile 12 right.")
    press("Back")
    press("Back")

    press("Menu")
    press("Journey")
    page.get_by_role("group").locator("summary", has_text="Two rows").press("Enter")
    press("Lesson The last two rows")  # A skill to practise has the same title, and is there first.
    expect(voice).to_contain_text("Park 4 where 7 belongs. Go a column at a time.")
    solve_by_ear()
    expect(voice).to_contain_text("Done.")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_focused()
