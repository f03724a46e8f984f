"""The guide's next step, and reviews of solves like a person's, in the browser."""

from random import Random
from statistics import median

from bench.rig import longest_task, p95, report, restart_with, started, watch_tasks
from tessel.core.puzzle.board import Run
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.game import moved, new_game
from tessel.core.stored.game import GAME
from tessel.core.teaching.method import goals
from tests.browser.player import ARROWS
from tests.support import saved

_PATIENCE_MS = 20_000
_FOLLOW_THE_GUIDE = """async () => {
  const costs = [];
  for (let ringed; (ringed = document.querySelector('.t.hint')); ) {
    const from = performance.now();
    ringed.click();
    costs.push(performance.now() - from);
    await new Promise(probe.nextFrame);
  }
  return costs;
}"""
_REVIEW = """async (patience) => {
  const graph = probe.until(() => document.querySelector('.distance')?.getAttribute('d'));
  const exact = probe.until(() => probe.says('.review h2', /^(\\d+|No) moves? lost/), patience);
  document.querySelector('.result [data-command=review]').click();
  return [await graph, await exact];
}"""


def _review_ms(page, deal, chance):
    """Solve the deal row by row, and review it as soon as the card is up."""
    *moves, last = "".join(goal.moves for goal in goals(deal.board))
    game = new_game(deal, chance)
    for direction in moves:
        game = moved(game, Run(direction))
    restart_with(page, {"tessel.game": GAME.versioned(game)})
    page.evaluate("(keys) => keys.forEach(probe.key)", ["Escape", ARROWS[last]])
    page.wait_for_selector(".result.show")
    watch_tasks(page)
    return (*page.evaluate(_REVIEW, _PATIENCE_MS), len(moves) + 1, longest_task(page))


def run(rig, deals):
    chance = Random(13).random
    dealt = [random_deal(4, Kind.FULL, chance) for _ in range(deals)]
    with rig.tab() as (page, _):
        started(page, rig.tessel)
        costs = []
        for deal in dealt[:5]:
            restart_with(page, saved(deal.board))
            page.evaluate("probe.key('g')")
            page.wait_for_selector(".guide")
            costs += page.evaluate(_FOLLOW_THE_GUIDE)
        value = f"at most {max(costs):.1f} ms (p95 {p95(costs):.1f}), of {len(costs)}"
        report("The guide's next step at 4×4", value, "≤ 50 ms", max(costs) <= 50)

        graphs, exact, moves, longest = zip(
            *(_review_ms(page, deal, chance) for deal in dealt), strict=True
        )
        report("Solves reviewed", f"{deals}, of {sum(moves) / deals:.0f} moves on average")
        value = f"at most {max(graphs):.0f} ms (median {median(graphs):.0f})"
        report("A review's first graph", value, "≤ 1 s", max(graphs) <= 1000)
        middle = median(ms or _PATIENCE_MS for ms in exact) / 1000
        value = f"median {middle:.1f} s; {exact.count(None)} took over {_PATIENCE_MS // 1000} s"
        report("A review is exact", value, "median ≤ 15 s", middle <= 15)
        report("  tasks over 50 ms", f"in {sum(map(bool, longest))}, at most {max(longest)} ms")
