"""The rules of the layout: who may import whom, where words live, and what the page fetches."""

import ast
import json
import re
import sys
import tomllib

import pytest

from tests.support import ROOT
from tools import bundles

_LOOP = ("tessel.core", "tessel.web.following", "tessel.web.ports")
MAY_IMPORT = {
    "core": ("tessel.core",),
    "solver": ("tessel.core", "tessel.solver"),
    "web": ("tessel.core", "tessel.solver", "tessel.web", "pyscript", "pyodide"),
    "web/platform": (*_LOOP, "tessel.web.platform", "pyscript", "pyodide"),
    "web/input": (*_LOOP, "tessel.web.platform", "tessel.web.input"),
    "web/views": (*_LOOP, "tessel.web.platform", "tessel.web.views"),
    "web/effects": (*_LOOP, "tessel.solver", "tessel.web.effects"),
    "site": ("tessel.core", "tessel.site", "babel", "ifaddr", "platformdirs"),
    "cli": ("tessel.api", "tessel.cli", "tessel.core", "tessel.site", "tessel.solver", "segno"),
}
IN_BROWSER = ("core", "solver", "web")


def modules(*folders):
    return [path for folder in folders for path in (ROOT / "tessel" / folder).rglob("*.py")]


def nodes(path):
    return ast.walk(ast.parse(path.read_bytes()))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def groups():
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    return {"start": config["fetch"][0]["files"], **config["on_demand"]}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    names = {name for path in modules(layer) for name in imports(path)}
    outside = {name for name in names if name.split(".")[0] not in sys.stdlib_module_names}
    assert outside
    assert {name for name in outside if not name.startswith(MAY_IMPORT[layer])} == set()


def test_words_for_the_player_live_only_in_the_text_folder():
    def prose(path):
        found = list(nodes(path))
        docstrings = {node.value for node in found if isinstance(node, ast.Expr)}
        constants = {node for node in found if isinstance(node, ast.Constant)} - docstrings
        return [node.value for node in constants if re.match(r"[A-Z][a-z]+ \w", str(node.value))]

    paths = modules("core", "web")
    assert {path.parent.name for path in paths if prose(path)} == {"text"}


def test_pyscript_toml_is_as_the_folders_would_have_it():
    assert bundles.CONFIG.read_text("utf-8") == bundles.config_text(), "Run python -m tools.bundles"
    listed = {ROOT / name for group in groups().values() for name in group}
    assert set(modules(*IN_BROWSER)) - listed == set()


@pytest.mark.parametrize("bundle", groups())
def test_each_bundle_is_closed_under_its_imports(bundle):
    at_hand = {*groups()["start"], *groups()[bundle]}
    assert {needed for name in at_hand for needed in bundles.imported_by(name)} <= at_hand


def test_the_runtime_is_pinned_exactly_and_the_cdn_font_matches():
    pins = json.loads((ROOT / "package.json").read_text())["dependencies"]
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    assert pins == {name: locked[f"node_modules/{name}"]["version"] for name in pins}
    fonts = (ROOT / "styles" / "fonts.css").read_text()
    assert set(re.findall(r"space-mono@([^/]+)/", fonts)) == {pins["@fontsource/space-mono"]}
