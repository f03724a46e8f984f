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


def pyscript_needs_indexeddb(play, remove):
    play(script=BLOCK_STORAGE, before=remove, **FAILING).expect_phase("failed")


def pyodide_switches_stacks_unasked(play, remove):
    assert play(script=COUNT_SWITCHED_CALLS, before=remove).page.evaluate("switchedCalls") > 0
    assert play(script=COUNT_SWITCHED_CALLS).page.evaluate("switchedCalls") == 0


def pyodide_swallows_an_error_from_webassembly(play, remove):
    player = play(script=NO_MEMORY, before=remove, wait=False)
    while "wasm instantiation failed!" not in (one.text for one in player.page.console_messages()):
        player.page.evaluate("new Promise(requestAnimationFrame)")
    player.page.evaluate("new Promise(requestAnimationFrame)")
    player.expect_phase("loading")


def pyodide_fetches_for_itself(play, remove):
    asked = []

    def before(context):
        remove(context)
        context.on("request", lambda request: asked.append(request.url))

    player = play(before=before, **FAILING)
    while not any(url.endswith("/pyodide.asm.wasm") for url in asked):
        player.page.evaluate("new Promise(requestAnimationFrame)")


FAULTS = {
    "blocked-indexeddb.js": pyscript_needs_indexeddb,
    "stack-switching.js": pyodide_switches_stacks_unasked,
    "swallowed-errors.js": pyodide_swallows_an_error_from_webassembly,
    "global-fetch.js": pyodide_fetches_for_itself,
}


@pytest.mark.parametrize("workaround", sorted(path.name for path in WORKAROUNDS.iterdir()))
def test_without_a_workaround_its_fault_still_shows(play, workaround):
    FAULTS[workaround](play, without(workaround))


def test_the_stand_in_for_indexeddb_ends_whatever_pyscript_calls_its_stages(play):
    def rename(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("Loaded ", "Got "))

    player = play(before=lambda context: context.route("**/core.js.xz", rename))
    assert player.page.evaluate("indexedDB instanceof IDBFactory")


def test_pyodide_still_has_no_option_that_would_hand_it_its_files():
    declarations = (ROOT / "node_modules/pyodide/pyodide.d.ts").read_text("utf-8")
    options = re.findall(r"^\s*(\w+)\?:", declarations, re.MULTILINE)
    assert "stdLibURL" in options
    assert [name for name in options if re.search("fetch|wasm", name, re.IGNORECASE)] == []


def test_pyscript_still_loads_plugins_for_micropython(visit, built_url):
    def drop_config(route):
        page = re.sub("<mpy-config.*</mpy-config>", "", route.fetch().text())
        route.fulfill(body=page, content_type="text/html")

    def before(context):
        context.route(built_url, drop_config)

    # A built site leaves the plugins out, so asking for them fails the start.
    player = visit(built_url, before=before, **FAILING)
    player.expect_phase("failed")
