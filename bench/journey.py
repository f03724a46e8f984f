"""How soon each of the journey's puzzles, and its page, is on screen."""

from statistics import median

from bench.rig import report, started
from tessel.core.extras.journey.puzzles import PUZZLES

# Until the frame after the one that has the board and its picture.
_OPEN = """async ([number, picture]) => {
  const from = performance.now();
  const shown = probe.until(() => probe.says('.sub', RegExp(`^Puzzle.${number}\\b`))
    && document.querySelector(`.app[data-picture="${picture}"]`));
  location.hash = `#journey=${number}`;
  await shown;
  await new Promise((painted) => probe.nextFrame(() => setTimeout(painted)));
  const ms = performance.now() - from;
  await probe.rest(500);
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


def run(rig):
    with rig.tab() as (page, _):
        started(page, rig.tessel)
        page.wait_for_selector(".to-album", state="attached")
        page.evaluate("probe.rest(3000)")  # The offline copy is made meanwhile.
        times = [page.evaluate(_OPEN, [one.number, one.picture]) for one in PUZZLES.values()]
        value = f"at most {max(times):.0f} ms (median {median(times):.0f})"
        report("A puzzle of the journey opens", value, "≤ 100 ms", max(times) <= 100)
        report("Its page first opens", f"{page.evaluate(_ALBUM):.0f} ms")
