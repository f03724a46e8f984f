"""IndexedDB keeps the promises that the fake database does, in the game's own Python.

test_engines.py asks the same of WebKit and Firefox.
"""

from pathlib import Path

from tests import database_contract
from tests.browser.any_engine import PlaywrightPlayer

# Deleting waits for every connection, so one that was left open would stop the test.
RUN = f"""
{Path(database_contract.__file__).read_text("utf-8")}
from pyscript import window
from tessel.web.extras.platform import indexed_db
from tessel.web.extras.platform.outcome import outcome

async def new_database():
    assert await outcome(window.indexedDB.deleteDatabase("tessel"), "success", "error")
    return indexed_db

for check in CHECKS:
    await check(await new_database())
assert all([await cancelled_at_each_await(name, new_database) for name in OPERATIONS])
"""
# The game runs without assertions, so these are compiled with them.
WITH_ASSERTIONS = f"""import ast
flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
await eval(compile({RUN!r}, "contract", "exec", flags, optimize=0), {{}})
"kept"
"""
# A script of the page's own, since Firefox's driver does not share the page's modules.
IN_THE_PAGE = """((code) => {
  const {href} = document.querySelector('link[href$="boot/interpreter.js"]');
  const textContent = `import {loadPyodide} from "${href}";
    const interpreter = await loadPyodide();
    window.outcome = await interpreter.runPythonAsync(${JSON.stringify(code)}).catch(String);`;
  const script = document.createElement("script");
  document.head.append(Object.assign(script, {type: "module", textContent}));
})(arguments[0])"""


def assert_contract_holds(player):
    player.evaluate(IN_THE_PAGE, WITH_ASSERTIONS)
    assert player.wait_until("window.outcome") == "kept"
    assert player.evaluate("document.querySelector('.notice').hidden")


def test_in_chromium(play):
    assert_contract_holds(PlaywrightPlayer(play().page))
