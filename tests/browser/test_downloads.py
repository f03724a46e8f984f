"""What is fetched after the start, over a network that fails and then mends."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.hosts import CACHED_FOR_TEN_MINUTES, cut_short, hosted
from tests.support import NEARLY, OPEN, practised, saved

BOARD = f"#board={','.join(map(str, OPEN))}"
NOTE_MISSING = """addEventListener('error', ({target}) =>
  setTimeout(() => (window.wasMissing = target.matches('.missing'))), true)"""
HAS_LOADED = "document.querySelector('.gallery [value=\"14\"] img').naturalWidth > 0"


@pytest.fixture
def host(built_site):
    with hosted(built_site, headers=CACHED_FOR_TEN_MINUTES) as host:
        yield host


def test_half_a_bundle_or_picture_does_not_stay_in_the_browsers_cache(visit, host):
    for name in ("extras.zlib", "night-owl.svg", "tables.zlib"):
        host.spoil_once(f"*/{name}", cut_short)
    player = visit(f"{host.url}{BOARD}&picture=14", practised())
    expect(player[".sub"]).to_have_text("Nº 14 · Night Owl")
    player.press("h")
    expect(player[".note"]).to_contain_text("4 moves to go")
    player.open_menu()
    assert not host.spoilers


def test_asking_again_passes_the_cache(visit, host):
    for _ in range(2):
        host.spoil_once("*/tables.zlib", cut_short)
    player = visit(host.url + BOARD, practised())
    player.press("h")
    expect(player[".note"]).to_contain_text("could not load")
    player.press("h")
    expect(player[".note"]).to_contain_text("4 moves to go")


def test_a_picture_that_fails_at_the_start_gives_way_until_the_network_mends(play):
    def lose(context):
        context.route("**/night-owl.svg", lambda route: route.abort())

    player = play(link="#picture=14", before=lose, expected="Failed to load resource")
    expect(player[".notice"]).to_contain_text("Night Owl did not download.")
    player.page.context.unroute_all()
    expect(player[".sub"]).to_have_text("Nº 14 · Night Owl")
    expect(player[".notice"]).to_be_hidden()


def test_a_thumbnail_that_failed_loads_when_the_network_mends(visit, host):
    host.spoil_once("*/night-owl.svg", cut_short)
    player = visit(host.url, script=NOTE_MISSING)
    player.open_menu("Pictures")
    player.wait_until("window.wasMissing")
    player.wait_until(HAS_LOADED)
    expect(player[".missing"]).to_have_count(0)
    assert not host.spoilers


def test_the_licences_are_read_inside_the_sheet_and_a_failure_is_told(play):
    player = play(expected="Failed to load resource")
    player.open_menu("About")
    summary, text = player.page.get_by_text("Read the licences"), player[".licences pre"]
    player.page.route("**/licences.txt", lambda route: route.abort())
    summary.tap()
    expect(text).to_have_text("That did not download. Check your connection and try again.")
    player.page.unroute_all()
    summary.tap()
    summary.tap()
    expect(text).to_contain_text("SIL OPEN FONT LICENSE")
    assert_accessible(player)


def test_the_game_is_played_to_its_card_while_the_extras_stall_and_the_menu_waits_for_them(play):
    held = []
    player = play(
        saved(NEARLY),
        before=lambda context: context.route("**/extras.zlib", lambda route: held.append(route)),
        wait=False,
    )
    player.expect_phase("ready")
    player.tap(15)
    player.expect_result()
    expect(player[".result .tag"]).to_have_text("New best time")
    assert_accessible(player)
    player["header .menu"].tap()
    expect(player[".notice"]).to_contain_text("Fetching")
    held[0].continue_()
    player.expect_page("menu")


def test_a_link_whose_extras_do_not_download_is_kept_for_retry(play):
    def lose(context):
        context.route("**/extras.zlib", lambda route: route.abort())

    player = play(link=BOARD, before=lose, expected="Failed to load resource", wait=False)
    expect(player[".failure p:visible"]).to_contain_text("Part of the game did not download")
    player.page.context.unroute_all()
    player.button("Retry").tap()
    player.expect_phase("ready")
    assert player.board == OPEN


def test_extras_that_a_new_release_has_replaced_reload_the_page_with_the_game_kept(
    visit, built_site, tmp_path
):
    site = shutil.copytree(built_site, tmp_path / "site")

    def release(route):
        old, page = next(site.glob("app-*")), site / "index.html"
        page.write_text(page.read_text("utf-8").replace(old.name, "app-000000000000"), "utf-8")
        old.rename(site / "app-000000000000")
        route.continue_()

    with hosted(site) as host:
        player = visit(host.url, saved(OPEN, "L"), expected="404", go=False)
        player.page.route("**/extras.zlib", release, times=1)
        player.page.goto(host.url)
        with player.page.expect_navigation():
            expect(player[".notice"]).to_contain_text("There is a new version of Tessel.")
        player.wait_for_start().expect_moves(1)
