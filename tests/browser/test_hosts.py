"""The start on hosts that drop connections, refuse folders, mislabel scripts or frame the game."""

import re
from itertools import accumulate
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tessel.site.tuning import bytecode
from tests.browser.test_offline import CONTROLLED
from tests.browser.test_start import DOWNLOAD_ERRORS, MESSAGE
from tests.hosts import hosted
from tests.support import OPEN, ROOT, saved

KEEP_FETCHES = """window.fetches = [];
new PerformanceObserver((list) => {
  for (const {initiatorType, startTime, responseEnd} of list.getEntries()) {
    if (initiatorType === 'fetch') fetches.push([startTime, 1], [responseEnd, -1]);
  }
}).observe({type: 'resource'});"""
IS_STYLED = """[...document.querySelectorAll('link[rel=stylesheet]')].every(({sheet}) => {
  try { return sheet.cssRules.length > 0; } catch { return false; }
})"""
FRAMING_PAGE = """<!doctype html><link rel="icon" href="data:,"><input><p style="height: 300vh"></p>
<script>document.querySelector('input').focus()</script>
<iframe src="{}" width="390" height="700"></iframe>"""


@pytest.fixture
def bare_clone(tmp_path):
    for path in ROOT.iterdir():
        if path.name != "node_modules":
            (tmp_path / path.name).symlink_to(path)
    with hosted(tmp_path) as host:
        yield host


def answer_cdn_as_it_is(context):
    def answer(route):
        name, path = re.search(r"/npm/(.+?)@[\d.]+/(.+)", route.request.url).groups()
        route.fulfill(path=ROOT / "node_modules" / name / path)

    context.route("https://cdn.jsdelivr.net/**", answer)


def answer_cdn(context):
    """With the compiled library, which spares each start several seconds."""
    answer_cdn_as_it_is(context)
    library = bytecode.library() / "whole.zip"
    context.route("**/python_stdlib.zip", lambda route: route.fulfill(path=library))


def test_a_bare_clone_starts_while_one_connection_in_ten_is_reset(visit, bare_clone):
    bare_clone.reset_at_random(0.1, seed=0)
    player = visit(
        bare_clone.url,
        saved(OPEN),
        script=KEEP_FETCHES,
        before=answer_cdn_as_it_is,
        expected=DOWNLOAD_ERRORS,
    )
    player.push("LR")
    player.open_menu()
    player.expect_moves(2)
    assert player.page.evaluate(IS_STYLED)
    assert player.page.evaluate("[...document.fonts].every(({status}) => status === 'loaded')")
    assert max(accumulate(step for _, step in sorted(player.page.evaluate("fetches")))) <= 4


def test_every_file_of_a_bare_clone_is_asked_for_again(visit, bare_clone):
    bare_clone.resets = lambda path, turn: path != "/" and turn == 1
    player = visit(bare_clone.url, before=answer_cdn, expected=DOWNLOAD_ERRORS)
    assert player.page.evaluate(IS_STYLED)


@pytest.mark.parametrize("lost", ["/package.json", "/pyscript.toml"])
def test_a_bare_clones_own_lost_file_is_not_blamed_on_the_runtime(visit, bare_clone, lost):
    bare_clone.resets = lambda path, _: path == lost
    player = visit(bare_clone.url, before=answer_cdn, expected=".", wait=False)
    expect(player[MESSAGE]).to_contain_text("Part of the game did not download")


def test_a_host_that_refuses_its_folder_still_gives_an_offline_copy(visit, built_site):
    with hosted(built_site, forbidden="*/") as host:
        player = visit(f"{host.url}index.html", service_workers="allow")
        player.wait_until(CONTROLLED)
    player.cdp.send("Network.clearBrowserCache")
    player.page.goto(host.url)  # As an installed copy opens.
    player.wait_for_start().expect_phase("ready")


def test_a_host_that_refuses_its_folder_still_gives_another_language(visit, built_site):
    with hosted(built_site, forbidden="*/") as host:
        player = visit(f"{host.url}index.html")
        player.open_menu("Settings")
        player[".door.language"].tap()
        player["[data-command=choose-language][value=de]"].tap()
        expect(player["html"]).to_have_attribute("lang", "de")


def test_a_server_that_calls_scripts_plain_text_is_named_as_the_cause(visit):
    with hosted(ROOT, headers={"*.js": {"Content-Type": "text/plain"}}) as host:
        player = visit(host.url, expected="MIME type", wait=False)
        expect(player[MESSAGE]).to_contain_text("does not label .js files as JavaScript")


@pytest.mark.parametrize(
    ("script", "phase"), [(None, "paused"), ("delete window.WebAssembly", "failed")]
)
def test_a_framed_game_takes_no_focus_from_the_page_around_it(visit, url, script, phase):
    framing = urljoin(url, "/framing.html")

    def before(context):
        page = FRAMING_PAGE.format(url)
        context.route(framing, lambda route: route.fulfill(body=page, content_type="text/html"))

    page = visit(framing, saved(OPEN, "L"), script=script, before=before, wait=False).page
    expect(page.frame_locator("iframe").locator(".app")).to_have_attribute("data-phase", phase)
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
