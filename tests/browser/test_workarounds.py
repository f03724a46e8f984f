"""Each workaround is still needed: without it, the pinned runtime still shows its fault.

When a new pin makes one of these fail, delete that workaround and its test.
"""

import re

import pytest

from tests.browser.player import BLOCK_STORAGE
from tests.support import ROOT

WORKAROUNDS = ROOT / "boot" / "workarounds"
FAILING = {"expected": ".", "wait": False}
NO_MEMORY = "WebAssembly.instantiateStreaming = () => Promise.reject(RangeError('Out of memory'))"
COUNT_SWITCHED_CALLS = """window.switchedCalls = 0;
const {promising} = WebAssembly;
WebAssembly.promising = (wasm) => (...values) => (switchedCalls++, promising(wasm)(...values));"""


def without(workaround):
    """Makes the workaround's one function do nothing."""
    name = re.search(r"export .*function (\w+)", (WORKAROUNDS / workaround).read_text("utf-8"))[1]
    nothing = {"body": f"export function {name}() {{}}", "content_type": "text/javascript"}
    return lambda context: context.route(f"**/{workaround}", lambda route: route.fulfill(**nothing))


@pytest.mark.parametrize("path", sorted(WORKAROUNDS.iterdir()), ids=lambda path: path.name)
def test_a_workaround_says_when_it_can_go_and_is_tested_here(path):
    assert "// Remove this when " in path.read_text("utf-8")
    assert f'without("{path.name}")' in (ROOT / __file__).read_text("utf-8")


def test_pyscript_still_needs_indexeddb(play):
    before = without("blocked-indexeddb.js")
    play(script=BLOCK_STORAGE, before=before, **FAILING).expect_phase("failed")


def test_the_stand_in_for_indexeddb_ends_whatever_pyscript_calls_its_stages(play):
    def rename(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("Loaded ", "Got "))

    player = play(before=lambda context: context.route("**/core.js.xz", rename))
    assert player.page.evaluate("indexedDB instanceof IDBFactory")


def test_pyodide_still_switches_stacks_unasked(play):
    player = play(script=COUNT_SWITCHED_CALLS, before=without("stack-switching.js"))
    assert player.page.evaluate("switchedCalls") > 0
    assert play(script=COUNT_SWITCHED_CALLS).page.evaluate("switchedCalls") == 0


def test_pyodide_still_swallows_an_error_from_webassembly(play):
    warnings = []

    def before(context):
        without("swallowed-errors.js")(context)
        context.on("console", lambda message: warnings.append(message.text))

    player = play(script=NO_MEMORY, before=before, wait=False)
    while "wasm instantiation failed!" not in warnings:
        player.page.evaluate("new Promise(requestAnimationFrame)")
    player.page.evaluate("new Promise(requestAnimationFrame)")
    player.expect_phase("loading")


def test_pyodide_still_fetches_for_itself_and_can_be_handed_nothing(visit, built_url):
    declarations = (ROOT / "node_modules/pyodide/pyodide.d.ts").read_text("utf-8")
    options = re.findall(r"^\s*(\w+)\?:", declarations, re.MULTILINE)
    assert "stdLibURL" in options
    assert [name for name in options if re.search("fetch|wasm", name, re.IGNORECASE)] == []

    player = visit(built_url, go=False, before=without("global-fetch.js"), **FAILING)
    with player.page.expect_request("**/pyodide.asm.wasm"):
        player.page.goto(built_url)


def test_pyscript_still_loads_plugins_for_micropython(visit, built_url):
    def drop_config(route):
        page = re.sub("<mpy-config.*</mpy-config>", "", route.fetch().text())
        route.fulfill(body=page, content_type="text/html")

    def before(context):
        context.route(built_url, drop_config)

    # A built site leaves the plugins out, so asking for them fails the start.
    player = visit(built_url, before=before, **FAILING)
    player.expect_phase("failed")
