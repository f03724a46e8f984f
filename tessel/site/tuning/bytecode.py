"""Compiles the library and the game ahead of time, by running `in_pyodide.py` under Node.

Pyodide's library comes as source, which it compiles again at every start. Remove this when its npm
package holds bytecode.
"""

import json
import marshal
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tessel.site import runtime, sources
from tessel.site.sources import Files
from tessel.site.tuning.sitecustomize import EMPTY

_HERE = Path(__file__).parent
_ADDED_TO_THE_LIBRARY = ("sitecustomize.py", "named_tuples.py")

# Goes before main.py, once PyScript has fetched the file.
INSTALL_THE_GAME = b"""import pathlib, sitecustomize
sitecustomize.install(pathlib.Path("start.marshal").read_bytes())
"""

# Column numbers serve only to underline source in a traceback, and the site holds no source.
_RUN_IN_PYODIDE = """
const [pyodideURL, stdLibURL, work] = process.argv.slice(1);
const { loadPyodide } = await import(pyodideURL);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/job", work);
  pyodide.runPython(pyodide.FS.readFile("/job/job.py", { encoding: "utf8" }));
} catch (error) {
  // Left uncaught, it would be lost behind the line that threw, which is all of a minified file.
  console.error(error.message ?? error);
  process.exitCode = 1;
}
"""


def library() -> Path:
    """A folder with two standard libraries, in which the modules that the game uses are bytecode.

    `cut.zip` holds only those. `whole.zip` also holds the whole library as source.
    """
    installed = runtime.packages()
    game = [
        source
        for bundle in sources.bundles().values()
        for name, source in bundle.items()
        if name.endswith(".py")
    ]
    inputs = sources.read_tree(installed / "@pyscript/core/src/stdlib/pyscript", "pyscript/")
    imports = sources.standard_imports([*game, *inputs.values()])
    inputs["imports.json"] = json.dumps(imports).encode()

    def tune(folder: Path) -> None:
        runtime.report_step("Compiling Python’s library (once)…")
        with TemporaryDirectory() as scratch:
            stdlib = Path(scratch, "trimmed.zip")
            _write_trimmed_library(installed / "pyodide/python_stdlib.zip", stdlib)
            runtime.write_files(folder, _compile("library", inputs, stdlib))

    recipe = inputs | sources.read_tree(_HERE) | {"pins": installed.parent.name.encode()}
    return runtime.cached(f"library-{sources.digest(recipe)}", tune)


def compiled_bundles(bundles: dict[str, Files]) -> Files:
    """`start.marshal` and each other `NAME.zlib`, compiled by the Python that will run them."""
    stdlib = library() / "whole.zip"
    runtime.report_step("Compiling the game…")
    inputs = {name: data for files in bundles.values() for name, data in files.items()}
    inputs["bundles.json"] = json.dumps(
        {name: [*files] for name, files in bundles.items()}
    ).encode()
    return _compile("bundles", inputs, stdlib)


def run_in_pyodide(program: str, inputs: Files, stdlib: Path) -> Files:
    """Run a program that reads its inputs from /job/in, and give what it writes to /job/out."""
    pyodide = (runtime.packages() / "pyodide/pyodide.mjs").as_uri()
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        runtime.write_files(work / "in", inputs)
        (work / "out").mkdir()
        (work / "job.py").write_bytes(program.encode())
        runtime.run(
            "node", "--input-type=module", "-e", _RUN_IN_PYODIDE, pyodide, str(stdlib), scratch
        )
        return {path.name: path.read_bytes() for path in sorted((work / "out").iterdir())}


def _write_trimmed_library(stock: Path, trimmed: Path) -> None:
    """Still source, but it starts as the tuned library will, and so imports the same modules."""
    changes = sources.read_tree(_HERE / "stand_ins")
    changes |= {f"{name.replace('.', '/')}.py": b"__all__ = ()" for name in EMPTY}
    changes |= {name: (_HERE / name).read_bytes() for name in _ADDED_TO_THE_LIBRARY}
    changes["modules.marshal"] = marshal.dumps({})
    with ZipFile(stock) as original, ZipFile(trimmed, "w") as archive:
        files = {name: original.read(name) for name in original.namelist()}
        for name, data in (files | changes).items():
            archive.writestr(name, data)


def _compile(job: str, inputs: Files, stdlib: Path) -> Files:
    compiler = (_HERE / "in_pyodide.py").read_text(encoding="utf-8")
    return run_in_pyodide(f"{compiler}\nmake_{job}()\n", inputs, stdlib)
