"""The built site's service worker: offline play and updates."""

import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tessel.site import sources
from tessel.site.build import build
from tests.browser.player import saved
from tests.servers import http_server
from tests.support import OPEN

CACHED_RELEASES = "caches.keys().then((names) => names.map((name) => name.split(' ').at(-1)))"
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!['activated', 'redundant'].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def site(built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "tessel")
    for path in folder.rglob("*"):
        os.utime(path, (time.time() - 3600,) * 2)  # The server dates files only to the second.
    return folder


def publish_a_new_release(site, monkeypatch):
    read = sources.read
    monkeypatch.setattr(
        sources, "read", lambda name: read(name).replace(b"Tap, swipe", b"Now swipe")
    )
    build(site)


def test_after_one_visit_the_game_plays_with_no_network(visit, site):
    with http_server(site.parent) as url:
        player = visit(f"{url}tessel/", saved(OPEN), service_workers="allow")
        player.page.wait_for_function(CONTROLLED)
        assert player.cdp.send("Page.getAppManifest")["errors"] == []
    player.cdp.send("Network.clearBrowserCache")
    player.page.goto(f"{url}tessel/index.html?from=home")
    player.wait_for_start().push("L")
    player.press("h")
    expect(player[".note"]).to_contain_text("from home")
    player.open_more()
    player[".gallery button"].filter(has_text="Night Owl").tap()
    expect(player["#pic [id^=night-owl]"].first).to_be_attached()


def test_an_update_is_whole_keeps_the_game_and_reuses_the_runtime(visit, site, monkeypatch):
    with http_server(site) as url:
        player = visit(url, saved(OPEN), service_workers="allow")
        player.page.wait_for_function(CONTROLLED)
        player.push("L")
        publish_a_new_release(site, monkeypatch)
        # Were the unchanged runtime asked for again, the update would fail.
        player.cdp.send("Network.clearBrowserCache")
        for folder in (*site.glob("runtime-*"), *site.glob("library-*")):
            shutil.rmtree(folder)
        assert player.page.evaluate(UPDATE) == "activated"
        player.push("U")
        player.expect_moves(2)
        expect(player[".note"]).to_contain_text("Tap, swipe")

    player.reload().expect_moves(2)
    expect(player[".note"]).to_contain_text("Now swipe")
    current = [f"{next(site.glob('app-*')).name}/"]
    while player.page.evaluate(CACHED_RELEASES) != current:
        assert player.page.evaluate("performance.now()") < 60_000


def test_an_update_that_is_cut_short_leaves_the_old_release_playing(visit, site, monkeypatch):
    with http_server(site) as url:
        player = visit(url, saved(OPEN, "L"), service_workers="allow", expected="404")
        player.page.wait_for_function(CONTROLLED)
        publish_a_new_release(site, monkeypatch)
        next(site.glob("app-*/start.zip")).unlink()
        player.page.evaluate(UPDATE)
    expect(player.reload()[".note"]).to_contain_text("Tap, swipe")


def test_the_source_tree_registers_no_service_worker(visit, source_url):
    spy = "if (isSecureContext) navigator.serviceWorker.register = () => (window.registered = true)"
    player = visit(source_url, script=spy, service_workers="allow")
    player.push("LR")
    player.expect_phase("running")
    assert player.page.evaluate("window.registered") is None
