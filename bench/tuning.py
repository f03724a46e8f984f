"""What each tuning step saves: the site is built without it, and measured again."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from bench import instructions
from bench.rig import built_from, report, started
from bench.startup import megabytes_from_a_plain_server
from tests.servers import http_server
from tests.support import ROOT

_TUNING = "tessel/site/tuning"
_COMPILER, _FIRST = f"{_TUNING}/in_pyodide.py", f"{_TUNING}/sitecustomize.py"
_TUNED = f"{_TUNING}/__init__.py"
_ASSEMBLE, _WORKER = "tessel/site/assemble.py", "boot/service-worker.js"
_UNPACK = 'new self["xz-decompress"].XzReadableStream(new ReadableStream({ start }))'
_GUNZIP = 'new ReadableStream({ start }).pipeThrough(new DecompressionStream("gzip"))'
_AS_SOURCE = "marshal.dumps(ast.unparse(ast.parse(data)))"

BYTES, INSTRUCTIONS, RELOAD = "bytes", "instructions", "reload"
# For each step, what it is meant to save, and the edits that take it out. An edit is a file, its
# text, and what replaces that.
STEPS = {
    "The cut": (BYTES, [(f"{_TUNING}/cut/__init__.py", " | without(removed.MODULES, whole)", "")]),
    "xz, not gzip": (
        BYTES,
        [
            (_ASSEMBLE, "return lzma.compress(data,", "return __import__('gzip').compress(data) #"),
            (_ASSEMBLE, 'f"xz-', 'f"gzip-'),
            ("boot/unpacker.js", _UNPACK, _GUNZIP),
        ],
    ),
    "Only the library that is imported": (BYTES, [(_TUNED, '"cut.zip"', '"whole.zip"')]),
    "No docstrings": (BYTES, [(_COMPILER, "else 2", "else 0")]),
    "Stand-ins": (
        BYTES,
        [
            (f"{_TUNING}/bytecode.py", 'sources.read_tree(_HERE / "stand_ins")', "{}"),
            (f"{_TUNING}/bytecode.py", "in EMPTY}", "in ()}"),
            (_FIRST, "name in ABSENT", "False"),
        ],
    ),
    "No list of packages": (BYTES, [(_TUNED, '{"info": lock["info"], "packages": {}}', "lock")]),
    "Bytecode": (
        INSTRUCTIONS,
        [
            (_COMPILER, "import json", "import ast, json"),
            (_COMPILER, "bytecode(name, data) if name", f"{_AS_SOURCE} if name"),
        ],
    ),
    "One table of modules": (
        INSTRUCTIONS,
        [(_COMPILER, "name.startswith(BEFORE_THE_TABLE)", "'pyscript' not in name")],
    ),
    "The offline copy unpacked": (RELOAD, [(_WORKER, 'if (url.endsWith(".xz"))', "if (false)")]),
    "The runtime's scripts kept as scripts": (
        RELOAD,
        [
            ("boot/runtime.js", "navigator.serviceWorker?.controller", "false"),
            (_ASSEMBLE, ' if not name.endswith(".js")', ""),
        ],
    ),
    "Pyodide beside PyScript": (RELOAD, [("boot/start.js", "loadPyodide(), ", "")]),
    "Nothing, which shows the noise": (RELOAD, []),
}
_RELOADS_A_ROUND = 5
# The page's animation would otherwise take time from the next page's turn.
_REST = "document.getAnimations().forEach((one) => one.cancel()), probe.rest(100)"


def _built_without(edits, folder):
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "tests"))
    for name, old, new in edits:
        text = (folder / name).read_text("utf-8")
        assert text.count(old) == 1, f"{name} has changed: bring STEPS up to date"
        (folder / name).write_text(text.replace(old, new), "utf-8")
    return built_from(folder)


def _bytes(rig, sites, _):
    for site in sites:
        yield megabytes_from_a_plain_server(rig, site) * 1000, "KB"


def _instructions(_, sites, __):
    for site in sites:
        yield instructions.of_the_start(site) / 1e6, "million instructions"


def _reloads(rig, sites, rounds):
    with ExitStack() as stack:
        times = {}
        for site in sites:
            page, _ = stack.enter_context(rig.tab())
            started(page, stack.enter_context(http_server(site)))
            page.wait_for_function("navigator.serviceWorker.controller")
            times[page] = []
        for turn in range(rounds * _RELOADS_A_ROUND):
            for page in Random(turn).sample(list(times), len(times)):
                times[page].append(started(page))
                page.evaluate(_REST)
    for own in times.values():
        # The fastest third, since whatever else the machine does can only add time.
        yield fmean(sorted(own)[: len(own) // 3]), "ms of a reload"


def run(rig, rounds):
    for saves, measure in {BYTES: _bytes, INSTRUCTIONS: _instructions, RELOAD: _reloads}.items():
        steps = {step: edits for step, (aim, edits) in STEPS.items() if aim == saves}
        with TemporaryDirectory() as scratch:
            sites = [_built_without(edits, Path(scratch, step)) for step, edits in steps.items()]
            (with_all, unit), *others = measure(rig, [rig.site, *sites], rounds)
        for step, (without, _) in zip(steps, others, strict=True):
            report(
                f"Saved by: {step}",
                f"{without - with_all:.0f} {unit}, {1 - with_all / without:.1%}",
            )
