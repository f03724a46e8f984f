"""How soon the journey's puzzles and the Minis are on screen, and who is offered Start small."""

from statistics import median

from bench.rig import report, started
from tessel.core.extras.journey.puzzles import PUZZLES
from tests.test_start_small import is_lost_by_move_80, is_pupil_offered_it

# Until the frame after the one that has the board and its picture.
_OPEN = """async ([number, picture]) => {
  const drawing = () => document.querySelector('#pic').innerHTML, was = drawing();
  const isKept = document.querySelector('.app').dataset.picture === `${picture}`;
  const from = performance.now();
  const shown = probe.until(() => probe.says('.sub', RegExp(`^Puzzle.${number}[^0-9]`))
    && (isKept || (drawing() && drawing() !== was)), 2000);
  location.hash = `#journey=${number}`;
  await shown;
  await new Promise((painted) => probe.nextFrame(() => setTimeout(painted)));
  const ms = performance.now() - from;
  await probe.rest(250);
  return ms;
}"""
_ALBUM = """async () => {
  const from = performance.now();
  const shown = probe.until(() => document.querySelector('.sheet[open] .thirds'));
  document.querySelector('.to-album').click();
  await shown;
  await new Promise((painted) => probe.nextFrame(() => setTimeout(painted)));
  return performance.now() - from;
}"""
# From its link to the end of Python's handler, which has by then set out its tiles.
_MINI = """async (date) => {
  history.pushState(null, '', `#mini=${date}`);
  const from = performance.now();
  dispatchEvent(new Event('hashchange'));
  const ms = performance.now() - from;
  await probe.rest(400);
  return ms;
}"""
_WORK_OUT = """async () => (await probe.python()).runPython(`
from time import perf_counter
from tessel.core.extras.journey.minis import Day, mini_deal
def ms(day):
    began = perf_counter()
    mini_deal(Day(day))
    return 1000 * (perf_counter() - began)
max(map(ms, range(371)))`)"""


def run(rig):
    with rig.tab() as (page, _):
        started(page, rig.tessel)
        page.wait_for_selector(".to-album", state="attached")
        page.evaluate("probe.rest(3000)")  # The offline copy is made meanwhile.
        times = [page.evaluate(_OPEN, [one.number, one.picture]) for one in PUZZLES.values()]
        value = f"at most {max(times):.0f} ms (median {median(times):.0f})"
        report("A puzzle of the journey opens", value, "≤ 100 ms", max(times) <= 100)
        report("Its page first opens", f"{page.evaluate(_ALBUM):.0f} ms")
    seeds = range(1000, 2000)  # These players are not those of the tests.
    lost, pupils = sum(map(is_lost_by_move_80, seeds)), sum(map(is_pupil_offered_it, seeds))
    report("Lost players offered it by move 80", f"{lost} of 1,000", "≥ 900", lost >= 900)
    report("Followers of the method offered it", f"{pupils} of 1,000")


def run_minis(rig, rounds):
    def reload_ms(page):
        return median(page.wait_for_timeout(1500) or started(page) for _ in range(rounds))

    with rig.tab() as (page, cdp):
        started(page, rig.tessel)
        page.wait_for_function("navigator.serviceWorker.controller")
        before = reload_ms(page)
        page.wait_for_selector(".to-album", state="attached")
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        slowest = page.evaluate(_WORK_OUT)
        times = [page.evaluate(_MINI, f"2026-06-{day:02}") for day in range(1, 29)]
        cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        report(
            "A Mini from its date, 4× CPU", f"at most {slowest:.1f} ms", "≤ 100 ms", slowest <= 100
        )
        report("  its tiles set out", f"median {median(times):.0f} ms, at most {max(times):.0f}")
        report(
            "A reload that opens on one", f"{reload_ms(page):.0f} ms (on a shuffle, {before:.0f})"
        )
