"""Runs inside Pyodide, under Node, because bytecode suits only the Python that compiled it.

Reads /job/in and writes /job/out, which are folders of the host mounted into Pyodide.
"""

import json
import marshal
import sys
import zlib
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

INPUT, OUTPUT = Path("/job/in"), Path("/job/out")
STOCK = next(f"{path}/" for path in sys.path if path.endswith(".zip"))

# What the standard library imports late, where no scan of the game would see it.
_CODECS = ["ascii", "latin_1", "utf_8_sig"]
_CODECS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
LATE_IMPORTS = [f"encodings.{codec}" for codec in _CODECS]

BEFORE_THE_TABLE = ("encodings/", "sitecustomize.py")

# Pyodide builds its JavaScript types from these docstrings as it starts.
KEEPS_DOCSTRINGS = "_pyodide/"

# A header that says "never compare me with my source".
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def bytecode(name: str, source: bytes) -> bytes:
    level = 1 if name.startswith(KEEPS_DOCSTRINGS) else 2
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))


def table(files: dict[str, bytes]) -> dict[str, bytes]:
    """What `sitecustomize.install` reads, once it is marshalled."""
    return {
        name: bytecode(name, data) if name.endswith(".py") else data for name, data in files.items()
    }


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return dict(
        (f"{name}c", _UNCHECKED + bytecode(name, data)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
    )


def write_zip(name: str, files: dict[str, bytes]) -> None:
    # At the top, it would be counted among the modules that the game uses.
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

    with ZipFile(OUTPUT / name, "w") as archive:
        for path in sorted(files):
            method = ZIP_DEFLATED if path.endswith(".py") else ZIP_STORED
            archive.writestr(ZipInfo(path), files[path], method, compresslevel=9)


def read_tree(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")}


def files_of(modules: list[object]) -> list[str]:
    """Their paths in the library. A frozen or built-in module has none."""
    origins = [getattr(getattr(module, "__spec__", None), "origin", None) for module in modules]
    return [path.removeprefix(STOCK) for path in origins if path and path.startswith(STOCK)]


def added_by(imports: list[str]) -> list[str]:
    """The files that these would add to the start's, each after those that it imports."""
    before = set(sys.modules)
    for name in imports:
        import_module(name)
    return files_of([sys.modules.pop(name) for name in list(sys.modules) if name not in before])


def make_library() -> None:
    imports = json.loads((INPUT / "imports.json").read_text())
    for name in imports["start"] + LATE_IMPORTS:
        import_module(name)
    start = sorted(files_of(list(sys.modules.values())))
    groups = {group: added_by(names) for group, names in imports["groups"].items()}
    rest = sorted({*added_by(imports["pyscript"])}.union(*groups.values()))
    with import_module("zipfile").ZipFile(STOCK.rstrip("/")) as archive:
        source = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}

    def sources(paths: list[str]) -> dict[str, bytes]:
        return {path: source[path] for path in paths}

    def library(paths: list[str], pyscript: Path) -> dict[str, bytes]:
        files = sources(paths) | read_tree(pyscript)
        # These are imported before, or as, the importer that serves all the others.
        first = {name: files.pop(name) for name in paths if name.startswith(BEFORE_THE_TABLE)}
        modules = marshal.dumps(table(dict(sorted(files.items()))))
        return compiled(first) | {"modules.marshal": modules}

    write_zip("cut.zip", library(start, INPUT / "cut"))
    write_zip("whole.zip", source | library(start + rest, INPUT / "whole"))
    tables = {group: table(sources(paths)) for group, paths in groups.items()}
    (OUTPUT / "groups.marshal").write_bytes(marshal.dumps(tables))


def make_bundles() -> None:
    from_library = marshal.loads((INPUT / "groups.marshal").read_bytes())
    # The page imports a bundle's modules in the order that they have here.
    for bundle, names in json.loads((INPUT / "bundles.json").read_text()).items():
        own = table({name: (INPUT / name).read_bytes() for name in names})
        data = marshal.dumps(from_library.get(bundle, {}) | own)
        if bundle == "start":  # The browser unpacks this one, and sooner than Python would.
            (OUTPUT / "start.marshal").write_bytes(data)
        else:
            (OUTPUT / f"{bundle}.zlib").write_bytes(zlib.compress(data, 9))
