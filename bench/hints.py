"""Hints and par in the browser."""

from random import Random
from statistics import median
from uuid import uuid4

from bench.rig import longest_task, p95, report, restart_with, started, watch_tasks
from tessel.api import solve
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.geometry import OPPOSITE
from tessel.core.puzzle.runs import read_runs
from tests.browser.player import ARROWS
from tests.support import practised, saved

_HINT = """() => {
  const shown = probe.until(() => probe.says('.note', /to go/));
  probe.key('h');
  return shown;
}"""
_FOLLOW = "document.querySelector('.t.hint').click()"
_SOLVE = """(key) => {
  const proved = probe.until(() => probe.says('.verdict', /shortest way( takes|\\.)/), 12000);
  probe.key('Escape');
  probe.key(key);
  probe.since = performance.now();  // The search begins after the move that solves.
  return proved;
}"""


def _open(page, board, history=""):
    # A game that ends twice is a repeat, whose card does not tell its par.
    restart_with(page, saved(board, history, id=uuid4().hex) | practised())
    page.wait_for_timeout(800)
    watch_tasks(page)


def first_hint_ms(page, board, before_search=lambda: None):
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
    longest = longest_task(page)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return longest


def run(rig, deals, stock_reload):
    chance = Random(15).random
    boards = [random_deal(4, Kind.FULL, chance).board for _ in range(deals)]
    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        first, following = [], []
        for board in boards:
            first.append(first_hint_ms(page, board))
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

        for name, search in (("a hint", first_hint_ms), ("par", _par_ms)):
            longest = [_longest_task(page, cdp, search, board) for board in boards[:5]]
            value = f"longest of each search: {longest} ms" if any(longest) else "none"
            report(f"Tasks over 50 ms for {name}, 4× CPU", value, "none", not any(longest))
