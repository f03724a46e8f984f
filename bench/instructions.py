"""Counts the instructions of a site's start, under Node and Valgrind.

Unlike a time, the count is the same on a busy machine. It covers Pyodide's start and the import of
the game's rules, but not PyScript or the page.
"""

import json
import lzma
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tessel.site import runtime

_START = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const env = { PYTHONHASHSEED: "0" };
const python = await loadPyodide({ env, lockFileContents: JSON.parse(process.argv[2]) });
python.FS.writeFile("start.marshal", readFileSync("start.marshal"));
python.runPython(`
import sitecustomize
for path in sitecustomize.install(open("start.marshal", "rb").read()):
    if path.startswith("tessel/core/"):
        __import__(sitecustomize.module_name(path))
`);
"""
_VALGRIND = "valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null"
_NODE = "node --predictable --no-wasm-tier-up --no-wasm-dynamic-tiering start.mjs"


def of_the_start(site):
    files = {path.stem: lzma.decompress(path.read_bytes()) for path in site.glob("*/*.xz")}
    files["pyodide.asm.mjs"] = files.pop("pyodide.asm.js")
    files["pyodide.mjs"] = next(site.glob("*/pyodide.js")).read_bytes()
    files["start.mjs"] = _START.encode()
    info = json.loads((runtime.packages() / "pyodide/pyodide-lock.json").read_bytes())["info"]
    command = [*_VALGRIND.split(), *_NODE.split(), json.dumps({"info": info, "packages": {}})]
    with TemporaryDirectory() as scratch:
        runtime.write_files(Path(scratch), files)
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=True)
    return int(re.search(r"refs: +([\d,]+)", done.stderr)[1].replace(",", ""))
