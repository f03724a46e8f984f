"""Runs inside Pyodide, under Node, because bytecode suits only the Python that compiled it.

Reads /job/in and writes /job/out, which are folders of the host mounted into Pyodide.
"""

import json
import marshal
import sys
import zlib
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

INPUT, OUTPUT = Path("/job/in"), Path("/job/out")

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


def bundled(files: dict[str, bytes]) -> bytes:
    """As `sitecustomize.install` reads them."""
    return marshal.dumps(
        {
            name: bytecode(name, data) if name.endswith(".py") else data
            for name, data in files.items()
        }
    )


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return dict(
        (f"{name}c", _UNCHECKED + bytecode(name, data)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
    )


def write_zip(name: str, files: dict[str, bytes]) -> None:
    # At the top, it would be counted among the modules that the game uses.
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

    with ZipFile(OUTPUT / name, "w") as archive:
        for path in files:
            method = ZIP_DEFLATED if path.endswith(".py") else ZIP_STORED
            archive.writestr(ZipInfo(path), files[path], method, compresslevel=9)


def read_tree(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = [path for path in folder.glob(pattern) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def make_library() -> None:
    imports = json.loads((INPUT / "imports.json").read_text())
    for module in imports["game"] + LATE_IMPORTS:
        import_module(module)
    for module in imports["pyscript"]:
        # PyScript also names modules that only MicroPython has.
        with suppress(ModuleNotFoundError):
            import_module(module)
    # A frozen module is inside the interpreter already, and its origin says so.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with import_module("zipfile").ZipFile(stock) as archive:
        whole = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    used = {spec.origin.removeprefix(f"{stock}/") for spec in specs if spec and spec.origin}
    needed = {name: whole[name] for name in used & set(whole)} | read_tree(INPUT, "**/*.py")
    # These are imported before, or as, the importer that serves all the others.
    first = {name: needed.pop(name) for name in list(needed) if name.startswith(BEFORE_THE_TABLE)}
    cut = compiled(first) | {"modules.marshal": bundled(dict(sorted(needed.items())))}
    write_zip("cut.zip", dict(sorted(cut.items())))
    write_zip("whole.zip", dict(sorted((whole | cut).items())))


def make_bundles() -> None:
    # The page imports a bundle's modules in the order that they have here.
    for bundle, names in json.loads((INPUT / "bundles.json").read_text()).items():
        data = bundled({name: (INPUT / name).read_bytes() for name in names})
        if bundle == "start":  # The browser unpacks this one, and sooner than Python would.
            (OUTPUT / "start.marshal").write_bytes(data)
        else:
            (OUTPUT / f"{bundle}.zlib").write_bytes(zlib.compress(data, 9))
