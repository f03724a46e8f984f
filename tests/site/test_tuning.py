"""What the tuning relies on, in the pinned Pyodide. If a new pin fails one, revisit that step."""

import json
import marshal
from zipfile import ZipFile

import pytest

from tessel.site import runtime, sources
from tessel.site.tuning import bytecode, cut, sitecustomize, under_node

STAND_INS = sources.read_tree(sources.PACKAGE / "site/tuning/stand_ins")
REPORT_MODULES = """
import json, sys
from pathlib import Path
Path("/job/out/modules.json").write_text(json.dumps(list(sys.modules)))
"""
IMPORT_THE_LIBRARYS_PART = """
import sitecustomize, zlib
from pathlib import Path
sitecustomize.install(zlib.decompress(Path("/job/in/group.zlib").read_bytes()))
for name in {}:
    __import__(name)
"""
BUNDLED_MODULE = b"""
from typing import NamedTuple
class Move(NamedTuple):
    tile: int
    length: int = 1
def fail(tile: int) -> int:
    raise ValueError(Move(tile))
"""
USE_THE_BUNDLE = """
import sitecustomize, traceback, zlib
from pathlib import Path
sitecustomize.install(zlib.decompress(Path("/job/in/late.zlib").read_bytes()))
from tessel import move
assert Path(move.__file__).with_name("data.txt").read_text() == "data"
try:
    move.fail(3)
except ValueError:
    Path("/job/out/error").write_text(traceback.format_exc())
"""


def run(program, inputs=(), stdlib=None):
    stdlib = stdlib or bytecode.library() / "cut.zip"
    return under_node.run(program, dict(inputs), cut.pyodide(), stdlib)


def modules_at_start(stdlib):
    return set(json.loads(run(REPORT_MODULES, {}, stdlib)["modules.json"]))


@pytest.fixture(scope="module")
def stock_library():
    return runtime.packages() / "pyodide/python_stdlib.zip"


def test_the_stock_library_is_still_source(stock_library):
    with ZipFile(stock_library) as archive:
        assert {"typing.py", *STAND_INS} <= set(archive.namelist())


def test_the_stock_start_still_imports_all_that_is_absent_or_replaced(stock_library):
    replaced = [name.removesuffix(".py").replace("/", ".") for name in STAND_INS]
    spared = {*sitecustomize.ABSENT, *sitecustomize.EMPTY, *replaced}
    assert spared - modules_at_start(stock_library) == set()


def test_the_tuned_start_imports_nothing_that_only_those_would_bring():
    spared = {*sitecustomize.ABSENT, "asyncio.selector_events", "dataclasses", "shutil", "zipfile"}
    assert spared & modules_at_start(bytecode.library() / "cut.zip") == set()


def test_a_group_brings_the_standard_modules_that_the_start_does_without(built_site):
    with ZipFile(bytecode.library() / "cut.zip") as archive:
        at_start = marshal.loads(archive.read("modules.marshal"))
    assert {"csv.py", "html/entities.py", "ipaddress.py", "pyscript/web.py"}.isdisjoint(at_start)
    groups = sources.bundles()
    for path in built_site.glob("app-*/*.zlib"):
        program = IMPORT_THE_LIBRARYS_PART.format(bytecode.standard_imports(groups[path.stem]))
        run(program, {"group.zlib": path.read_bytes()})


def test_a_bundle_imports_and_keeps_its_data_and_line_numbers():
    files = {
        "tessel/__init__.py": b"",
        "tessel/move.py": BUNDLED_MODULE,
        "tessel/data.txt": b"data",
    }
    bundles = bytecode.compiled_bundles({"late": files})
    error = run(USE_THE_BUNDLE, bundles)["error"]
    assert b'"tessel/move.py", line 7, in fail' in error
    assert b"Move(tile=3, length=1)" in error
