"""Runs the core's tests inside Pyodide. test_cut.py sends it there, with all that it needs.

The tests' own tools import five modules that the cut runtime lacks. They get stand-ins, which are
withdrawn before the game is imported.
"""

import json
import os
import sys
import zlib
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import sitecustomize
from _sha2 import sha256, sha384
from pyodide.code import run_js

normalize = run_js("(form, text) => text.normalize(form)")
os.chdir("/job/in")
sys.path[:0] = ["/job/in", "/job/in/tools"]
categories = json.loads(Path("categories.json").read_text())


stand_ins = {
    "decimal": {
        name: type(name, (Exception,), {"from_float": float})
        for name in ("Context", "Decimal", "FloatOperation", "InvalidOperation", "localcontext")
    },
    "hashlib": {"sha1": sha256, "sha256": sha256, "sha384": sha384},
    "unicodedata": {
        "category": lambda letter: categories[ord(letter)],
        "east_asian_width": lambda _: "N",
        "normalize": normalize,
        "unidata_version": "host",
    },
    "urllib.request": {"Request": None, "urlopen": None},
    "zoneinfo": {"ZoneInfo": type("ZoneInfo", (), {})},
}
sys.modules |= {name: SimpleNamespace(**contents) for name, contents in stand_ins.items()}
*_, pytest = map(__import__, ("statistics", "hypothesis.strategies", "pytest"))
for name in stand_ins:
    del sys.modules[name]

for bundle in Path("bundles").iterdir():
    data = bundle.read_bytes()
    sitecustomize.install(zlib.decompress(data) if bundle.suffix == ".zlib" else data, "/job/in/")

with Path("/job/out/report").open("w") as report, redirect_stdout(report), redirect_stderr(report):
    options = "-q --tb=short --assert=plain --capture=no -p no:faulthandler -p no:debugging"
    # These repeat the others' calls thousands of times, which shows nothing more of the runtime.
    repeats = "uniformly_random or quick_taps_give or from_every_placing or share_out_the_whole"
    pytest.main(["tests/core", *options.split(), "-k", f"not ({repeats})"])
