"""Speed mode: what a move costs, a minute at full pace, and a first hint on the largest board."""

from random import Random
from statistics import median

from bench.hints import first_hint_ms
from bench.moves import move_costs
from bench.rig import longest_task, p95, report, restart_with, started, watch_tasks
from tessel.core.puzzle.deal import Kind, random_deal

_MOVES_A_SECOND, _SECONDS = 30, 60
# The gap goes to and fro, so every key is a legal move.
_SPRINT = """async ([count, pause]) => {
  const column = Number(document.querySelector('.gap').style.getPropertyValue('--x'));
  const keys = column ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
  const from = performance.now();
  for (let sent = 0; sent < count; sent++) {
    await probe.rest(from + sent * pause - performance.now());
    probe.key(keys[sent % 2]);
  }
  return [Number(document.querySelector('.hud .moves b').textContent), performance.now() - from];
}"""


def _throttled_game(page, cdp, size):
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    restart_with(page, {"tessel.settings": {"version": 2, "speed": True, "speed_size": size}})
    page.wait_for_selector(".averages")
    page.wait_for_timeout(1500)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def run(rig, rounds):
    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        for size in (4, 8):
            costs = []
            for _ in range(rounds):
                _throttled_game(page, cdp, size)
                costs += move_costs(page, 300)
            value = f"p95 {p95(costs):.1f} ms (median {median(costs):.1f})"
            report(f"A speed move at {size}×{size}, 4× CPU", value)

        _throttled_game(page, cdp, 8)
        watch_tasks(page)
        sent = _MOVES_A_SECOND * _SECONDS
        made, ms = page.evaluate(_SPRINT, [sent, 1000 / _MOVES_A_SECOND])
        value = f"{made} of {sent} in {ms / 1000:.1f} s"
        report("30 moves a second at 8×8, 4× CPU", value, "none lost", made == sent)
        longest = longest_task(page)
        report("  tasks over 50 ms", f"{longest} ms" if longest else "none", "none", not longest)

        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        chance = Random(8).random
        hints = [first_hint_ms(page, random_deal(8, Kind.FULL, chance).board) for _ in range(10)]
        value = f"at most {max(hints):.0f} ms (median {median(hints):.0f})"
        report("A first hint at 8×8, of ten", value, "≤ 500 ms", max(hints) <= 500)
