import lzma
import re
import shutil
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import engines
from tests.browser.chromium import launch_options
from tests.browser.player import UNHURRIED, UNPAINTED, Player, origin_of
from tests.browser.profiles import WarmProfile, new_profile
from tests.hosts import CACHED_FOR_EVER, hosted
from tests.servers import http_server
from tests.support import ROOT

HERE = ROOT / "tests" / "browser"

expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    """A test that asks for more time goes first, so that no worker begins it as the others end."""
    items.sort(key=lambda one: not (one.get_closest_marker("timeout") and HERE in one.path.parents))


@pytest.fixture(scope="package")
def launch():
    """It ends with this folder, since tests/web cannot run its event loop beside Playwright's."""

    def launch_with(*arguments):
        options = launch_options(playwright)
        # With no graphics card, Chromium would emulate one, and still paint in software.
        options["args"] += ["--disable-gpu", "--disable-software-rasterizer", *arguments]
        return playwright.chromium.launch(**options)

    with sync_playwright() as playwright:
        yield launch_with


@pytest.fixture(scope="package")
def browser(launch):
    # A new profile lives for seconds, so optimising its WebAssembly would only slow the suite.
    return launch("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")


@pytest.fixture(scope="package")
def warm_profile(launch, unpacked_url, built_site):
    wasm = next(built_site.glob("*/*.wasm.xz")).relative_to(built_site).as_posix()
    return WarmProfile(launch, unpacked_url, wasm)


@pytest.fixture(scope="module")
def webkit():
    with engines.or_skip(engines.webkit) as player:
        yield player


@pytest.fixture
def firefox():
    with engines.or_skip(engines.firefox) as player:
        yield player


@pytest.fixture(scope="session")
def source_url():
    with http_server(ROOT) as url:
        yield url


@pytest.fixture(scope="session")
def built_url(built_site):
    """Under a sub-path, from a server that sends no special headers."""
    with http_server(built_site.parent.parent) as url:
        yield f"{url}games/tessel/"


@pytest.fixture(scope="session")
def unpacked_url(built_site, tmp_path_factory):
    """The built site as its offline copy holds it, which spares each test the unpacking."""
    site = shutil.copytree(built_site, tmp_path_factory.mktemp("unpacked") / "tessel")
    for packed in site.glob("*/*.xz"):
        packed.write_bytes(lzma.decompress(packed.read_bytes()))
    page = site / "index.html"  # That copy has this script plain, so its compiled code is kept.
    page.write_bytes(re.sub(rb'"[^"]+\.asm\.js": \d+, ', b"", page.read_bytes()))
    headers = {
        **CACHED_FOR_EVER,
        "*.xz": {"Tessel-Unpacked": "yes"},
        "*.wasm.xz": {"Content-Type": "application/wasm"},
    }
    with hosted(site.parent, headers=headers) as host:
        yield f"{host.url}tessel/"


@pytest.fixture(scope="session")
def url(unpacked_url):
    """Where `play` opens the game. A module may name another place."""
    return unpacked_url


@contextmanager
def _visits(browser, warm_profile=None):
    visits, errors = ExitStack(), []

    def profile(url, storage, device, cold):
        if warm_profile and warm_profile.suits(url, device) and not cold:
            return warm_profile.lent(storage, device)
        return new_profile(browser, url, storage, device)

    def open_page(
        url,
        storage=None,
        script=None,
        before=None,
        expected=None,
        go=True,
        wait=True,
        hurried=False,
        cold=False,
        **device,
    ):
        def note(text):
            if not (expected and re.search(expected, text)):
                errors.append(text)

        def check_origin(address):
            if not address.startswith(("data:", "blob:", origin_of(url))):
                note(f"A request left the origin: {address}")

        context, added = visits.enter_context(profile(url, storage or {}, device, cold))
        context.set_default_timeout(30_000)
        for event, listener in {
            "console": lambda message: message.type == "error" and note(message.text),
            "weberror": lambda failure: note(str(failure.error)),
            "request": lambda request: check_origin(request.url),
        }.items():
            context.on(event, listener)
            added.callback(context.remove_listener, event, listener)
        for source in filter(None, (UNPAINTED, not hurried and UNHURRIED, script)):
            added.enter_context(context.add_init_script(source))
        if before:
            before(context)
        player = Player(context.new_page())
        if "viewport" in device:
            player.page.set_viewport_size(device["viewport"])
        if not go:
            return player
        player.page.goto(url, wait_until="domcontentloaded")
        return player.wait_for_start() if wait else player

    with visits:
        yield open_page
    assert errors == []


@pytest.fixture
def visit(browser, warm_profile):
    """Opens a page with only `storage` stored. An unexpected console error fails the test.

    A phone at `url` gets the warm profile. Any other visit gets a new one, and so does one that is
    `cold`, whose tabs then have a process each.
    """
    with _visits(browser, warm_profile) as open_page:
        yield open_page


@pytest.fixture(scope="module")
def visit_once(browser):
    """The same, for a page that a module's tests share."""
    with _visits(browser) as open_page:
        yield open_page


@pytest.fixture
def play(visit, url):
    """Opens the game."""
    return lambda storage=None, link="", **options: visit(url + link, storage, **options)
