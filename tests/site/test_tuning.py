"""What the tuning relies on, in the pinned Pyodide. If a new pin fails one, revisit that step."""

import json
from zipfile import ZipFile

import pytest

from tessel.site import runtime, sources
from tessel.site.tuning import bytecode, sitecustomize

STAND_INS = sources.read_tree(sources.PACKAGE / "site/tuning/stand_ins")
# As PyScript's own start does.
REPORT_MODULES = """
import base64, html, json, sys
from pathlib import Path
waiting = {name: "__getattr__" in dir(found) for name, found in list(sys.modules.items())}
Path("/job/out/modules.json").write_text(json.dumps(waiting))
"""


def modules_at_start(stdlib):
    """Each imported module, and whether it has yet to run."""
    return json.loads(bytecode.run_in_pyodide(REPORT_MODULES, {}, stdlib)["modules.json"])


@pytest.fixture(scope="module")
def stock_library():
    return runtime.packages() / "pyodide/python_stdlib.zip"


def test_the_stock_library_is_still_source(stock_library):
    with ZipFile(stock_library) as archive:
        assert {"typing.py", *STAND_INS} <= set(archive.namelist())


def test_the_stock_start_still_imports_all_that_is_deferred_absent_or_replaced(stock_library):
    replaced = [name.removesuffix(".py").replace("/", ".") for name in STAND_INS]
    spared = {*sitecustomize.DEFERRED, *sitecustomize.ABSENT, *replaced}
    assert spared - set(modules_at_start(stock_library)) == set()


def test_the_tuned_start_runs_none_of_them():
    waiting = modules_at_start(bytecode.library() / "cut.zip")
    assert all(waiting[name] for name in sitecustomize.DEFERRED)
    assert not {*sitecustomize.ABSENT, "asyncio.selector_events"} & set(waiting)


def test_a_deferred_module_works_when_it_is_first_used():
    program = "import html; open('/job/out/text', 'wb', 0).write(html.unescape('&lt;').encode())"
    assert bytecode.run_in_pyodide(program, {}, bytecode.library() / "cut.zip") == {"text": b"<"}
