"""Loading, and every way that it can fail."""

import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.servers import http_server
from tests.support import ROOT

DOWNLOAD_ERRORS = "Failed to load resource|cdn.jsdelivr.net"
SUM_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shifted += entry.value)))
  .observe({type: 'layout-shift'});"""
STALL = """<script>
  window.wholeAtFirstFrame = new Promise((resolve) =>
    requestAnimationFrame(() => resolve(document.querySelector('.controls') !== null)));
</script><script src="slow.js"></script>"""


@pytest.fixture
def bare_checkout(tmp_path):
    """The source tree with no runtime installed."""
    shutil.copytree(
        ROOT, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "node_modules")
    )
    with http_server(tmp_path) as url:
        yield url


def answer_cdn_from_installed_packages(context):
    def answer(route):
        name, path = re.search(r"/npm/(.+?)@[\d.]+/(.+)", route.request.url).groups()
        route.fulfill(path=ROOT / "node_modules" / name / path)

    context.route("https://cdn.jsdelivr.net/**", answer)


def test_the_page_is_already_tessel_while_python_loads_and_nothing_shifts(play):
    held = []
    player = play(
        before=lambda context: context.route("**/*.wasm", lambda route: held.append(route)),
        wait=False,
    )
    expect(player[".peek svg"]).to_be_visible()
    expect(player["progress"]).to_be_visible()
    player.page.wait_for_function("document.querySelector('progress').value > 0")
    assert player["progress"].evaluate("(bar) => bar.value") < 0.6
    for name in ("Pause", "Peek", "Shuffle"):
        expect(player.button(name)).to_be_disabled()
    assert_accessible(player)
    player.page.evaluate("document.fonts.ready")
    player.page.evaluate(SUM_SHIFTS)
    parts = ("header", ".hud", ".prog", ".board", ".controls")
    loading = [player.box(part) for part in parts]
    while not held:
        player.page.evaluate("new Promise(requestAnimationFrame)")
    held[0].continue_()
    player.wait_for_start().settle()
    assert [player.box(part) for part in parts] == loading
    assert player.page.evaluate("shifted") == 0


@pytest.mark.parametrize("lost", ["*.wasm", "core.js", "start.js", "*.zip", "main.py"])
def test_a_failed_download_gives_a_plain_message_and_retry(play, lost):
    def lose(context):
        context.route(f"**/{lost}", lambda route: route.fulfill(status=404, body="Not found"))

    player = play(before=lose, expected=".", wait=False)
    player.expect_phase("failed")
    expect(player[".failure p"]).to_have_text(re.compile("^Part of the game did not download"))
    expect(player[".failure"]).to_be_visible()
    if lost == "*.wasm":
        assert_accessible(player)
        player.page.context.unroute_all()
        player.button("Retry").tap()
        player.expect_phase("ready")


def test_a_browser_without_webassembly_is_told_so(play):
    player = play(script="delete window.WebAssembly", wait=False)
    expect(player[".failure p"]).to_contain_text("no WebAssembly")
    expect(player.button("Retry")).to_be_visible()


def test_a_download_that_never_ends_is_not_an_endless_wait(play):
    def stall(context):
        context.clock.install()
        context.route("**/*.wasm", lambda route: None)

    player = play(before=stall, wait=False)
    while player[".app"].get_attribute("data-phase") == "loading":
        player.page.clock.fast_forward(60_000)
    expect(player[".failure p"]).to_contain_text("taking too long")


def test_without_an_installed_runtime_the_cdn_serves_it(visit, bare_checkout):
    player = visit(
        bare_checkout, before=answer_cdn_from_installed_packages, expected="404|cdn.jsdelivr.net"
    )
    player.push("LR")
    player.expect_phase("running")
    assert player.page.evaluate("document.fonts.check('700 13px \"Space Mono\"')")


def test_an_edit_to_a_python_file_shows_on_reload(visit, bare_checkout, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    wording = tmp_path / "tessel" / "core" / "wording.py"
    os.utime(wording, (1, 1))  # An old file is one that a browser would cache for long.
    player = visit(bare_checkout)
    wording.write_text(wording.read_text("utf-8").replace('"Slide"', '"Ease"'), "utf-8")
    expect(player.reload()[".note"]).to_have_text("Ease a tile into the gap")


def test_with_no_runtime_at_hand_the_message_says_to_run_make_play(visit, bare_checkout):
    player = visit(bare_checkout, expected=DOWNLOAD_ERRORS, wait=False)
    expect(player[".failure p"]).to_contain_text("Run “make play” once.")


def test_an_exception_in_python_shows_no_traceback(play):
    def break_main(context):
        context.route("**/main.py", lambda route: route.fulfill(body="1 / 0"))

    player = play(before=break_main, expected="ZeroDivisionError", wait=False)
    expect(player[".failure p"]).to_have_text("Something went wrong while setting out the tiles.")
    assert "Traceback" not in player["body"].inner_text()


@pytest.mark.built_only
def test_half_a_page_is_never_painted(play, url):
    def stall_halfway(route):
        page = route.fetch().text().replace('<div class="line">', f'{STALL}<div class="line">')
        route.fulfill(body=page, content_type="text/html")

    def answer_slowly(route):
        time.sleep(0.5)  # A slow network, during which the browser would like to paint.
        route.fulfill(body="", content_type="text/javascript")

    def before(context):
        context.route(url, stall_halfway)
        context.route("**/slow.js", answer_slowly)

    assert play(before=before).page.evaluate("wholeAtFirstFrame") is True
