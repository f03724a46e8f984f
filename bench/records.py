"""Import, Export and Records with a long list of solves, and what that list costs a game."""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bench.moves import move_costs
from bench.rig import longest_task, report, restart_with, started, watch_tasks
from tessel.core.puzzle.board import Run
from tessel.core.puzzle.deal import Kind, random_deal
from tessel.core.puzzle.game import moved, new_game
from tessel.core.puzzle.log import entry
from tessel.core.records.summary import summarised
from tessel.core.session.saved_games import MOST_GAMES
from tests.support import export_of, holding_game, many_solves

_DAILIES = 1000
_TODAY = 20812

_OPEN_RECORDS = """async () => {
  const find = (selector) => document.querySelector(selector), from = performance.now();
  const read = probe.until(() => find('.sheet[open] .records[aria-busy=false]'));
  find('header .menu').click();
  await read;
  find('.door[value=records]').click();
  return performance.now() - from;
}"""
_AWAIT_STATUS = """(start) => {
  probe.done = probe.until(() => probe.says('.status p', RegExp(start)));
}"""
_DELETE = """async () => {
  const row = [...document.querySelectorAll('.recent > :not([hidden])')].at(-1);
  const count = document.querySelector('[data-figure=solves]'), before = count.textContent;
  row.querySelector('[data-command=choose-solve]').click();
  const counted = probe.until(() => /\\d/.test(count.textContent) && count.textContent !== before);
  row.querySelector('[data-command=delete-solve]').click();
  return counted;
}"""
# From the winning move until the outbox is empty, with the solver's download held back.
_FILE = """async () => {
  location.hash = '#board=1,2,3,4,5,6,7,0,8';
  await probe.until(() => document.querySelectorAll('.bar i').length === 8
    && document.querySelector('[data-phase=ready]'));
  await probe.rest(300);
  const from = performance.now();
  probe.key('ArrowLeft');
  const move = performance.now() - from;
  while (localStorage['tessel.unfiled']) await probe.rest(0);
  return [move, performance.now() - from];
}"""
_RECOUNT = """async () => {
  const opening = indexedDB.open('tessel');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.transaction('head', 'readwrite').objectStore('head').delete('checkpoint');
  opening.result.close();
  const line = document.querySelector('.reading'), lines = new Set();
  for (const way of ['[data-command=close-menu]', 'header .menu', '.door[value=records]']) {
    document.querySelector(way).click();
  }
  const ms = await probe.until(() => lines.add(line.textContent).size > 1 && !line.textContent);
  probe.steps = lines.size - 1;
  return ms;
}"""
_WASM_BYTES = "async () => (await probe.python())._module.HEAP8.length"


def _export_file(count):
    """Each solve has a log of a run for every two moves, a third of a second to two apart."""
    chance = Random(3)
    runs = [way + length for way in "UDLR" for length in ("", "", "2", "3")]
    entries = [entry(chance.choice(runs), chance.randint(300, 2000)) for _ in range(1000)]
    solves = [
        solve._replace(log="".join(chance.choices(entries, k=solve.moves // 2)))
        for solve in many_solves(count)
    ]
    records = summarised(solves).records._replace(
        days=dict.fromkeys(range(_TODAY - _DAILIES, _TODAY), 0)
    )
    return export_of(solves, records)


def _open_records(page):
    return page.evaluate(_OPEN_RECORDS)


def _import(page, path):
    page.evaluate(_AWAIT_STATUS, "Imported|Nothing")
    page.set_input_files(".import-file", path)
    return _outcome(page, "Imported")


def _export(page):
    page.evaluate(_AWAIT_STATUS, "Exported|Nothing")
    page.evaluate("document.querySelector('.export').click()")
    return _outcome(page, "Exported")


def _outcome(page, expected):
    ms, status = page.evaluate("probe.done"), page.text_content(".status p")
    assert status.startswith(expected), status
    return ms


def _measure(label, page, act, within_ms=None):
    watch_tasks(page)
    ms = act(page)
    longest = longest_task(page)
    target = [f"≤ {within_ms / 1e3:g} s", ms <= within_ms] if within_ms else []
    report(label, f"{ms / 1e3:.2f} s", *target)
    report("  its longest task", f"{longest} ms" if longest else "under 50 ms")


def _report_memory(page):
    """WebAssembly's memory never shrinks, so this is its peak since the page was loaded."""
    report("  Python's memory afterwards", f"{page.evaluate(_WASM_BYTES) / 1e6:.0f} MB")


def _compare_play(full, empty, rounds):
    starts, moves = {full: [], empty: []}, {full: [], empty: []}
    for page in (full, empty) * rounds * 2:
        starts[page].append(started(page))
        page.evaluate("probe.key('Escape')")
        moves[page] += move_costs(page, 100)
        page.evaluate("probe.key(' ')")
        page.wait_for_timeout(500)
    value = f"{median(starts[full]):.0f} ms against {median(starts[empty]):.0f} ms"
    report("Reload with those solves against none", value)
    value = f"{median(moves[full]):.2f} ms against {median(moves[empty]):.2f} ms"
    report("A move with those solves against none", value)


def _compare_filing(full, empty, rounds):
    times = {full: [], empty: []}
    for page in times:
        page.route("**/tables*", lambda _: None)
    for page in (full, empty) * rounds * 2:
        times[page].append(page.evaluate(_FILE))
    for at, label in enumerate(("The winning move", "Filing its solve")):
        ours, theirs = (median(one[at] for one in times[page]) for page in times)
        report(f"{label} with those solves against none", f"{ours:.0f} ms against {theirs:.0f} ms")


def _compare_unfinished(rig, rounds):
    """Each has the 112 moves of an ordinary game."""
    chance, storage = Random(5), {}
    for _ in range(MOST_GAMES):
        game = new_game(random_deal(4, Kind.FULL, chance.random), chance.random)
        while game.moves < 112:
            game = moved(game, Run(chance.choice("UDLR")))
        storage |= holding_game(game)
    with rig.tab() as (many, _), rig.tab() as (one, _):
        starts = {many: [], one: []}
        for page, stored in ((many, storage), (one, holding_game(game))):
            started(page, rig.tessel)
            restart_with(page, stored)
        for page in (many, one) * rounds * 2:
            starts[page].append(started(page))
            page.wait_for_timeout(1000)
    value = f"{median(starts[many]):.0f} ms against {median(starts[one]):.0f} ms"
    report(f"Reload with {MOST_GAMES} unfinished games against one", value)


def run(rig, rounds, count):
    with TemporaryDirectory() as scratch, rig.tab() as (full, _), rig.tab() as (empty, _):
        path = Path(scratch, "records.json")
        size = path.write_bytes(_export_file(count)) / 1e6
        for page in (full, empty):
            started(page, rig.tessel)
            _open_records(page)
        _measure(f"Importing {count:,} solves ({size:.0f} MB)", full, lambda _: _import(full, path))
        _report_memory(full)
        _compare_play(full, empty, rounds)
        _measure("Opening Records after a reload", full, _open_records, 500)
        _measure("Deleting the oldest solve listed", full, lambda _: full.evaluate(_DELETE), 1000)
        _measure("Exporting", full, _export)
        _report_memory(full)
        _measure("Counting every solve again", full, lambda _: full.evaluate(_RECOUNT))
        report("  steps of progress shown", str(full.evaluate("probe.steps")))
        started(full)
        _compare_filing(full, empty, rounds)
    _compare_unfinished(rig, rounds)
