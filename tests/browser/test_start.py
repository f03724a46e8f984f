"""Loading, and every way that it can fail."""

import os
import re
import shutil
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.chromium import launch_options
from tests.hosts import CACHED_FOR_EVER, CACHED_FOR_TEN_MINUTES, cut_short, hosted, sign_in_page
from tests.servers import http_server
from tests.support import OPEN, ROOT, saved

DOWNLOAD_ERRORS = "Failed to load resource|cdn.jsdelivr.net"
SUM_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shifted += entry.value)))
  .observe({type: 'layout-shift'});"""
MESSAGE = ".failure p:visible"
# An instruction that this browser does not know, as Pyodide's are to an older one.
UNKNOWN_WEBASSEMBLY = """const {instantiateStreaming} = WebAssembly;
const code = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 5, 1, 3, 0, 255, 11];
WebAssembly.instantiateStreaming = () => instantiateStreaming(
  new Response(new Uint8Array(code), {headers: {'Content-Type': 'application/wasm'}}));"""
STALL = """<script>
  window.wholeAtFirstFrame = new Promise((resolve) =>
    requestAnimationFrame(() => resolve(document.querySelector('.controls') !== null)));
</script><script src="slow.js"></script>"""


@pytest.fixture
def url(built_url):
    """These are first visits, with every file packed."""
    return built_url


@pytest.fixture
def bare_checkout(tmp_path):
    """The source tree with no runtime installed."""
    shutil.copytree(
        ROOT, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "node_modules")
    )
    with http_server(tmp_path) as url:
        yield url


def test_the_page_is_already_tessel_while_python_loads_and_nothing_shifts(play):
    held = []
    player = play(
        before=lambda context: context.route("**/*.wasm*", lambda route: held.append(route)),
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


@pytest.mark.parametrize(
    ("storage", "link", "is_first_visit", "is_new"),
    [(None, "", True, True), (None, "#daily", False, True), (saved(OPEN), "", False, False)],
    ids=["first visit", "link", "saved game"],
)
def test_the_wait_shows_no_wrong_puzzle_and_tells_a_newcomer_how_to_play(
    play, storage, link, is_first_visit, is_new
):
    def hold(context):
        context.route("**/*.wasm*", lambda _: None)

    player = play(storage, link, before=hold, wait=False)
    expect(player[".setting-out .set"].nth(3)).to_be_visible()
    expect(player[".setting-out i"].last).not_to_have_class("set")
    player.skip_motion()
    for part in (".sub", ".hud .best b", ".prog .title", ".prog > svg", ".peek svg"):
        expect(player[part]).to_be_visible(visible=is_first_visit)
    expect(player.page.get_by_text("Slide the tiles into the gap")).to_be_visible(visible=is_new)
    assert_accessible(player)


@pytest.mark.parametrize(
    "lost",
    ["*.wasm*", "core.js*", "pyodide.js", "start.js", "*.zip*", "start.marshal*"],
)
def test_a_failed_download_gives_a_plain_message_and_retry(play, lost):
    def lose(context):
        context.route(f"**/{lost}", lambda route: route.fulfill(status=404, body="Not found"))

    player = play(before=lose, expected=".", wait=False)
    player.expect_phase("failed")
    expect(player[MESSAGE]).to_have_text(re.compile("^Part of the game did not download"))
    if lost == "*.wasm*":
        assert_accessible(player)
        player.page.context.unroute_all()
        player.button("Retry").tap()
        player.expect_phase("ready")


@pytest.mark.parametrize("spoil", [cut_short, sign_in_page])
@pytest.mark.parametrize("name", ["*.wasm.xz", "*/downloads.js", "*/core.js.xz"])
def test_a_spoilt_download_is_blamed_on_the_network(visit, built_site, name, spoil):
    with hosted(built_site) as host:
        for _ in range(2):
            host.spoil_once(name, spoil)
        player = visit(host.url, expected=".", wait=False)
        expect(player[MESSAGE]).to_contain_text("did not download")


def test_a_spoilt_download_does_not_stay_in_the_browsers_cache(visit, built_site):
    with hosted(built_site, headers=CACHED_FOR_EVER) as host:
        host.spoil_once("*.wasm.xz", cut_short)
        visit(host.url).expect_phase("ready")
        assert not host.spoilers


@pytest.mark.parametrize("script", ["start.js", "pyodide.js"])
def test_retry_passes_a_cache_that_keeps_half_a_script(visit, built_site, script):
    with hosted(built_site, headers=CACHED_FOR_TEN_MINUTES) as host:
        host.spoil_once(f"*/{script}", cut_short)
        player = visit(host.url, expected=".", wait=False)
        player.button("Retry").tap()
        player.expect_phase("ready")


def test_a_host_that_compresses_nothing_sends_a_small_start(visit, built_url):
    sent = """['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
      .filter((entry) => !entry.name.endsWith('extras.zlib'))
      .reduce((sum, entry) => sum + entry.transferSize, 0)"""
    assert 1.5e6 < visit(built_url).page.evaluate(sent) <= 2.35e6


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("delete window.WebAssembly", "no WebAssembly"),
        ("delete CSS.registerProperty", "too old"),
        (UNKNOWN_WEBASSEMBLY, "too old"),
    ],
    ids=["webassembly", "styles", "instructions"],
)
def test_an_unfit_browser_is_told_so(play, script, message):
    player = play(script=script, wait=False)
    expect(player[MESSAGE]).to_contain_text(message)
    expect(player.button("Retry")).to_be_visible()


def test_a_browser_that_cannot_lay_out_the_board_still_shows_the_message(visit, built_site):
    with hosted(built_site) as host:
        host.spoil_once("/index.html", lambda page: re.sub(b"dvh|cqmin|container", b"new", page))
        player = visit(host.url, wait=False, viewport={"width": 375, "height": 553})
        expect(player[MESSAGE]).to_contain_text("too old")
        expect(player[MESSAGE]).to_be_in_viewport(ratio=1)
        assert player.box(".failure") == (0, 0, 375, 553)


def test_the_versions_named_are_the_readmes(play):
    player = play(script="delete CSS.registerProperty", wait=False)
    versions = re.search("needs (.+), or later", player[MESSAGE].inner_text())[1]
    for page in ("README.md", "docs/phones.md"):
        assert versions in " ".join((ROOT / page).read_text("utf-8").split())


def test_too_little_memory_is_named_as_the_cause(browser, built_url):
    options = launch_options(SimpleNamespace(chromium=browser.browser_type))
    options["args"].append("--js-flags=--wasm-max-mem-pages=100")
    with browser.browser_type.launch(**options) as starved:
        page = starved.new_page()
        page.goto(built_url)
        expect(page.locator(MESSAGE)).to_contain_text("too little memory")


def test_a_failed_download_in_the_source_tree_is_reported_too(visit, source_url):
    def lose(context):
        context.route("**/tessel/__init__.py", lambda route: route.fulfill(status=404))

    player = visit(source_url, before=lose, expected="404", wait=False)
    expect(player[MESSAGE]).to_contain_text("did not download")


@pytest.mark.parametrize("stalled", ["*.wasm*", "start.js", "failure.js"])
def test_a_stall_is_not_an_endless_wait_and_may_still_end_well(visit, built_url, stalled):
    held = []
    # Opened by hand, since a page is not loaded until its scripts have come.
    player = visit(built_url, go=False)
    player.page.clock.install()
    player.page.route(f"**/{stalled}", lambda route: held.append(route))
    player.page.goto(built_url, wait_until="commit")
    while not held or player[".app"].get_attribute("data-phase") == "loading":
        player.page.clock.fast_forward(60_000)
    expect(player[MESSAGE]).to_contain_text("taking too long")
    expect(player.button("Retry")).to_be_visible()
    held[0].continue_()
    player.expect_phase("ready")


def test_an_edit_to_a_python_file_shows_on_reload(visit, bare_checkout, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    wording = tmp_path / "tessel" / "core" / "text" / "screen.py"
    os.utime(wording, (1, 1))  # An old file is one that a browser would cache for long.
    player = visit(bare_checkout)
    wording.write_text(wording.read_text("utf-8").replace("*Slide*", "*Ease*"), "utf-8")
    expect(player.reload()[".note"]).to_have_text("Ease a tile into the gap")


def test_with_no_runtime_at_hand_the_message_says_to_run_make_play(visit, bare_checkout):
    player = visit(bare_checkout, expected=DOWNLOAD_ERRORS, wait=False)
    expect(player[MESSAGE]).to_contain_text("Run “make play” once.")


def test_an_exception_in_python_shows_no_traceback(visit, source_url):
    def break_main(context):
        context.route("**/main.py", lambda route: route.fulfill(body="1 / 0"))

    player = visit(source_url, before=break_main, expected="ZeroDivisionError", wait=False)
    expect(player[MESSAGE]).to_have_text("Something went wrong while setting out the tiles.")
    assert "Traceback" not in player["body"].inner_text()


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
