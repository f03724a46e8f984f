"""The cost of the slower call path that Pyodide takes on an iPhone, measured in Chromium."""

from statistics import median

from bench.moves import move_costs
from bench.rig import p95, report, started
from tests.browser.chromium import IPHONE_USER_AGENT


def _visit(rig, **device):
    with rig.tab(**device) as (page, cdp):
        first = started(page, rig.tessel)
        page.wait_for_timeout(2000)  # Let the site finish caching.
        reload = started(page)
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        costs = move_costs(page, 200)
        return {
            "first visit": first,
            "first reload": reload,
            "median move, 4× CPU": median(costs),
            "p95 move, 4× CPU": p95(costs),
        }


def run(rig, rounds):
    pairs = [(_visit(rig, user_agent=IPHONE_USER_AGENT), _visit(rig)) for _ in range(rounds)]
    for measure in pairs[0][0]:
        iphone, other = (median(v[measure] for v in visits) for visits in zip(*pairs, strict=True))
        value = f"{iphone / other:.2f}× ({iphone:.1f} ms; otherwise {other:.1f} ms)"
        report(f"iPhone's user agent: {measure}", value)
