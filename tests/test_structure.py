"""The rules of the layout: who may import whom, and what the page is told to fetch."""

import ast
import json
import re
import sys
import tomllib

import pytest

from tests.support import ROOT

MAY_IMPORT = {
    "core": {"tessel.core"},
    "solver": {"tessel.core", "tessel.solver"},
    "web": {"tessel.core", "tessel.solver", "tessel.web", "pyscript", "pyodide"},
    "site": {"tessel.core", "tessel.site", "ifaddr", "platformdirs"},
}
IN_BROWSER = ("core", "solver", "web")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    modules = {name for path in (ROOT / "tessel" / layer).rglob("*.py") for name in imports(path)}
    outside = {name for name in modules if name.split(".")[0] not in sys.stdlib_module_names}
    assert outside
    assert {name for name in outside if not name.startswith(tuple(MAY_IMPORT[layer]))} == set()


def test_pyscript_toml_lists_every_file_that_the_browser_runs():
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    groups = [config["fetch"][0]["files"], *config["on_demand"].values()]
    listed = [name for group in groups for name in group if name.endswith(".py")]
    assert all((ROOT / name).is_file() for group in groups for name in group)
    on_disk = [path for layer in IN_BROWSER for path in (ROOT / "tessel" / layer).rglob("*.py")]
    expected = ["tessel/__init__.py", *(path.relative_to(ROOT).as_posix() for path in on_disk)]
    assert sorted(listed) == sorted(expected)


def test_the_runtime_is_pinned_exactly_and_the_cdn_font_matches():
    pins = json.loads((ROOT / "package.json").read_text())["dependencies"]
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    assert pins == {name: locked[f"node_modules/{name}"]["version"] for name in pins}
    fonts = (ROOT / "styles" / "fonts.css").read_text()
    assert set(re.findall(r"space-mono@([^/]+)/", fonts)) == {pins["@fontsource/space-mono"]}
