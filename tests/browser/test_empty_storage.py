"""A new player's storage is empty, whatever they do first."""

import json

import pytest
from playwright.sync_api import expect

from tessel.core.records.bests import Records
from tessel.core.stored.solve import SOLVES
from tests.browser.any_engine import UNDER_SELENIUM, PlaywrightPlayer
from tests.browser.player import RACE, READ_BOARD, SEEDED, WEB_SHARE
from tests.hosts import hosted
from tests.support import NEARLY, ROOT, export_of, many_solves, way_home

LINK = f"#board={','.join(map(str, NEARLY))}"
SEEDING = f"{UNDER_SELENIUM}<script>{SEEDED}</script>"
OPEN_WITH_NO_TABLES = """() => new Promise((resolve) => {
  const opening = indexedDB.open('tessel', 1);
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def exported_moves(player):
    player.open_menu("Records")
    with player.page.expect_download() as download:
        player.button("Export").tap()
    return [solve["moves"] for solve in json.loads(download.value.path().read_text())["solves"]]


def pressing(*keys):
    return lambda player: player.press(*keys)


def opening(page, *buttons):
    def act(player):
        player.open_menu(page)
        for button in buttons:
            player[f".sheet {button}"].first.tap()

    return act


def linked(fragment):
    return lambda player: player.follow_link(fragment)


def seeing(act, selector):
    return lambda player: (act(player), expect(player[selector].first).to_be_visible())


def undoing_and_restarting(player):
    player[".t.hint"].tap()
    player.press("z", " ")
    player.button("Restart this shuffle").tap()


def using_a_photo(player):
    player.open_menu("Pictures")
    player.page.set_input_files(".photo-file", ROOT / "icons" / "any-512.png")
    player.button("Use photo").tap()
    expect(player[".prog .title"]).to_have_text("Your photo")


def importing(player):
    player.open_menu("Records")
    player.import_records(export_of([], Records({"5-full": 300})), "Imported")


# The clipboard answers later, and a refusal opens a page.
COPIED_OR_NOT = "#copy-page:visible, .sheet .status p:not(:empty)"
FIRST_THINGS = {
    "a hint": seeing(pressing("h"), ".goal-tile"),
    "the guide": pressing("g"),
    "undo and restart": undoing_and_restarting,
    "the daily": opening("Today", "[data-command=daily]"),
    "a picture": opening("Pictures", ".gallery [value='14']"),
    "a photo": using_a_photo,
    "a lesson": opening("Journey", ".lesson"),
    "the journey": seeing(opening("Journey", "#journey-page > .primary"), ".travelling"),
    "speed mode": seeing(linked("#speed"), ".averages"),
    "an import": importing,
    "a setting": opening("Settings", "[name=hide_clock]"),
    "copying": seeing(opening("Advanced", "[value=board]"), COPIED_OR_NOT),
    "a race": linked(RACE),
}


@pytest.mark.parametrize("first", FIRST_THINGS)
def test_whatever_comes_first_the_solve_that_follows_is_exported(play, first):
    player = play(script=f"{SEEDED}; {WEB_SHARE}")
    FIRST_THINGS[first](player)
    player.follow_link(LINK)
    player.wait_for_value(READ_BOARD, [*NEARLY])
    player.push("LLL")
    player.expect_result()
    assert exported_moves(player.reload()) == [3]


def assert_a_beginners_first_game_is_in_records(player, reload):
    player.press("h")
    player.wait_for(".marks:not([hidden])")
    player.push(way := way_home(player.board))
    player.expect_text(".result.show h2", "Harbour Light, done.")
    reload()
    player.click("header .menu")
    player.click(".sheet[open] .door[value=records]")
    player.wait_until(f"/ {len(way)}\\smoves/.test(document.querySelector('.recent').textContent)")


def test_a_beginners_first_game_in_chromium(play):
    player = play(script=SEEDED)
    assert_a_beginners_first_game_is_in_records(PlaywrightPlayer(player.page), player.reload)


def test_a_beginners_first_game_in_webkit(webkit, built_site):
    with hosted(built_site, head=SEEDING) as host:
        webkit.open(host.url)
        assert_a_beginners_first_game_is_in_records(webkit, webkit.reload)


def test_a_database_that_was_left_with_no_tables_is_repaired_and_gets_its_solves(visit, url):
    waiting = {"tessel.unfiled": SOLVES.write(many_solves(2))}
    player = visit(f"{url}licences.txt", waiting, wait=False, expected="404")
    player.page.evaluate(OPEN_WITH_NO_TABLES)
    player.page.goto(url)
    player.wait_for_start().wait_for_value("localStorage.getItem('tessel.unfiled')", None)
    assert exported_moves(player.reload()) == [solve.moves for solve in many_solves(2)]
