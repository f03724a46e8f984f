"""What the first stage costs: on a bare clone, and over the floor of the built site's runtime."""

import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.rig import report, started, write_stock_page
from tessel.site import runtime, sources
from tests.servers import http_server

_FRAME_MS = 1000 / 60
_ONLY_READY = 'import js; js.document.querySelector(".app").dataset.phase = "ready"'

# From the moment that a move can be made until the extras have drawn, which sets `data-tiles`.
_FRAMES_WHILE_THE_EXTRAS_COME = """probe.started.then(async () => {
  const frame = () => new Promise(probe.nextFrame), stamps = [await frame().then(frame)];
  while (!document.querySelector('[data-tiles]')) stamps.push(await frame());
  stamps.push(await frame());
  return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
})"""


def _write_bare_clone(folder):
    """With the stock runtime beside it, in the CDN's place."""
    listed = subprocess.check_output(["git", "ls-files"], cwd=sources.PAGE, text=True)
    runtime.write_files(folder, {name: sources.read(name) for name in listed.splitlines()})
    shutil.copytree(runtime.packages(), folder / "node_modules")


def _write_floor(site, folder):
    """The same site with an empty main.py."""
    page = shutil.copytree(site, folder) / "index.html"
    main = r'(<script type="py"[^>]*>).*?(</script>)'
    text, found = re.subn(main, rf"\1{_ONLY_READY}\2", page.read_text("utf-8"), flags=re.DOTALL)
    assert found == 1
    page.write_text(text, "utf-8")


def _visit(rig, url, reloads):
    with rig.tab() as (page, _):
        times = [started(page, url)]
        if reloads:
            page.wait_for_function("navigator.serviceWorker.controller")
            page.wait_for_timeout(2000)
            times.append(started(page))
        return times


def _compare(rig, rounds, ours, theirs, targets):
    pairs = [[_visit(rig, url, len(targets) > 1) for url in (ours, theirs)] for _ in range(rounds)]
    for at, (label, target) in enumerate(targets.items()):
        mine, floor = (median(pair[side][at] for pair in pairs) for side in (0, 1))
        value = f"{mine / floor:.2f}× ({mine:.0f} ms against {floor:.0f})"
        report(label, value, f"≤ {target:.2f}×", mine / floor <= target)


def _arrival_of_the_extras(rig, rounds):
    visits = []
    for _ in range(rounds):
        with rig.tab() as (page, _):
            page.goto(rig.tessel, wait_until="commit")
            visits.append(page.evaluate(_FRAMES_WHILE_THE_EXTRAS_COME))
    dropped = median(sum(round(ms / _FRAME_MS) - 1 for ms in frames) for frames in visits)
    took, longest = (median(map(measure, visits)) for measure in (sum, max))
    value = f"{dropped:g} in {took:.0f} ms, the longest {longest:.0f} ms"
    report("Frames dropped while the extras come", value, "0", dropped == 0)


def run(rig, rounds):
    _arrival_of_the_extras(rig, rounds)
    files = 1 + sum(name.endswith(".py") for name in sources.bundles()["start"])
    report("Python files before the first move", str(files), "≤ 80", files <= 80)
    with TemporaryDirectory() as scratch, ExitStack() as servers:
        clone, stock, floor = (Path(scratch, name) for name in ("clone", "stock", "floor"))
        _write_bare_clone(clone)
        write_stock_page(stock)
        _write_floor(rig.site, floor)
        urls = [servers.enter_context(http_server(one)) for one in (clone, stock, rig.site, floor)]
        _compare(rig, rounds, *urls[:2], {"A bare clone's first visit, against stock": 1.15})
        targets = {"The built site's, against an empty main.py": 1.3, "  its first reload": 1.2}
        _compare(rig, rounds, *urls[2:], targets)
