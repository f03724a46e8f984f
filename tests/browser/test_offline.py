"""The built site's service worker: offline play and updates."""

import lzma
import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tessel.site import sources
from tessel.site.build import build
from tests.hosts import CACHED_FOR_TEN_MINUTES, cut_short, hosted, sign_in_page
from tests.servers import http_server
from tests.support import OPEN, practised, saved

CACHED_RELEASES = "caches.keys().then((names) => names.map((name) => name.split(' ').at(-1)))"
CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
CACHED_FILES = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(opened.map((cache) => cache.keys()));
  return requests.flat().map(({url}) => url).sort();
}"""
EMPTY_THE_CACHE = "caches.keys().then(([name]) => caches.delete(name))"
DROP_THE_ARCHIVES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const archives = (await cache.keys()).filter(({url}) => /\\.(zip|zlib|marshal)/.test(url));
  await Promise.all(archives.map((request) => cache.delete(request)));
}"""
INSTALLED_PAGE = """<link rel="icon" href="data:,">
<script>navigator.serviceWorker.register('sw.js')</script>"""
INSTALLED_WORKER = """onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => event.respondWith(new Response('Installed'));"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  // The first may only join the page's own check, which began before the host changed.
  await registration.update();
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


def assert_plays_offline(player):
    player.cdp.send("Network.clearBrowserCache")
    player.reload().open_menu()


def test_after_one_visit_the_game_plays_with_no_network(visit, site):
    with http_server(site.parent) as url:
        player = visit(f"{url}tessel/", saved(OPEN) | practised(), service_workers="allow")
        player.page.wait_for_function(CONTROLLED)
        assert player.cdp.send("Page.getAppManifest")["errors"] == []
    player.cdp.send("Network.clearBrowserCache")
    player.page.goto(f"{url}tessel/index.html?from=home")
    player.wait_for_start().push("L")
    player.press("h")
    expect(player[".note"]).to_contain_text("to go")
    player.open_menu("Pictures")
    player[".gallery button"].filter(has_text="Night Owl").tap()
    expect(player["#pic [id^=night-owl]"].first).to_be_attached()


def test_the_offline_copy_has_the_players_language_and_no_other(visit, site):
    catalogues = """async () => {
      const cache = await caches.open((await caches.keys())[0] ?? '');
      return (await cache.keys()).map(({url}) => url.split('/locales/')[1]).filter(Boolean);
    }"""
    with http_server(site) as url:
        player = visit(url, service_workers="allow", locale="de")
        player.wait_until(CONTROLLED)
        player.wait_for_value(catalogues, ["de.json"])
    player.cdp.send("Network.clearBrowserCache")
    expect(player.reload()["html"]).to_have_attribute("lang", "de")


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
    player.wait_for_value(CACHED_RELEASES, [f"{next(site.glob('app-*')).name}/"])


def test_an_update_reaches_a_copy_whose_worker_answers_everything_itself(
    visit, built_site, tmp_path
):
    """All that it needs of an installed copy is that its worker is at sw.js."""
    (tmp_path / "index.html").write_text(INSTALLED_PAGE)
    (tmp_path / "sw.js").write_text(INSTALLED_WORKER)
    with hosted(tmp_path) as host:
        player = visit(host.url, saved(OPEN, "L"), service_workers="allow", wait=False)
        player.page.wait_for_function(CONTROLLED)
        host.folder = built_site
        player.page.reload()
        expect(player["body"]).to_have_text("Installed")
        assert player.page.evaluate(UPDATE) == "activated"
        player.reload().expect_moves(1)
    assert_plays_offline(player)


def test_an_update_that_is_cut_short_leaves_the_old_release_playing(visit, site, monkeypatch):
    with http_server(site) as url:
        player = visit(url, saved(OPEN, "L"), service_workers="allow", expected="404")
        player.page.wait_for_function(CONTROLLED)
        publish_a_new_release(site, monkeypatch)
        next(site.glob("app-*/start.marshal.xz")).unlink()
        player.page.evaluate(UPDATE)
    expect(player.reload()[".note"]).to_contain_text("Tap, swipe")


@pytest.mark.parametrize("redirects", [{"/": "/index.html"}, {"/index.html": "/"}], ids=str)
def test_the_offline_copy_survives_a_host_that_redirects(visit, built_site, redirects):
    with hosted(built_site, redirects=redirects) as host:
        player = visit(host.url, service_workers="allow")
        player.page.wait_for_function(CONTROLLED)
    player.page.goto(host.url)
    player.wait_for_start().expect_phase("ready")


def test_a_spoilt_file_is_fetched_again_and_never_kept(visit, built_site):
    headers = {"*.wasm.xz": {"Cache-Control": "no-store"}, "*.zlib": CACHED_FOR_TEN_MINUTES["*"]}
    with hosted(built_site, headers=headers) as host:
        host.spoil_once("*/extras.zlib", sign_in_page)
        host.spoil_once("*/tables.zlib", cut_short)
        # These are asked for twice, and the second is the worker's.
        host.spoil_once("*.wasm.xz", lambda runtime: runtime)
        host.spoil_once(
            "*.wasm.xz", lambda _: lzma.compress(b"Another file", check=lzma.CHECK_CRC32)
        )
        host.spoil_once("/index.html", lambda page: page)
        host.spoil_once("/index.html", cut_short)
        player = visit(host.url, saved(OPEN) | practised(), service_workers="allow")
        player.page.wait_for_function(CONTROLLED)
        assert not host.spoilers
    player.reload().press("h")
    expect(player[".note"]).to_contain_text("to go")
    player.open_menu()


@pytest.mark.parametrize("loss", [EMPTY_THE_CACHE, DROP_THE_ARCHIVES], ids=["all", "part"])
def test_a_visit_online_mends_the_offline_copy(visit, built_site, loss):
    with hosted(built_site) as host:
        player = visit(host.url, saved(OPEN, "L"), service_workers="allow")
        player.page.wait_for_function(CONTROLLED)
        whole = player.page.evaluate(CACHED_FILES)
        player.page.evaluate(loss)
        assert player.page.evaluate(CACHED_FILES) != whole
        player.reload().wait_for_value(CACHED_FILES, whole)
    assert_plays_offline(player)
