"""Large text, the dark theme, other languages, and play by ear alone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tessel import solve
from tessel.core.puzzle.board import GAP, slide
from tessel.core.puzzle.runs import read_runs
from tessel.site import translations
from tests.browser.accessibility import assert_accessible
from tests.support import MIXED, NEARLY, board, saved

# Whatever goes off sideways, spills from its box, lies on something else or cannot be scrolled to.
FAULTS = """() => {
  const page = document.documentElement, faults = [];
  const root = document.querySelector('dialog[open]') ?? document.querySelector('.app');
  const shown = (node) => node.checkVisibility({visibilityProperty: true})
    && !node.closest('[inert], .unseen, .to-gallery, .t');
  const name = (node) => node.ariaLabel ?? node.textContent.trim().slice(0, 30);
  for (const box of [page, ...root.querySelectorAll('.sections, .panel, .teaching')]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.className} scrolls sideways`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !shown(parent) || parent.closest('svg')) continue;
    range.selectNode(texts.currentNode);
    const holder = parent.closest('button, label, .figures > div, .prog, .line, header, section');
    const words = range.getBoundingClientRect(), box = (holder ?? root).getBoundingClientRect();
    const scrolls = !holder || holder.matches('.teaching');
    const air = parseFloat(getComputedStyle(parent).fontSize) / 3;  // Around the letters.
    const below = !scrolls && (words.bottom > box.bottom + air || words.top < box.top - air);
    if (words.left < box.left - 1 || words.right > box.right + 1 || below) {
      faults.push(`${name(parent)} spills`);
    }
  }
  for (const control of [...root.querySelectorAll('button, select, input')].filter(shown)) {
    control.scrollIntoView({block: 'center'});
    const box = control.getBoundingClientRect();
    const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const covered = !control.contains(found) && !found?.closest('.result.show');
    if (covered || box.left < 0 || box.right > innerWidth) faults.push(`${name(control)} is lost`);
  }
  return faults;
}"""


def settings(**chosen):
    return {"tessel.settings": {"version": 1, **chosen}}


def every_screen(player):
    """By commands and keys, which are the same in any language."""

    def press(selector):
        player[f"{selector}:visible"].first.dispatch_event("click")

    def shown(selector):
        expect(player[selector].first).to_be_visible()
        player.skip_motion()
        return selector

    yield shown(".offer")
    player.press("ArrowLeft", "z", "g")
    yield shown(".guide")
    player.press("g", " ")
    yield shown(".paused.show")
    press("[value=learn]")
    yield shown(".lessons")
    press('.lessons [value="2"]')
    yield shown(".lesson")
    player.press("Escape", "Escape")
    player.push("LLL")
    yield shown(".result.show")
    press(".result [data-command=review]")
    yield shown(".detours button")
    player.press("Escape")
    press(".result [data-command=open-more]")
    yield shown(".gallery")
    press("#records-tab")
    press(".summary")
    yield shown(".recent .quiet")
    press("#settings-tab")
    yield shown(".settings")


def faults_on_every_screen(player):
    found = {screen: player.page.evaluate(FAULTS) for screen in every_screen(player)}
    return {screen: faults for screen, faults in found.items() if faults}


def test_everything_reflows_down_to_180px(play):
    player = play(saved(NEARLY), viewport={"width": 180, "height": 330})
    assert faults_on_every_screen(player) == {}


@pytest.mark.parametrize("font", [19, 32])
def test_type_follows_the_browsers_font_size(play, font):
    player = play(saved(NEARLY), viewport={"width": 390, "height": 664})
    player.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    expect(player[".note"]).to_have_css("font-size", f"{13 * font / 16:g}px")
    assert faults_on_every_screen(player) == {}


def test_nothing_clips_at_320_in_a_language_of_long_words(play):
    def longer(english):
        return re.sub(
            r"(?<![{\w])[A-Za-z]{3,}(?!\w*})", lambda word: f"{word[0]}ü{word[0][-2:]}", english
        )

    english = [message.id for message in translations.template() if message.id]
    messages = {one: longer(one) for one in english if isinstance(one, str)}
    plurals = {
        one[0]: {"one": longer(one[0]), "other": longer(one[1])}
        for one in english
        if not isinstance(one, str)
    }
    pseudo = json.dumps({"messages": messages, "plurals": plurals})
    player = play(
        saved(NEARLY),
        before=lambda context: context.route(
            "**/de.json", lambda route: route.fulfill(body=pseudo)
        ),
        locale="de-AT",
        viewport={"width": 320, "height": 568},
    )
    expect(player[".prog .count"]).to_have_text("12 of 15 tilesües in placeüce")
    assert faults_on_every_screen(player) == {}


def test_the_dark_theme_is_there_before_python_and_has_aa_contrast_throughout(play):
    def theme():
        tags = "[...document.querySelectorAll('[name=theme-color]')]"
        colour = f"{tags}.find((tag) => matchMedia(tag.media).matches)"
        return player.style("html", "background-color"), player.page.evaluate(f"{colour}.content")

    dark, light = ("rgb(27, 27, 33)", "#1B1B21"), ("rgb(233, 228, 216)", "#E9E4D8")
    player = play(
        {**saved(NEARLY), **settings(theme="dark", large_numbers=True)},
        before=lambda context: context.route("**/main.py*", lambda _: None, times=1),
        wait=False,
    )
    player.expect_phase("loading")
    assert theme() == dark
    player.reload()
    assert player.style(".t i", "font-size") == "24px"
    for _ in every_screen(player):
        assert_accessible(player)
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
    player[".paused [data-command=open-more]"].tap()
    player["#settings-tab"].tap()
    assert_accessible(player)
    with player.page.expect_navigation():
        player["[name=language]"].select_option("en")
    player.wait_for_start().expect_moves(1)
    expect(player[".sub"]).to_contain_text("Daily 25 Dec")
    assert [url.rsplit("/", 1)[1] for url in asked if "locales" in url] == ["ar.json"]


def test_no_english_is_left_on_any_screen_or_in_any_template(play):
    player = play(saved(NEARLY), locale="ar")
    player.page.evaluate("document.querySelector('noscript').remove()")
    names = {"CSV", *(one["name"] for one in json.loads(translations.languages("")).values())}
    for _ in every_screen(player):
        found = translations.markup_messages(player["body"].inner_html())
        assert {words for words in found if not re.search("[\u0600-\u06ff]", words)} <= names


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
        press("Read the board")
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
    expect(voice).to_have_text("No move lost.")
    expect(page.get_by_role("img", name="Moves from home: 16 at move 0")).to_be_attached()
    press("Step forward")
    expect(voice).to_contain_text("Move 1 of 16")
    press("Back to your game")

    press("More")
    page.get_by_role("tab", name="Settings").dispatch_event("click")
    press("Learn to solve it")
    press("The last two rows")
    expect(voice).to_contain_text("Pair these rows by columns")
    solve_by_ear()
    expect(voice).to_contain_text("Done.")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_focused()
