"""Hints and par in the browser."""

import json
from random import Random
from statistics import median

from bench.rig import p95, report, started
from tessel import solve
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import read_runs
from tests.browser.player import ARROWS

_UNTIL = """probe.until = (selector, pattern, ms = 60000) => new Promise((resolve) => {
  const from = performance.now(), node = document.querySelector(selector);
  const end = (met) => { watcher.disconnect(); resolve(met ? performance.now() - from : null); };
  const watcher = new MutationObserver(() => pattern.test(node.textContent) && end(true));
  watcher.observe(node, {subtree: true, childList: true, characterData: true});
  setTimeout(() => end(false), ms);
});
probe.longest = probe.since = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({startTime, duration}) => {
  if (startTime >= probe.since) probe.longest = Math.max(probe.longest, duration);
})).observe({type: 'longtask'});
null"""
_HINT = "() => { const shown = probe.until('.note', /from home/); probe.key('h'); return shown; }"
_BLOCK = "setTimeout(() => { for (const end = Date.now() + 90; Date.now() < end; ); })"
_FOLLOW = "document.querySelector('.t.hint').click()"
_SOLVE = """(key) => {
  const proved = probe.until('.par', /shortest/, 12000);
  probe.key('Escape');
  probe.key(key);
  probe.since = performance.now();  // The search begins after the move that solves.
  return proved;
}"""


def _open(page, board, history=""):
    save = {"version": 1, "deal": board, "kind": "full", "history": history, "ms": 0}
    page.evaluate("probe.key(' ')")  # Paused, the page will not save over it as it unloads.
    page.evaluate("(save) => localStorage.setItem('tessel.game', save)", json.dumps(save))
    started(page)
    page.wait_for_timeout(800)
    page.evaluate(_UNTIL)


def _first_hint_ms(page, board, before_search=lambda: None):
    _open(page, board)
    before_search()
    return page.evaluate(_HINT)


def _par_ms(page, board, before_search=lambda: None):
    """Finish a game of this deal, and time its par from the solve to the proof."""
    moves = "".join(way * length for way, length in read_runs(solve(board, quick=True).moves))
    # A detour, so that the player's own moves are no shortcut for the search.
    back = OPPOSITE[moves[0]]
    _open(page, board, (moves[0] + back) * 20 + moves[:-1])
    before_search()
    return page.evaluate(_SOLVE, ARROWS[moves[-1]])


def _longest_task(page, cdp, search, board):
    search(page, board, lambda: cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4}))
    page.wait_for_timeout(100)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    longest = round(page.evaluate("probe.longest"))
    # A task that is known to be long shows that the observer would have seen one.
    page.evaluate(_BLOCK)
    page.wait_for_function("probe.longest >= 80")
    return longest


def run(rig, deals, stock_reload):
    chance = Random(15).random
    boards = [random_deal(4, Kind.FULL, chance).board for _ in range(deals)]
    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        first, following = [], []
        for board in boards:
            first.append(_first_hint_ms(page, board))
            page.evaluate(_FOLLOW)
            following.append(page.evaluate(_HINT))
        value = f"p95 {p95(first):.0f} ms"
        if stock_reload:
            share = p95(first) / stock_reload
            report(
                "First hint, tables included", f"{share:.2f}× ({value})", "≤ 0.35×", share <= 0.35
            )
        else:
            report("First hint, tables included", value)
        report("Following a hint", f"p95 {p95(following):.0f} ms")

        proofs = [ms for board in boards if (ms := _par_ms(page, board))]
        value = f"{len(proofs)} of {deals} (median {median(proofs):.0f} ms, most {max(proofs):.0f})"
        report("Par proved within the budget", value, "≥ 95%", len(proofs) >= 0.95 * deals)

        for name, search in (("a hint", _first_hint_ms), ("par", _par_ms)):
            longest = [_longest_task(page, cdp, search, board) for board in boards[:5]]
            value = f"longest of each search: {longest} ms" if any(longest) else "none"
            report(f"Tasks over 50 ms for {name}, 4× CPU", value, "none", not any(longest))
