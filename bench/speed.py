"""Speed mode: what a move costs, a minute at full pace, and a first hint on the largest board."""

from itertools import cycle
from random import Random
from statistics import median

from bench.hints import first_hint_ms
from bench.moves import move_costs
from bench.rig import longest_task, p95, report, restart_with, started, watch_tasks
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.stored.solve import SOLVE
from tests.browser.player import Player
from tests.pupils import Pupil
from tests.support import chosen

_MOVES_A_SECOND, _SECONDS = 30, 60
_SOLVES_IN_THE_SESSION = 1000
_DESK = {"viewport": {"width": 1440, "height": 900}, "has_touch": False, "is_mobile": False}
# The gap goes to and fro, so every key and every step of the mouse is a legal move.
_SPRINT = """async ([byMouse, count, pause]) => {
  const cells = document.querySelector('.cells'), box = cells.getBoundingClientRect();
  const [column, row] = ['--x', '--y'].map((axis) =>
    Number(document.querySelector('.gap').style.getPropertyValue(axis)));
  const keys = column ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
  const columns = [column ? column - 1 : 1, column];
  const hover = (at) => cells.dispatchEvent(new PointerEvent('pointermove', {
    clientX: box.x + (at + 0.5) * box.width / 8, clientY: box.y + (row + 0.5) * box.width / 8,
    pointerType: 'mouse', bubbles: true}));
  if (byMouse) {
    hover(column);
    await probe.until(() => document.querySelector('.armed'));
  }
  const from = performance.now();
  for (let sent = 0; sent < count; sent++) {
    await probe.rest(from + sent * pause - performance.now());
    byMouse ? hover(columns[sent % 2]) : probe.key(keys[sent % 2]);
  }
  return [Number(document.querySelector('.hud .moves b').textContent), performance.now() - from];
}"""


def _throttled_game(page, cdp, size):
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    restart_with(page, chosen(speed=True, speed_size=size))
    page.wait_for_selector(".averages")
    page.wait_for_timeout(1500)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def _fill_the_session(page):
    """With copies of ten solves of the largest board, each with its whole log."""
    solves = [Pupil(tap_ms=60).solve(seed, size=8) for seed in range(10)]
    copies = (
        solve._replace(deal=solve.deal._replace(kind=Kind.SPEED), at=10**12 + at)
        for at, solve in zip(range(_SOLVES_IN_THE_SESSION), cycle(solves))
    )
    Player(page).fill_database({"solves": {one.key: SOLVE.versioned(one) for one in copies}})


def _sprint(page, cdp, device):
    _throttled_game(page, cdp, 8)
    page.wait_for_selector(".times .list button", timeout=120_000)
    page.wait_for_function("!document.querySelector('.averages').textContent.includes('…')")
    watch_tasks(page)
    sent = _MOVES_A_SECOND * _SECONDS
    made, ms = page.evaluate(_SPRINT, [device == "mouse", sent, 1000 / _MOVES_A_SECOND])
    value = f"{made} of {sent} in {ms / 1000:.1f} s"
    report(f"30 moves a second by {device} at 8×8, 4× CPU", value, "none lost", made == sent)
    longest = longest_task(page)
    report("  tasks over 50 ms", f"{longest} ms" if longest else "none", "none", not longest)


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

        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        chance = Random(8).random
        hints = [first_hint_ms(page, random_deal(8, Kind.FULL, chance).board) for _ in range(10)]
        value = f"at most {max(hints):.0f} ms (median {median(hints):.0f})"
        report("A first hint at 8×8, of ten", value, "≤ 500 ms", max(hints) <= 500)

    with rig.tab(**_DESK) as (page, cdp):
        started(page, rig.tessel)
        _fill_the_session(page)
        for device in ("key", "mouse"):
            _sprint(page, cdp, device)
