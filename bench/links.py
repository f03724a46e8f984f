"""First visits over a phone's links, interleaved with those to an earlier release."""

import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.rig import built_from, report, slow_down, started
from tests.servers import http_server
from tests.support import ROOT

# Megabits a second, how many times slower the processor is, and the target.
_LINKS = [(9, 1, 0.75), (9, 4, 1), (30, 1, 1), (30, 4, 1)]


def _first_visit(rig, url, megabits, cpu):
    with rig.tab() as (page, cdp):
        slow_down(cdp, megabits, cpu)
        return started(page, url)


def run(rig, rounds, commit):
    with TemporaryDirectory() as scratch:
        for command in (["clone", ROOT, "."], ["checkout", commit]):
            subprocess.run(["git", *command, "--quiet"], cwd=scratch, check=True)
        with http_server(rig.site) as now, http_server(built_from(Path(scratch))) as then:
            for megabits, cpu, target in _LINKS:
                visits = [
                    [_first_visit(rig, url, megabits, cpu) for url in (now, then)]
                    for _ in range(rounds)
                ]
                mine, theirs = (median(times) for times in zip(*visits, strict=True))
                value = f"{mine / theirs:.2f}× ({mine:.0f} ms; {commit} {theirs:.0f} ms)"
                measure = f"First visit, {megabits} Mbit/s, {cpu}× CPU"
                report(measure, value, f"≤ {target:.2f}×", mine / theirs <= target)
