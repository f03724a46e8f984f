"""The two sites under test, a browser to open them in, and the table of results."""

import gzip
import json
import shutil
import statistics
import subprocess
import sys
import threading
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tessel.site import runtime
from tessel.site.build import build
from tessel.site.serve import SiteHandler, SiteServer
from tests.browser.chromium import PHONE, launch_options

# Named as a built site names its folders, so that it gets the same cache headers.
_STOCK = "runtime-000000000000"
_COMPRESSIBLE = (".html", ".js", ".json", ".mjs", ".svg", ".wasm", ".zip")
_STOCK_PAGE = f"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="{_STOCK}/core.js"></script>
<main class="app" data-phase="loading">Loading</main>
<script type="py" config='{{"interpreter": "./{_STOCK}/pyodide.mjs"}}'>
from pyscript import document
document.querySelector(".app").dataset.phase = "ready"
</script>"""

_PROBES = """
window.probe = {marks: {}, shift: 0, frames: 0};
addEventListener('py:progress', ({detail}) => (probe.marks[detail] = performance.now()));
addEventListener('py:ready', () => (probe.marks.ready = performance.now()));
probe.started = new Promise((resolve, reject) => {
  const failed = ([{target}]) => target.dataset.phase === 'failed';
  const settle = (seen) => failed(seen) ? reject('The start failed.') : resolve(performance.now());
  new MutationObserver(settle).observe(document, {subtree: true, attributeFilter: ['data-phase']});
});
new PerformanceObserver((list) => list.getEntries().forEach(({value}) => (probe.shift += value)))
  .observe({type: 'layout-shift', buffered: true});
probe.nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => (probe.frames++, probe.nextFrame(callback));
probe.key = (key) => document.activeElement.dispatchEvent(
  new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
probe.rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
// The milliseconds until a change to the page makes this true, or null if that takes too long.
probe.until = (isMet, ms = 600000) => new Promise((resolve) => {
  const from = performance.now();
  const end = (met) => { watcher.disconnect(); resolve(met ? performance.now() - from : null); };
  const watcher = new MutationObserver(() => isMet() && end(true));
  const everything = {subtree: true, childList: true, characterData: true, attributes: true};
  watcher.observe(document, everything);
  setTimeout(() => end(false), ms);
});
probe.says = (selector, pattern) => pattern.test(document.querySelector(selector)?.textContent);
probe.python = async () => {
  const config = JSON.parse(document.querySelector('script[type=py]').getAttribute('config'));
  return (await import(new URL(config.interpreter, location).href)).loadPyodide();
};
probe.longest = probe.since = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({startTime, duration}) => {
  if (startTime >= probe.since) probe.longest = Math.max(probe.longest, duration);
})).observe({type: 'longtask'});
if (location.protocol === 'http:' && sessionStorage.next) {
  localStorage.clear();
  Object.assign(localStorage, JSON.parse(sessionStorage.next));
  sessionStorage.clear();
}
"""
_BLOCK = "setTimeout(() => { for (const end = Date.now() + 130; Date.now() < end; ); })"


@contextmanager
def _served(folder):
    """Compressed, as a real host would: unlike Tessel, the stock page has no packed files."""
    paths = [path for path in folder.rglob("*") if path.suffix in _COMPRESSIBLE]
    gzipped = {path: gzip.compress(path.read_bytes(), compresslevel=6) for path in paths}

    class Compressing(SiteHandler):
        def send_head(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if path not in gzipped or "If-Modified-Since" in self.headers:
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", len(gzipped[path]))
            self.send_header("Last-Modified", self.date_time_string())
            self.end_headers()
            return BytesIO(gzipped[path])

    with SiteServer(folder, "127.0.0.1", 0, Compressing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/"
        server.shutdown()


class Rig:
    def __init__(self, playwright, tessel, stock, site):
        self.playwright, self.tessel, self.stock, self.site = playwright, tessel, stock, site

    @contextmanager
    def tab(self, **device):
        """A tab in a new browser with an empty profile on disk, as on a first visit."""
        with TemporaryDirectory() as profile:
            options = {**launch_options(self.playwright), **PHONE, **device}
            context = self.playwright.chromium.launch_persistent_context(profile, **options)
            context.set_default_timeout(180_000)
            context.add_init_script(_PROBES)
            page = context.pages[0]
            page.wait_for_timeout(1500)  # Let the browser finish its own start.
            yield page, context.new_cdp_session(page)
            context.close()


def write_stock_page(folder):
    for package in ("@pyscript/core/dist", "pyodide"):
        shutil.copytree(runtime.packages() / package, folder / _STOCK, dirs_exist_ok=True)
    (folder / "index.html").write_text(_STOCK_PAGE)


@contextmanager
def rig():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, stock = Path(scratch, "site"), Path(scratch, "stock")
        build(site)
        write_stock_page(stock)
        with _served(site) as site_url, _served(stock) as stock_url:
            yield Rig(playwright, site_url, stock_url, site)


def built_from(checkout):
    """The site that another copy of the project builds, with its own code."""
    command = [sys.executable, "-m", "tessel", "build", "site"]
    subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    return checkout / "site"


def slow_down(cdp, megabits, cpu):
    rate = megabits * 1e6 / 8
    link = {"downloadThroughput": rate, "uploadThroughput": rate, "latency": 40}
    cdp.send("Network.enable")
    cdp.send("Network.emulateNetworkConditions", {"offline": False, **link})
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": cpu})


def started(page, url=None):
    """Open the address, or reload, and give the milliseconds until the first move would work."""
    if url:
        page.goto(url, wait_until="commit")
    else:
        page.reload(wait_until="commit")
    return page.evaluate("probe.started")


def restart_with(page, storage):
    """Reload with only this stored. It is put there after the old page has made its last save."""
    texts = {key: json.dumps(document) for key, document in storage.items()}
    page.evaluate("(next) => { sessionStorage.next = next; }", json.dumps(texts))
    started(page)


def watch_tasks(page):
    page.evaluate("probe.since = performance.now(), probe.longest = 0")


def longest_task(page):
    """In milliseconds, since `watch_tasks`. The browser reports none under 50, which gives 0."""
    page.wait_for_timeout(100)
    longest = round(page.evaluate("probe.longest"))
    # A task that is known to be long shows that the observer would have seen one.
    watch_tasks(page)
    page.evaluate(_BLOCK)
    page.wait_for_function("probe.longest >= 120", timeout=5000)
    return longest


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report(measure, value, target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{measure:<46} {value:<44} {target:<14} {verdict}".rstrip(), flush=True)
