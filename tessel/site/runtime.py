"""Fetches the pinned runtime with npm, and tunes its library. Both happen once, into a cache."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tessel.site import sources
from tessel.site.sources import Files, SiteError

_COMPILER = Path(__file__).with_name("in_pyodide.py")
_RUN_IN_PYODIDE = """
const [pyodideURL, stdLibURL, work] = process.argv.slice(1);
const { loadPyodide } = await import(pyodideURL);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/job", work);
pyodide.runPython(pyodide.FS.readFile("/job/job.py", { encoding: "utf8" }));
"""


def cache_folder() -> Path:
    return Path(os.environ.get("TESSEL_CACHE") or user_cache_path("tessel")).absolute()


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def packages() -> Path:
    """The `node_modules` folder that holds PyScript, Pyodide and the font."""
    pins = {name: sources.read(name) for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        say("Fetching PyScript, Pyodide and Space Mono with npm (once)…")
        write_files(folder, pins)
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return _cached(f"packages-{sources.digest(pins)}", install) / "node_modules"


def library() -> Path:
    """A folder with two standard libraries, in which the modules that the game uses are bytecode.

    `cut.zip` holds only those. `whole.zip` also holds the whole library as source.
    """
    installed = packages()
    game = [
        source
        for bundle in sources.bundles().values()
        for name, source in bundle.items()
        if name.endswith(".py")
    ]
    pyscript = installed / "@pyscript/core/src/stdlib/pyscript"
    inputs = {f"pyscript/{path.name}": path.read_bytes() for path in pyscript.glob("*.py")}
    imports = sources.standard_imports([*game, *inputs.values()])
    inputs["sitecustomize.py"] = _COMPILER.with_name("sitecustomize.py").read_bytes()
    inputs["imports.json"] = json.dumps(imports).encode()

    def tune(folder: Path) -> None:
        say("Compiling Python’s library (once)…")
        write_files(folder, _in_pyodide("library", inputs, installed / "pyodide/python_stdlib.zip"))

    recipe = {**inputs, "compiler": _COMPILER.read_bytes(), "pins": installed.parent.name.encode()}
    return _cached(f"library-{sources.digest(recipe)}", tune)


def zipped_bytecode(bundles: dict[str, Files]) -> Files:
    """Each bundle as `NAME.zip`, its Python compiled by the interpreter that will run it."""
    stdlib = library() / "whole.zip"
    say("Compiling the game…")
    inputs = {
        f"{bundle}/{name}": data
        for bundle, files in bundles.items()
        for name, data in files.items()
    }
    return _in_pyodide("bundles", inputs, stdlib)


def write_files(folder: Path, files: Files) -> None:
    """Write in order, each file whole or not at all."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(data)
        partial.replace(path)


def _in_pyodide(job: str, inputs: Files, stdlib: Path) -> Files:
    pyodide = (packages() / "pyodide/pyodide.mjs").as_uri()
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_files(work / "in", inputs)
        (work / "out").mkdir()
        (work / "job.py").write_bytes(_COMPILER.read_bytes() + f"\nmake_{job}()\n".encode())
        _run("node", "--input-type=module", "-e", _RUN_IN_PYODIDE, pyodide, str(stdlib), scratch)
        return {path.name: path.read_bytes() for path in sorted((work / "out").iterdir())}


def _cached(name: str, make: Callable[[Path], None]) -> Path:
    """Made under another name and then renamed, so that a folder in the cache is always whole."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
            made = Path(scratch) / name
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build got there first.
                    raise
    return folder


def _run(program: str, *arguments: str, cwd: Path | None = None) -> None:
    path = shutil.which(program)
    if path is None:
        raise SiteError(f"{program} is missing. Install Node.js 20 or later, which brings npm.")
    done = subprocess.run(
        [path, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        # Node quotes the line that threw, which for Pyodide is all of a minified file.
        lines = [line for line in done.stderr.splitlines() if len(line) < 300]
        say("\n".join(lines[-25:]))
        raise SiteError(f"{program} failed with status {done.returncode}; its output is above.")


def tune_checkout() -> None:
    """Give the source tree the faster library. `npm ci` clears it, so it never outlives a pin."""
    write_files(
        sources.PAGE / "node_modules", {".tessel/whole.zip": (library() / "whole.zip").read_bytes()}
    )


if __name__ == "__main__":
    try:
        tune_checkout()
    except SiteError as error:
        sys.exit(str(error))
