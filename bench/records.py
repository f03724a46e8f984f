"""Start-up and moves with 10,000 solves stored, interleaved with none."""

from statistics import median
from time import perf_counter

from bench.moves import move_costs
from bench.rig import report, started
from tessel.core.formats.export_file import EXPORT, Export
from tessel.core.records.bests import Records
from tests.browser.player import Player
from tests.support import many_solves

SOLVES = 10_000
DAILIES = 1000


def _open_records(player):
    began = perf_counter()
    player.open_more()
    player.page.wait_for_selector(".records[aria-busy=false]")
    return perf_counter() - began


def run(rig, rounds):
    records = Records(days=dict.fromkeys(range(20812 - DAILIES, 20812), 0))
    export = EXPORT.write(Export(records, many_solves(SOLVES))).encode()
    with rig.tab() as (full, _), rig.tab() as (empty, _):
        for page in (full, empty):
            started(page, rig.tessel)
            _open_records(Player(page))
        began = perf_counter()
        Player(full).import_records(export, f"Imported {SOLVES}")
        report("Importing 10,000 solves", f"{perf_counter() - began:.1f} s")

        starts, moves = {full: [], empty: []}, {full: [], empty: []}
        for page in (full, empty) * rounds * 2:
            starts[page].append(started(page))
            page.evaluate("probe.key('Escape')")
            moves[page] += move_costs(page, 100)
            page.evaluate("probe.key(' ')")
            page.wait_for_timeout(500)
        value = f"{median(starts[full]):.0f} ms against {median(starts[empty]):.0f} ms"
        report("Reload with 10,000 solves against none", value)
        value = f"{median(moves[full]):.2f} ms against {median(moves[empty]):.2f} ms"
        report("A move with 10,000 solves against none", value)
        report("Opening Records with 10,000 solves", f"{_open_records(Player(full)):.1f} s")
