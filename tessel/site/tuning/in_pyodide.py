"""Runs inside Pyodide, under Node, because bytecode suits only the Python that compiled it.

Reads /job/in and writes /job/out, which are folders of the host mounted into Pyodide.
"""

import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

INPUT, OUTPUT = Path("/job/in"), Path("/job/out")

# What the standard library imports late, where no scan of the game would see it.
_CODECS = ["ascii", "cp437", "latin_1", "utf_8_sig"]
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


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return dict(
        (f"{name}c", _UNCHECKED + bytecode(name, data)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
    )


def write_zip(name: str, files: dict[str, bytes], *, deflate: bool = False) -> None:
    with ZipFile(OUTPUT / name, "w") as archive:
        for path in files:
            method = ZIP_DEFLATED if deflate or path.endswith(".py") else ZIP_STORED
            archive.writestr(ZipInfo(path), files[path], method, compresslevel=9)


def read_tree(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = [path for path in folder.glob(pattern) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def make_library() -> None:
    for module in json.loads((INPUT / "imports.json").read_text()) + LATE_IMPORTS:
        # PyScript also names modules that only MicroPython has.
        with suppress(ModuleNotFoundError):
            import_module(module)
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(stock) as archive:
        whole = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    # A frozen module is inside the interpreter already, and its origin says so.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    used = {spec.origin.removeprefix(f"{stock}/") for spec in specs if spec and spec.origin}
    needed = {name: whole[name] for name in used & set(whole)} | read_tree(INPUT, "**/*.py")
    # These are imported before, or as, the importer that serves all the others.
    first = {name: needed.pop(name) for name in list(needed) if name.startswith(BEFORE_THE_TABLE)}
    table = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (
            name,
            bytecode(name, source),
        )
        for name, source in sorted(needed.items())
    }
    cut = compiled(first) | {"modules.marshal": marshal.dumps(table)}
    write_zip("cut.zip", dict(sorted(cut.items())))
    write_zip("whole.zip", dict(sorted((whole | cut).items())))


def make_bundles() -> None:
    # The page imports a bundle's modules in the order of its archive.
    for bundle, names in json.loads((INPUT / "bundles.json").read_text()).items():
        files = compiled({name: (INPUT / name).read_bytes() for name in names})
        # The start's archives are packed whole, which is smaller, and leaves Python no inflating.
        write_zip(f"{bundle}.zip", files, deflate=bundle != "start")
