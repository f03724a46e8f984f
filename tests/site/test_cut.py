"""The cut of Pyodide: what goes, what still works, and what happens when it cannot be made."""

import json
import re
import sys
import unicodedata
from importlib.machinery import PathFinder
from pathlib import Path

import pytest

from tessel.site import runtime, sources
from tessel.site.tuning import bytecode, cut, under_node
from tessel.site.tuning.cut import removed
from tessel.site.tuning.cut.layout import Layout
from tessel.site.tuning.cut.wasm import TRAP, CutError, Module, references
from tests.support import ROOT

TEST_TOOLS = "_pytest hypothesis iniconfig packaging pluggy pygments pytest sortedcontainers"
NAME_THE_MISSING = """
missing = []
for name in open("/job/in/names").read().split():
    try:
        __import__(name)
    except ImportError:
        missing.append(name)
open("/job/out/missing", "wb", 0).write(" ".join(missing).encode())
"""
# Damaged data would show in a docstring, or in the tables that str's methods read.
DESCRIBE_WHAT_IS_KEPT = """
import sys, zlib
with open("/job/out/description", "w", errors="backslashreplace") as out:
    for name in sorted({*sys.builtin_module_names} - {*open("/job/in/names").read().split()}):
        for owner in vars(__import__(name)).values():
            for member in (owner, *(vars(owner).values() if isinstance(owner, type) else ())):
                print(name, getattr(member, "__doc__", "") if callable(member) else "", file=out)
    text = "".join(map(chr, range(0x1F000)))
    print(zlib.crc32(repr([text.casefold(), text.upper(), text.split()]).encode()), file=out)
"""


@pytest.fixture(scope="module")
def stock():
    return runtime.packages() / "pyodide"


@pytest.fixture(scope="module")
def files(stock):
    return {name: (stock / name).read_bytes() for name in (cut.LOADER, cut.GLUE, cut.WASM)}


def run(program, pyodide):
    names = {"names": " ".join(removed.MODULES).encode()}
    return under_node.run(program, names, pyodide, bytecode.library() / "whole.zip")


def spelt_out(source):
    """The cut runtime cannot compile a character that is given by its name."""
    escape = rb"\\N\{([A-Z -]+)\}"
    return re.sub(escape, lambda name: unicodedata.lookup(name[1].decode()).encode(), source)


def changed(files, change):
    change(wasm := Module(files[cut.WASM]))
    return files | {cut.WASM: bytes(wasm)}


def call(callee, caller):
    def change(wasm):
        number = wasm.exports[callee].number
        body = bytes([0, 0x10, number & 0x7F | 0x80, number >> 7, 0x0B])
        wasm.bodies[wasm.exports[caller].number] = body

    return change


def test_importing_a_removed_module_raises_import_error():
    assert set(run(NAME_THE_MISSING, cut.pyodide())["missing"].decode().split()) == removed.MODULES


def test_what_is_kept_is_as_it_was(stock):
    described = run(DESCRIBE_WHAT_IS_KEPT, cut.pyodide())
    assert described == run(DESCRIBE_WHAT_IS_KEPT, stock)
    assert len(described["description"]) > 200_000


def test_nothing_that_is_kept_calls_or_exports_what_is_removed(files):
    wasm, whole = Module((cut.pyodide() / cut.WASM).read_bytes()), Module(files[cut.WASM])
    gone = {at for at, body in enumerate(wasm.bodies) if body != whole.bodies[at]}
    needed = {number for kind, number in wasm.exports.values() if kind == 0}
    needed.update(*(references(body).calls for body in wasm.bodies))
    assert needed & gone == set()
    assert {wasm.bodies[at] for at in gone} == {TRAP}
    assert {whole.exports[name].number for name in ("sqlite3_step", "ZSTD_compress")} <= gone


def test_a_module_keeps_the_code_that_lies_in_its_removed_neighbours_part(stock, files, tmp_path):
    """Most of `_sqlite3` comes before its init function, and so looks like the end of `_hmac`."""
    layout = Layout(Module(files[cut.WASM]))
    parts = {part.module: part.first_function for part in layout.parts if part.prefix == "PyInit_"}
    assert parts["_sqlite3"] - parts["_hmac"] > 200
    files = files | {cut.LOCK: (stock / cut.LOCK).read_bytes()}
    runtime.write_files(tmp_path, files | cut.without(removed.MODULES - {"_sqlite3"}, files))
    query = "import sqlite3; assert [*sqlite3.connect('').execute('select ceil(6.5)')] == [(7,)]"
    run(query, tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (call("sqlite3_step", "PyDict_New"), "code that is kept calls sqlite3_"),
        (call("PyInit__pickle", "PyDict_New"), "code that is kept calls PyInit__pickle"),
        (lambda wasm: wasm.exports.pop("PyInit_cmath"), "no built-in module cmath"),
        (lambda wasm: wasm.exports.pop("PyImport_Inittab"), "its table of modules"),
        (lambda wasm: wasm.bodies.__setitem__(300, b"\0\xfd\x0b"), "an instruction, 0xfd"),
    ],
    ids=["library", "module", "unknown", "table", "instruction"],
)
def test_a_pyodide_that_is_built_otherwise_is_refused(files, change, cause):
    with pytest.raises(CutError, match=cause):
        cut.without(removed.MODULES, changed(files, change))


def test_the_build_then_says_so_and_ships_it_whole(stock, files, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(runtime, "packages", lambda: stock.parent)
    monkeypatch.setenv("TESSEL_CACHE", str(tmp_path))
    monkeypatch.setattr(removed, "MODULES", {"_missing"})
    for _ in ("made", "cached"):
        cut.report_if_whole(folder := cut.pyodide())
        assert "shipped whole. It could not be cut, since it has no" in capsys.readouterr().err
        assert {name: (folder / name).read_bytes() for name in files} == files


@pytest.mark.timeout(400)
def test_the_cores_tests_pass_on_the_runtime_and_the_bytecode_that_are_shipped():
    bundles = bytecode.compiled_bundles(sources.bundles())
    inputs = {f"bundles/{name}": data for name, data in bundles.items()}
    inputs["index.html"] = sources.read("index.html")
    # Some tests read the source, but the bundles' bytecode is what is imported.
    for folder in ("bench", "pictures", "tessel/core", "tessel/web", "tests"):
        inputs |= sources.read_tree(ROOT / folder, f"{folder}/")
    for tool in TEST_TOOLS.split():
        inputs |= sources.read_tree(
            Path(PathFinder.find_spec(tool).origin).parent, f"tools/{tool}/"
        )
    for module in ("_hypothesis_globals", "py"):
        inputs[f"tools/{module}.py"] = Path(PathFinder.find_spec(module).origin).read_bytes()
    inputs |= {name: spelt_out(data) for name, data in inputs.items() if name.endswith(".py")}
    categories = [unicodedata.category(chr(point)) for point in range(sys.maxunicode + 1)]
    inputs["categories.json"] = json.dumps(categories).encode()
    program = Path(__file__).with_name("pytest_in_pyodide.py").read_text("utf-8")
    report = under_node.run(program, inputs, cut.pyodide(), bytecode.library() / "whole.zip")
    assert re.search(rb"\n\d{4,} passed, \d+ deselected in ", report["report"]), report[
        "report"
    ].decode()
