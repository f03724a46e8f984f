"""What the tuning relies on, in the pinned Pyodide. If a new pin fails one, revisit that step."""

import json
from zipfile import ZipFile

import pytest

from bench.tuning import STEPS
from tessel.site import runtime, sources
from tessel.site.tuning import bytecode, cut, sitecustomize, under_node
from tests.support import ROOT

STAND_INS = sources.read_tree(sources.PACKAGE / "site/tuning/stand_ins")
# As PyScript's own start does.
REPORT_MODULES = """
import base64, html, json, sys
from pathlib import Path
waiting = {name: "__getattr__" in dir(found) for name, found in list(sys.modules.items())}
Path("/job/out/modules.json").write_text(json.dumps(waiting))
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
    """Each imported module, and whether it has yet to run."""
    return json.loads(run(REPORT_MODULES, {}, stdlib)["modules.json"])


@pytest.fixture(scope="module")
def stock_library():
    return runtime.packages() / "pyodide/python_stdlib.zip"


def test_the_stock_library_is_still_source(stock_library):
    with ZipFile(stock_library) as archive:
        assert {"typing.py", *STAND_INS} <= set(archive.namelist())


def test_the_stock_start_still_imports_all_that_is_deferred_absent_or_replaced(stock_library):
    replaced = [name.removesuffix(".py").replace("/", ".") for name in STAND_INS]
    spared = {*sitecustomize.DEFERRED, *sitecustomize.ABSENT, *sitecustomize.EMPTY, *replaced}
    assert spared - set(modules_at_start(stock_library)) == set()


def test_the_tuned_start_runs_none_of_them():
    waiting = modules_at_start(bytecode.library() / "cut.zip")
    assert all(waiting[name] for name in sitecustomize.DEFERRED)
    spared = {*sitecustomize.ABSENT, "asyncio.selector_events", "dataclasses", "shutil", "zipfile"}
    assert spared & set(waiting) == set()


def test_a_deferred_module_works_when_it_is_first_used():
    program = "import html; open('/job/out/text', 'wb', 0).write(html.unescape('&lt;').encode())"
    assert run(program) == {"text": b"<"}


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


@pytest.mark.parametrize(
    ("name", "text", "_"), [edit for _, step in STEPS.values() for edit in step]
)
def test_the_benchmark_can_still_take_each_step_out(name, text, _):
    assert (ROOT / name).read_text("utf-8").count(text) == 1
