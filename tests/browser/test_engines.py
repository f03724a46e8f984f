"""The game beyond desktop Chromium: in WebKit, in Firefox, and on the path that an iPhone takes."""

import pytest

from tests.browser.any_engine import UNDER_SELENIUM
from tests.browser.chromium import IPHONE_USER_AGENT
from tests.browser.player import SETTLED
from tests.browser.test_indexed_db import assert_contract_holds
from tests.hosts import CACHED_FOR_TEN_MINUTES, cut_short, hosted
from tests.support import MIXED, MIXED_SOLUTION, saved

# A module runs only once all that it imports has come, so one late script stands for its graph:
# that of the page's own script, or that of the one which PyScript imports too.
BOOT_SCRIPTS = ["start.js", "interpreter.js", "workarounds/*.js"]
RUNTIME_FILES = ["core.js.xz", "pyodide.js", "pyodide.asm.js.xz"]
PYTHON_FILES = ["pyodide.asm.wasm.xz", "python_stdlib.zip.xz", "start.marshal.xz"]

# Of the small modules that Pyodide makes, only its call trampoline imports the function table.
COUNT_TRAMPOLINES = """window.trampolines = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, [module, imports]) {
    if (imports?.env?.__indirect_function_table) trampolines++;
    return new Instance(module, imports);
  },
});"""


@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_slow_first_visit_a_whole_game_offline_and_the_database(request, engine, built_site):
    player = request.getfixturevalue(engine)
    with hosted(built_site, megabits=12, head=UNDER_SELENIUM) as host:
        player.open(host.url)
        host.megabits = None
        player.wait_until("navigator.serviceWorker.controller?.state === 'activated'")
        player.reload(saved(MIXED, kind="easy"))
    player.reload()
    assert player.board == MIXED
    player.click('[data-tile="14"]')
    player.wait_for("[data-phase=running]")
    player.push(MIXED_SOLUTION[3:])
    player.wait_for(".result.show")
    assert player.evaluate("document.activeElement.textContent") == "Play again"
    player.expect_text(".result h2", "Harbour Light, done.")
    player.expect_text(".result .moves b", "16")

    # What loads on demand: the solver, the sheet, and the solve from IndexedDB.
    player.expect_text(".verdict", "You found the shortest way.")
    review = player.wait_for(".result [data-command=review]")
    assert review.value_of_css_property("text-decoration-line") == "underline"
    player.click("header .menu")
    player.click(".sheet[open] .door[value=records]")
    player.expect_text("#records-page:not([hidden]) [data-figure=solves]", "1")
    assert_contract_holds(player)


@pytest.mark.parametrize("last", [*BOOT_SCRIPTS, *RUNTIME_FILES, *PYTHON_FILES])
def test_webkit_starts_whichever_file_arrives_last(webkit, built_site, last):
    with hosted(built_site, last=f"*/{last}", head=UNDER_SELENIUM) as host:
        webkit.open(host.url)
        assert host.held


def test_webkit_changes_its_layout_when_the_window_is_turned(webkit, built_site):
    with hosted(built_site, head=UNDER_SELENIUM) as host:
        webkit.open(f"{host.url}#learn")
        webkit.click(".lesson")
        webkit.expect_text(".sub", "Lesson 1 of 7")
        webkit.wait_until(f"({SETTLED})()")
        webkit.driver.set_window_size(1020, 700)
        webkit.wait_until("document.querySelector('.board').offsetWidth > 500")
        webkit.driver.set_window_size(500, 960)


def test_retry_passes_webkits_cache(webkit, built_site):
    with hosted(built_site, headers=CACHED_FOR_TEN_MINUTES, head=UNDER_SELENIUM) as host:
        host.spoil_once("*/downloads.js", cut_short)
        webkit.driver.get(host.url)
        webkit.click("[data-phase=failed] .failure button")
        webkit.wait_for("[data-phase=ready]")


def test_an_iphone_plays_a_whole_game_without_the_trampoline_that_crashes_ios(play):
    """Pyodide 314.0.8 dropped this guard. iOS 18 needs it, and some iPhones can go no further."""
    assert play(saved(MIXED), script=COUNT_TRAMPOLINES).page.evaluate("trampolines") == 1
    player = play(saved(MIXED), script=COUNT_TRAMPOLINES, user_agent=IPHONE_USER_AGENT)
    player.push(MIXED_SOLUTION)
    player.expect_result()
    assert player.page.evaluate("trampolines") == 0
