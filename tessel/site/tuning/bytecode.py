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
from tessel.site.tuning import cut, under_node
from tessel.site.tuning.sitecustomize import EMPTY

_HERE = Path(__file__).parent

# Goes before main.py, since PyScript has by then fetched the game's bundle.
INSTALL_THE_GAME = b"""import pathlib, sitecustomize
sitecustomize.install(pathlib.Path("start.marshal").read_bytes())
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
    imports = {
        "game": sources.standard_imports([sources.read("main.py"), *game]),
        "pyscript": sources.standard_imports(inputs.values()),
    }
    inputs["imports.json"] = json.dumps(imports).encode()

    def tune(folder: Path) -> None:
        runtime.report_step("Compiling Python’s library (once)…")
        with TemporaryDirectory() as scratch:
            stdlib = Path(scratch, "trimmed.zip")
            _write_trimmed_library(installed / "pyodide/python_stdlib.zip", stdlib)
            runtime.write_files(folder, _compile("library", inputs, cut.pyodide(), stdlib))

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
    # The stock Pyodide makes the same bytecode, and knows the names of characters.
    return _compile("bundles", inputs, runtime.packages() / "pyodide", stdlib)


def _write_trimmed_library(stock: Path, trimmed: Path) -> None:
    """Still source, but it starts as the tuned library will, and so imports the same modules."""
    changes = sources.read_tree(_HERE / "stand_ins")
    changes |= {f"{name.replace('.', '/')}.py": b"__all__ = ()" for name in EMPTY}
    changes["sitecustomize.py"] = (_HERE / "sitecustomize.py").read_bytes()
    changes["modules.marshal"] = marshal.dumps({})
    with ZipFile(stock) as original, ZipFile(trimmed, "w") as archive:
        files = {name: original.read(name) for name in original.namelist()}
        for name, data in (files | changes).items():
            archive.writestr(name, data)


def _compile(job: str, inputs: Files, pyodide: Path, stdlib: Path) -> Files:
    compiler = (_HERE / "in_pyodide.py").read_text(encoding="utf-8")
    return under_node.run(f"{compiler}\nmake_{job}()\n", inputs, pyodide, stdlib)
