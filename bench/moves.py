"""What a move costs, whether anything grows, and whether an idle game is idle."""

from statistics import median

from bench.rig import p95, report, restart_with, started
from tests.support import chosen, saved

# Random legal moves, each timed from the key's dispatch to the end of Python's handler.
_PLAY = """async ([count, paced]) => {
  const keys = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'], costs = [];
  const moves = document.querySelector('.hud .moves b');
  while (costs.length < count) {
    if (paced || costs.length % 100 === 0) await new Promise(probe.nextFrame);
    const before = moves.textContent, from = performance.now();
    probe.key(keys[Math.floor(Math.random() * 4)]);
    const cost = performance.now() - from;
    if (moves.textContent !== before) costs.push(cost);
  }
  return costs;
}"""
# A finger wanders on the board. Each report is timed from its dispatch to the end of the handler.
_WANDER = """async (count) => {
  const board = document.querySelector('.cells'), box = board.getBoundingClientRect(), costs = [];
  const send = (type, turn) => {
    const event = new PointerEvent(type, {
      pointerId: 7, isPrimary: true, bubbles: true, width: 20, height: 20,
      clientX: box.x + box.width / 2 + Math.cos(turn) * Math.min(turn * 20, 110),
      clientY: box.y + box.height / 2 + Math.sin(turn) * Math.min(turn * 20, 110),
    });
    const moves = document.querySelector('.hud .moves b'), before = moves.textContent;
    const from = performance.now();
    board.dispatchEvent(event);
    const cost = performance.now() - from;
    if (type === 'pointermove' && moves.textContent === before) costs.push(cost);
  };
  send('pointerdown', 0);
  for (let step = 1; costs.length < count; step++) {
    await new Promise(probe.nextFrame);
    send('pointermove', step / 12);
  }
  send('pointercancel', 0);
  return costs;
}"""
_DEAL = """async (count) => {
  while (count--) {
    document.querySelector('.controls [data-command=shuffle]').click();
    await new Promise(probe.nextFrame);
  }
}"""
_PYODIDE = """async () => {
  probe.pyodide = await probe.python();
  probe.pyodide._module.enable_pyproxy_allocation_tracing();
}"""
_COUNT = """() => ({
  'Python objects': probe.pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())'),
  proxies: probe.pyodide._module.pyproxy_alloc_map.size,
  'JavaScript handles': probe.pyodide._module._hiwire_num_refs(),
})"""
_FRAMES_AT_REST = (
    "async () => { const from = probe.frames; await probe.rest(1500); return probe.frames - from; }"
)
_TWO_FROM_HOME = (*range(1, 14), 0, 14, 15)


def move_costs(page, count):
    return page.evaluate(_PLAY, [count, True])


def _census(page, cdp):
    page.wait_for_timeout(600)
    counts = page.evaluate(_COUNT)
    cdp.send("HeapProfiler.collectGarbage")
    dom = cdp.send("Memory.getDOMCounters")
    return counts | {"listeners": dom["jsEventListeners"], "DOM nodes": dom["nodes"]}


def _throttled_costs(rig):
    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        page.wait_for_timeout(1500)
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return move_costs(page, 300)


def _following_costs(rig, drag):
    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        if drag:
            restart_with(page, chosen(drag=True))
        page.wait_for_timeout(1500)
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return page.evaluate(_WANDER, 400)


def run(rig, rounds):
    for name, drag in (("a swipe", False), ("a drag", True)):
        costs = _following_costs(rig, drag)
        value = f"p95 {p95(costs):.1f} ms (median {median(costs):.1f})"
        report(f"Following {name}, 4× CPU", value)

    visits = [_throttled_costs(rig) for _ in range(rounds)]
    costs = [cost for visit in visits for cost in visit]
    value = f"p95 {p95(costs):.1f} ms (median {median(costs):.1f})"
    report("One move, 4× CPU", value)
    report("  p95 of each visit", ", ".join(f"{p95(visit):.1f}" for visit in visits))

    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        page.wait_for_selector(".sheet", state="attached")  # The extras come before the count.
        page.evaluate(_PYODIDE)
        page.evaluate(_PLAY, [1000, False])
        page.evaluate(_DEAL, 5)
        before = _census(page, cdp)
        early = move_costs(page, 200)
        page.evaluate(_PLAY, [9700, False])
        late = move_costs(page, 200)
        page.evaluate(_DEAL, 200)
        after = _census(page, cdp)
        value = f"{sum(late) / 200:.2f} ms against {sum(early) / 200:.2f} ms"
        report("Moves near 10,000 against the first", value)
        for name in before:
            label, value = f"  10,000 moves, 200 deals: {name}", f"{before[name]} → {after[name]}"
            if name in ("proxies", "listeners", "DOM nodes"):
                report(label, value, "no growth", after[name] <= before[name])
            else:
                report(label, value)
        wasm = page.evaluate("probe.pyodide._module.HEAP8.length") / 1e6
        heap = cdp.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        report("Memory", f"{wasm:.0f} MB WebAssembly, {heap:.0f} MB JavaScript")

        restart_with(page, saved(_TWO_FROM_HOME))
        frames = []
        for keys in ([], ["ArrowLeft", " "], ["Escape", "ArrowLeft"]):
            page.evaluate("(keys) => keys.forEach(probe.key)", keys)
            frames.append(page.evaluate(_FRAMES_AT_REST))
        report("Frames when ready, paused, solved", str(frames), "none", not any(frames))
