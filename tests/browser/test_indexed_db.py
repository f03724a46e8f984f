"""IndexedDB keeps the promises that the fake database does, in the game's own Python."""

from pathlib import Path

import pytest

from tests import database_contract
from tests.browser import engines
from tests.browser.any_engine import KEEP_CONSOLE, PlaywrightPlayer
from tests.hosts import hosted

# Deleting waits for every connection, so one that was left open would stop the test.
RUN = f"""
{Path(database_contract.__file__).read_text("utf-8")}
from pyscript import window
from tessel.web.platform import indexed_db
from tessel.web.platform.outcome import outcome

async def new_database():
    assert await outcome(window.indexedDB.deleteDatabase("tessel"), "success", "error")
    return indexed_db

for check in CHECKS:
    await check(await new_database())
assert all([await cancelled_at_each_await(name, new_database) for name in OPERATIONS])
"""
# The game runs without assertions, so these are compiled with them.
IN_THE_PAGE = """void (async (code) => {
  const {pyscript} = JSON.parse(document.getElementById('runtime').textContent);
  const {whenDefined} = await import(new URL(pyscript, location).href);
  const {interpreter} = await whenDefined('py');
  window.outcome = await interpreter.runPythonAsync(`import ast
flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
await eval(compile(${JSON.stringify(code)}, "contract", "exec", flags, optimize=0), {})
"kept"`).catch(String);
})(arguments[0])"""


def assert_contract_holds(player):
    player.evaluate(IN_THE_PAGE, RUN)
    assert player.wait_until("window.outcome") == "kept"
    assert player.evaluate("document.querySelector('.notice').hidden")


def test_in_chromium(play):
    assert_contract_holds(PlaywrightPlayer(play().page))


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_in_another_engine(built_site, engine):
    with engines.or_skip(engine) as player, hosted(built_site, head=KEEP_CONSOLE) as host:
        player.open(host.url)
        assert_contract_holds(player)
