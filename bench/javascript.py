"""The game against a copy of its page that plain JavaScript plays: the clock, and a key's paint."""

from statistics import median

from bench.rig import p95, report, started

_FRAME_MS = 1000 / 60
# It moves one tile to and fro, and runs the design's own timer loop.
_TWIN = """
const [moves, time] = document.querySelectorAll('.hud b');
const gap = document.querySelector('.gap').style;
const at = (style, axis) => +style.getPropertyValue(axis);
let ms = 0, last;
function loop(now) {
  ms += Math.min(100, now - last), last = now;
  time.textContent = `${Math.floor(ms / 6e4)}:${String(Math.floor(ms / 1e3) % 60).padStart(2, 0)}`;
  requestAnimationFrame(loop);
}
addEventListener('keydown', ({key}) => {
  const x = at(gap, '--x'), from = x + (key === 'ArrowLeft' ? 1 : -1);
  const tile = [...document.querySelectorAll('.t:not(.last)')]
    .find(({style}) => at(style, '--x') === from && at(style, '--y') === at(gap, '--y'));
  tile.style.setProperty('--x', x), gap.setProperty('--x', from);
  tile.classList.toggle('home'), tile.classList.remove('hint');
  if (++moves.textContent === 1) last = performance.now(), requestAnimationFrame(loop);
});"""
_WITHOUT_SCRIPTS = """() => {
  const copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll('script, link, mpy-config, noscript').forEach((one) => one.remove());
  copy.querySelector('.hint').classList.remove('hint');
  return `<!doctype html>${copy.outerHTML}`;
}"""
_KEYS = """() => document.querySelector('.gap').style.getPropertyValue('--x') === '0'
  ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft']"""
# A message posted in a frame's callback arrives once that frame has been painted.
_TIME_PAINTS = """() => {
  window.paints = [];
  addEventListener('keydown', ({timeStamp}) => probe.nextFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => paints.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), true);
}"""
_PRESSES, _CLOCK_SECONDS = 30, 5


def _script_ms(cdp):
    metrics = cdp.send("Performance.getMetrics")["metrics"]
    return next(one["value"] for one in metrics if one["name"] == "ScriptDuration") * 1000


def _measure(page, cdp):
    """Each key's time to its paint, and then the clock's script time in a second."""
    page.wait_for_timeout(2000)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    cdp.send("Performance.enable")
    page.evaluate(_TIME_PAINTS)
    keys = page.evaluate(_KEYS)
    for press in range(_PRESSES):
        page.keyboard.press(keys[press % 2])
        page.wait_for_timeout(400 + press)  # So that keys fall at every point in a frame.
    assert page.inner_text(".hud .moves b") == str(_PRESSES)
    before = _script_ms(cdp)
    page.wait_for_timeout(_CLOCK_SECONDS * 1000)
    return page.evaluate("paints"), (_script_ms(cdp) - before) / _CLOCK_SECONDS


def _pair(rig):
    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        page.wait_for_timeout(1000)
        markup = page.evaluate(_WITHOUT_SCRIPTS)
        python = _measure(page, cdp)
    with rig.tab() as (page, cdp):
        twin = {"body": f"{markup}<script>{_TWIN}</script>", "content_type": "text/html"}
        page.route(rig.tessel, lambda route: route.fulfill(**twin))
        page.goto(rig.tessel)
        return python, _measure(page, cdp)


def run(rig, rounds):
    python, javascript = zip(*(_pair(rig) for _ in range(rounds)), strict=True)
    paints = [[ms for keys, _ in visits for ms in keys] for visits in (python, javascript)]
    for name, figure in (("median", median), ("p95", p95)):
        mine, theirs = map(figure, paints)
        value = f"{mine:.0f} ms (JavaScript {theirs:.0f} ms)"
        report(
            f"A key to its paint, 4× CPU, {name}",
            value,
            "≤ 1 frame more",
            mine - theirs <= _FRAME_MS,
        )
    mine, theirs = (median(clock for _, clock in visits) for visits in (python, javascript))
    value = f"{mine / theirs:.2f}× ({mine:.0f} ms a second; JavaScript {theirs:.0f})"
    report("Script time while the clock runs, 4× CPU", value, "≤ 2×", mine / theirs <= 2)
