"""The built site's start, interleaved with a stock PyScript page that does nothing."""

from itertools import pairwise
from statistics import median

from bench.rig import report, slow_down, started
from tests.servers import http_server

_VISIT = """async () => {
  const ready = await probe.started;
  await probe.rest(500);
  const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  const before = entries.filter((entry) => entry.startTime < ready);
  return {
    bytes: before.reduce((sum, entry) => sum + entry.transferSize, 0),
    paint: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    runtime: Math.max(...before.map((entry) => entry.responseEnd)),
    shift: probe.shift,
    marks: probe.marks,
  };
}"""
_STAGES = {
    "Loaded interpreter": "the page, PyScript and Pyodide",
    "ready": "handing over the game's bundle",
}


def _visit(rig, url):
    with rig.tab() as (page, _):
        visit = {"first": started(page, url), **page.evaluate(_VISIT)}
        if url == rig.tessel:  # Or a reload could come in the midst of making the offline copy.
            page.wait_for_function("navigator.serviceWorker.controller")
        reloads = []
        for _ in range(3):
            page.wait_for_timeout(2000)  # Let either site finish caching.
            reloads.append((started(page), page.evaluate("probe.marks")))
        # The first is slower for both pages, since the browser fills its code cache then.
        visit["first reload"] = reloads[0][0]
        visit["reload"], visit["marks"] = sorted(reloads, key=lambda reload: reload[0])[1]
        return visit


def megabytes_from_a_plain_server(rig, site):
    """On the wire, headers included, from `python -m http.server`, which compresses nothing."""
    with http_server(site) as url, rig.tab() as (page, _):
        started(page, url)
        return page.evaluate(_VISIT)["bytes"] / 1e6


def _slow_visit(rig, url):
    with rig.tab() as (page, cdp):
        slow_down(cdp, megabits=9, cpu=4)
        return {"first": started(page, url), **page.evaluate(_VISIT)}


def run(rig, rounds):
    """Returns the stock page's reload time, which other targets are shares of."""
    pairs = [(_visit(rig, rig.tessel), _visit(rig, rig.stock)) for _ in range(rounds)]
    ours, stock = zip(*pairs, strict=True)

    def middle(visits, name):
        return median(visit[name] for visit in visits)

    for name, label, target in (
        ("first", "First visit", 0.45),
        ("reload", "Reload, median of three", 0.30),
        ("first reload", "  the first of the three alone", 0.30),
    ):
        mine, theirs = middle(ours, name), middle(stock, name)
        value = f"{mine / theirs:.2f}× ({mine:.0f} ms; stock {theirs:.0f} ms)"
        report(label, value, f"≤ {target:.2f}×", mine / theirs <= target)
    plain = megabytes_from_a_plain_server(rig, rig.site)
    report("Bytes before the first move, plain server", f"{plain:.2f} MB", "≤ 2.35", plain <= 2.35)
    mine, theirs = middle(ours, "bytes") / 1e6, middle(stock, "bytes") / 1e6
    report("  from a server that compresses", f"{mine:.2f} MB (stock {theirs:.2f})")
    report("First contentful paint", f"{middle(ours, 'paint'):.0f} ms")

    times = [0, *(median(visit["marks"][mark] for visit in ours) for mark in _STAGES)]
    labels = [*_STAGES.values(), "PyScript's set-up and main.py"]
    for label, (start, end) in zip(labels, pairwise([*times, middle(ours, "reload")]), strict=True):
        report(f"  reload: {label}", f"{end - start:.0f} ms")

    slow, slow_stock = _slow_visit(rig, rig.tessel), _slow_visit(rig, rig.stock)
    value = f"{slow['first'] / 1e3:.1f} s (stock {slow_stock['first'] / 1e3:.1f} s)"
    report("First visit, 9 Mbit/s and 4× CPU", value)
    value = f"{slow['paint']:.0f} ms (runtime arrives at {slow['runtime']:.0f} ms)"
    report("  its first contentful paint", value)
    shift = max(visit["shift"] for visit in (*ours, slow))
    report("Layout shift", f"{shift:g}", "0", shift == 0)
    return middle(stock, "reload")
