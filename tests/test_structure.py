"""The rules of the layout: who may import whom, where words live, and what the page fetches."""

import ast
import json
import re
import sys
from graphlib import TopologicalSorter

import pytest

from tessel.site import sources
from tests.support import ROOT
from tools import bundles

_LOOP = ("core", "web.app", "web.clock", "web.following", "web.ports", "web.slices")
_SESSION = ("core.refusal", "core.pictures", "core.puzzle", "core.records", "core.teaching")
_GIFTS = (*_SESSION, "core.names", "core.gifts")
# Each folder has the same place in the game and in its extras.
MAY_IMPORT = {
    "core.pictures": _SESSION[:2],
    "core.puzzle": _SESSION[:3],
    "core.records": _SESSION[:4],
    "core.teaching": _SESSION,
    "core.journey": (*_SESSION, "core.journey", "core.session.state"),
    "core.gifts": _GIFTS,
    "core.session": (*_GIFTS, "core.journey", "core.session"),
    "core": ("core",),
    "solver": ("core", "solver"),
    "web.platform": (*_LOOP, "web.platform", "pyscript", "pyodide"),
    "web.input": (*_LOOP, "web.platform", "web.input"),
    "web.views": (*_LOOP, "web.platform", "web.views"),
    "web.effects": (*_LOOP, "solver", "web.effects"),
    "web": ("core", "solver", "web", "pyscript", "pyodide"),
    "site": ("core", "site", "babel", "ifaddr", "platformdirs"),
    "cli": ("api", "cli", "core", "site", "solver", "segno"),
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (ROOT / "tessel").rglob("*.py")
    if "stand_ins" not in path.parts
}


def imports(module):
    """Wherever it makes them, even if only for the type checker."""
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inside = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in inside)


def place_of(module):
    return module.removeprefix("tessel.").replace(".extras.", ".")


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    names = {name for one in MODULES if place_of(one).startswith(layer) for name in imports(one)}
    outside = {
        place_of(name) for name in names if name.split(".")[0] not in sys.stdlib_module_names
    }
    assert outside
    assert {name for name in outside if not name.startswith(MAY_IMPORT[layer])} == set()


def test_only_the_wiring_reaches_from_the_game_into_the_extras():
    game = (one for one in MODULES if re.match(r"tessel\.(core|web)\.(?!extras)", one))
    reaching = {one for one in game if any(".extras." in name for name in imports(one))}
    assert reaching == {"tessel.web.wiring"}


def test_the_cores_imports_have_no_circle():
    graph = {one: {*imports(one)} for one in MODULES if one.startswith("tessel.core")}
    assert {*TopologicalSorter(graph).static_order()} >= graph.keys()


def test_words_for_the_player_live_only_in_the_text_folders():
    def has_prose(module):
        found = list(ast.walk(MODULES[module]))
        docstrings = {node.value for node in found if isinstance(node, ast.Expr)}
        constants = {node for node in found if isinstance(node, ast.Constant)} - docstrings
        return any(re.match(r"[A-Z][a-z]+ \w", str(node.value)) for node in constants)

    in_the_page = (one for one in MODULES if one.startswith(("tessel.core", "tessel.web")))
    assert {one.split(".")[-2] for one in in_the_page if has_prose(one)} == {"text"}


def test_no_message_hides_from_the_translators_in_an_f_string():
    strings = (
        one for tree in MODULES.values() for one in ast.walk(tree) if type(one) is ast.JoinedStr
    )
    assert [code for code in map(ast.unparse, strings) if re.search(r"say\w*\(['\"]", code)] == []


def test_pyscript_toml_is_as_the_folders_would_have_it():
    assert bundles.CONFIG.read_text("utf-8") == bundles.config_text(), "Run python -m tools.bundles"
    listed = {name for bundle in sources.bundles().values() for name in bundle}
    in_the_page = (one for one in MODULES if re.match(r"tessel\.(core|solver|web)\.", one))
    assert {one.replace(".", "/") + ".py" for one in in_the_page} - listed == set()


def test_the_first_move_needs_at_most_eighty_python_files():
    assert len([name for name in ("main.py", *sources.bundles()["start"]) if ".py" in name]) <= 80


def test_the_runtime_is_pinned_exactly_and_the_cdn_font_matches():
    pins = json.loads((ROOT / "package.json").read_text())["dependencies"]
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    assert pins == {name: locked[f"node_modules/{name}"]["version"] for name in pins}
    fonts = (ROOT / "styles" / "fonts.css").read_text()
    assert set(re.findall(r"space-mono@([^/]+)/", fonts)) == {pins["@fontsource/space-mono"]}
