"""What each tuning step saves: the site is built without it, and visited in turn with the rest."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.rig import built_from, report, slow_down, started
from bench.startup import VISIT
from tests.servers import http_server
from tests.support import ROOT

_TUNING = "tessel/site/tuning"
_COMPILER, _FIRST = f"{_TUNING}/in_pyodide.py", f"{_TUNING}/sitecustomize.py"
_ASSEMBLE, _WORKER = "tessel/site/assemble.py", "boot/service-worker.js"
_UNPACK = 'new self["xz-decompress"].XzReadableStream(packed)'
_GUNZIP = 'packed.pipeThrough(new DecompressionStream("gzip"))'

# For each step, the edits that take it out: a file, its text, and what replaces that.
STEPS = {
    "Nothing, which shows the noise": [],
    "The cut": [(f"{_TUNING}/cut/__init__.py", " | without(removed.MODULES, whole)", "")],
    "xz, not gzip": [
        (_ASSEMBLE, "return lzma.compress(data,", "return __import__('gzip').compress(data) #"),
        (_ASSEMBLE, 'f"xz-', 'f"gzip-'),
        ("boot/downloads.js", _UNPACK, _GUNZIP),
        (_WORKER, _UNPACK, _GUNZIP),
    ],
    "Bytecode": [(_COMPILER, "name: bytecode(name, data) if", "name: marshal.dumps(data) if")],
    "No docstrings": [(_COMPILER, "else 2", "else 0")],
    "Only the library that is imported": [(_ASSEMBLE, '"cut.zip"', '"whole.zip"')],
    "Stand-ins": [
        (f"{_TUNING}/bytecode.py", 'sources.read_tree(_HERE / "stand_ins")', "{}"),
        (f"{_TUNING}/bytecode.py", "in EMPTY}", "in ()}"),
        (_FIRST, "name in ABSENT", "False"),
    ],
    "One table of modules": [
        (_COMPILER, "name.startswith(BEFORE_THE_TABLE)", "'pyscript' not in name")
    ],
    "No collection during the start": [(_FIRST, "gc.disable()", "")],
    "Pyodide beside PyScript": [("boot/start.js", "loadPyodide(), ", "")],
    "No list of packages": [(_ASSEMBLE, '{"info": lock["info"], "packages": {}}', "lock")],
    "The offline copy unpacked": [(_WORKER, 'if (url.endsWith(".xz"))', "if (false)")],
    "Pyodide's script kept as a script": [
        ("boot/runtime.js", "navigator.serviceWorker?.controller", "false"),
        (_ASSEMBLE, ' if not name.endswith(".js")', ""),
    ],
    "named_tuples": [(_FIRST, '__import__("named_tuples")', "")],
    "WithoutTypes": [(_COMPILER, 'name.startswith("tessel/")', "False")],
    "DEFERRED": [(_FIRST, "module.__name__ in DEFERRED", "False")],
    "repeated-modules": [("boot/start.js", "reuseIdenticalModules(started);", "")],
}
_LATER_VISITS = 8  # For each round, since they differ by less than first visits do.


def _built_without(edits, folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "tests"))
    for name, old, new in edits:
        (folder / name).write_text((folder / name).read_text("utf-8").replace(old, new), "utf-8")
    return built_from(folder)


def _first_visit(rig, url):
    with rig.tab() as (page, cdp):
        slow_down(cdp, megabits=9, cpu=1)
        return started(page, url), page.evaluate(VISIT)["bytes"]


def _later_visit(context, url):
    with context.new_page() as page:
        took = started(page, url)
        page.wait_for_function("navigator.serviceWorker.controller")
        return took


def run(rig, rounds):
    with TemporaryDirectory() as scratch, ExitStack() as servers:
        sites = [
            _built_without(edits, Path(scratch, str(at))) for at, edits in enumerate(STEPS.values())
        ]
        urls = [servers.enter_context(http_server(site)) for site in (rig.site, *sites)]
        first = [[_first_visit(rig, url) for url in urls] for _ in range(rounds)]
        with rig.tab() as (page, _):
            # The first three fill the offline copy and the browser's cache of compiled code.
            turns = range(3 + rounds * _LATER_VISITS)
            later = [[_later_visit(page.context, url) for url in urls] for _ in turns][3:]

    def saving(times, at):
        return f"{1 - median(row[0] for row in times) / median(row[at] for row in times):.0%}"

    first_times = [[ms for ms, _ in row] for row in first]
    for at, step in enumerate(STEPS, 1):
        kilobytes = (first[0][at][1] - first[0][0][1]) / 1000
        value = f"{kilobytes:.0f} KB; first visit {saving(first_times, at)}"
        report(f"Saved by: {step}", f"{value}; later {saving(later, at)}")
