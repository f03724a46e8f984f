import lzma
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PHONE, launch_options
from tests.browser.player import UNHURRIED, Player, storage_state
from tests.hosts import hosted
from tests.servers import http_server
from tests.support import ROOT

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    """It ends with this folder, since tests/web cannot run its event loop beside Playwright's."""
    with sync_playwright() as playwright:
        options = launch_options(playwright)
        # A page lives for seconds here, so optimising its WebAssembly would only slow the suite.
        options["args"].append("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")
        yield playwright.chromium.launch(**options)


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
def url(built_site, tmp_path_factory):
    """The built site as its offline copy holds it, which spares each test the unpacking."""
    site = shutil.copytree(built_site, tmp_path_factory.mktemp("unpacked") / "tessel")
    for packed in site.glob("*/*.xz"):
        packed.write_bytes(lzma.decompress(packed.read_bytes()))
    headers = {
        "*.xz": {"Tessel-Unpacked": "yes"},
        "*.wasm.xz": {"Content-Type": "application/wasm"},
    }
    with hosted(site.parent, headers=headers) as host:
        yield f"{host.url}tessel/"


@contextmanager
def _visits(browser):
    contexts, errors = [], []

    def open_page(
        url,
        storage=None,
        script=None,
        before=None,
        expected=None,
        go=True,
        wait=True,
        hurried=False,
        **device,
    ):
        def note(text):
            if not (expected and re.search(expected, text)):
                errors.append(text)

        def check_origin(address):
            if not address.startswith(("data:", "blob:", "/".join(url.split("/")[:3]))):
                note(f"A request left the origin: {address}")

        state = storage_state(url, storage or {})
        context = browser.new_context(
            **{**PHONE, "service_workers": "block", **device}, storage_state=state
        )
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda failure: note(str(failure.error)))
        context.on("request", lambda request: check_origin(request.url))
        if not hurried:
            context.add_init_script(UNHURRIED)
        if script:
            context.add_init_script(script)
        if before:
            before(context)
        player = Player(context.new_page())
        if not go:
            return player
        player.page.goto(url, wait_until="domcontentloaded")
        return player.wait_for_start() if wait else player

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(browser):
    """Opens a page in a fresh profile. A console error that was not expected fails the test."""
    with _visits(browser) as open_page:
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
