"""The guide's next step, reviews of solves like a person's, and the path's advice."""

from random import Random
from statistics import median

from bench.rig import longest_task, p95, report, restart_with, started, watch_tasks
from tessel.core.extras.teaching.path import FEWEST_STUDIED, MOST_STUDIED
from tessel.core.extras.teaching.skills import Skill
from tessel.core.extras.teaching.tasks import Task, methods_way
from tessel.core.puzzle.board import Run
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.game import moved, new_game
from tessel.core.puzzle.log import moves_of
from tests.browser.player import ARROWS
from tests.pupils import WEAKNESSES, Pupil, named_weakness
from tests.support import holding_game, saved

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
_STAGES = """async () => {
  const shown = probe.until(() => document.querySelector('[data-teaching=review]'));
  document.querySelector('.result [data-command=review]').click();
  return shown;
}"""
_GRAPH = """async (patience) => {
  const graph = probe.until(() => document.querySelector('.distance')?.getAttribute('d'));
  const isExact = () => probe.says('.review h2', /^(\\d+ extra|The shortest way:)/);
  const exact = probe.until(isExact, patience);
  document.querySelector('.details').click();
  document.querySelector('.tracks [value=own]').click();
  return [await graph, await exact];
}"""


def _stages_ms(page, deal, moves, chance):
    """Finish the solve, and review it as soon as the card is up."""
    game = new_game(deal, chance)
    for direction in moves[:-1]:
        game = moved(game, Run(direction))
    restart_with(page, holding_game(game))
    page.evaluate("(keys) => keys.forEach(probe.key)", ["Escape", ARROWS[moves[-1]]])
    page.wait_for_selector(".result.show")
    return page.evaluate(_STAGES)


def _guide(page, dealt):
    costs = []
    for deal in dealt:
        restart_with(page, saved(deal.board))
        page.evaluate("probe.key('g')")
        page.wait_for_selector(".guide")
        costs += page.evaluate(_FOLLOW_THE_GUIDE)
    value = f"at most {max(costs):.1f} ms (p95 {p95(costs):.1f}), of {len(costs)}"
    report("The guide's next step at 4×4", value, "≤ 50 ms", max(costs) <= 50)


def _reviews(page, dealt, chance):
    stages, graphs, exact, longest = [], [], [], []
    for deal in dealt:
        stages.append(_stages_ms(page, deal, methods_way(Task(), deal.board), chance))
        watch_tasks(page)
        for times, ms in zip((graphs, exact), page.evaluate(_GRAPH, _PATIENCE_MS), strict=True):
            times.append(ms)
        longest.append(longest_task(page))
    _report_at_most("A review's stages at 4×4", stages, 300)
    _report_at_most("Its first graph", graphs, 1000)
    middle = median(ms or _PATIENCE_MS for ms in exact) / 1000
    value = f"median {middle:.1f} s; {exact.count(None)} took over {_PATIENCE_MS // 1000} s"
    report("The graph is exact", value, "median ≤ 15 s", middle <= 15)
    report("  tasks over 50 ms", f"in {sum(map(bool, longest))}, at most {max(longest)} ms")

    large = [Pupil(slips=0.1).solve(seed, size=8) for seed in range(5)]
    times = [_stages_ms(page, solve.deal, moves_of(solve.log), chance) for solve in large]
    _report_at_most("A review's stages at 8×8", times, 1000)


def _report_at_most(name, times, most):
    value = f"at most {max(times):.0f} ms (median {median(times):.0f})"
    report(name, value, f"≤ {most} ms", max(times) <= most)


def run(rig, deals):
    chance = Random(13).random
    dealt = [random_deal(4, Kind.FULL, chance) for _ in range(deals)]
    with rig.tab() as (page, _):
        started(page, rig.tessel)
        _guide(page, dealt[:5])
        _reviews(page, dealt, chance)


def run_path():
    """On CPython. These pupils are not those of the tests."""
    for solves, by_keys in ((FEWEST_STUDIED, False), (MOST_STUDIED, False), (MOST_STUDIED, True)):
        for skill, fault in WEAKNESSES:
            if by_keys and skill is Skill.RUNS:
                continue
            seeds = range(100, 200)
            right = sum(
                named_weakness(skill, fault, one, solves, by_keys) is skill for one in seeds
            )
            name = f"{skill}, {fault}, {solves} solves{' by keys' if by_keys else ''}"
            report(name, f"{right} of 100", "≥ 90", right >= 90)
