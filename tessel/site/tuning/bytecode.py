"""Compiles the library and the game ahead of time, by running `in_pyodide.py` under Node.

Pyodide's library comes as source, which it compiles again at every start. Remove this when its npm
package holds bytecode.
"""

import ast
import json
import marshal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tessel.site import runtime, sources
from tessel.site.sources import Files
from tessel.site.tuning import cut, under_node
from tessel.site.tuning.sitecustomize import EMPTY

_HERE = Path(__file__).parent

# A built site has only this much of PyScript's package, whose own `__init__` imports nearly all.
_PYSCRIPT_MODULES = ("pyscript/context.py", "pyscript/ffi.py", "pyscript/util.py")
_PYSCRIPT_INIT = b"from pyscript.context import config, document, window"


def library() -> Path:
    """A folder with two standard libraries, in which the modules that the game uses are bytecode.

    `cut.zip` holds only those of the start, and `groups.marshal` what each on-demand group adds.
    `whole.zip` holds them all, with all of PyScript's, and the whole library as source.
    """
    installed = runtime.packages()
    pyscript = sources.read_tree(installed / "@pyscript/core/src/stdlib/pyscript", "pyscript/")
    shipped = {name: pyscript[name] for name in _PYSCRIPT_MODULES}
    shipped["pyscript/__init__.py"] = _PYSCRIPT_INIT
    groups = sources.bundles()
    start = groups.pop("start") | shipped | {"main.py": sources.read("main.py")}
    imports = {
        "start": standard_imports(start),
        "groups": {name: standard_imports(files) for name, files in groups.items()},
        "pyscript": standard_imports(pyscript),
    }
    inputs = {f"whole/{name}": source for name, source in pyscript.items()}
    inputs |= {f"cut/{name}": source for name, source in shipped.items()}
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
    folder = library()
    runtime.report_step("Compiling the game…")
    inputs = {name: data for files in bundles.values() for name, data in files.items()}
    inputs["bundles.json"] = json.dumps(
        {name: [*files] for name, files in bundles.items()}
    ).encode()
    inputs["groups.marshal"] = (folder / "groups.marshal").read_bytes()
    # The stock Pyodide makes the same bytecode, and knows the names of characters.
    return _compile("bundles", inputs, runtime.packages() / "pyodide", folder / "whole.zip")


def standard_imports(files: Files) -> list[str]:
    """Every standard library module that these files import, wherever they do it."""
    names: set[str] = set()
    for source in (data for name, data in files.items() if name.endswith(".py")):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(name for name in names if name.split(".")[0] in sys.stdlib_module_names)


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
