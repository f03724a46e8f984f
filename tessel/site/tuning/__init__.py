"""Makes Python's start small and quick, by means that lean on how Pyodide and PyScript start.

The site builder calls `tuned`, and nothing else here. None of it is needed to play: the source tree
also runs on the stock runtime. Each step says when it can go, and tests/site/test_tuning.py fails
when a new pin changes what a step relies on.
"""

import json
import re
from typing import NamedTuple

from tessel.site import runtime, sources
from tessel.site.sources import Files
from tessel.site.tuning import bytecode, cut

_INSTALL_THE_GAME = """import pathlib, sitecustomize
sitecustomize.install(pathlib.Path("start.marshal").read_bytes())
"""


class Tuned(NamedTuple):
    engine: Files
    """PyScript's `core.js`, and `pyodide.js` with its `pyodide.asm.js` and `pyodide.asm.wasm`."""
    lock: object
    """What Pyodide takes as `lockFileContents`."""
    library: bytes
    """Python's standard library, as a zip."""
    game: Files
    """`start.marshal`, and `NAME.zlib` for each on-demand group."""
    main: str
    """main.py, to be run once `start.marshal` is in Python's working folder."""


def tuned(bundles: dict[str, Files]) -> Tuned:
    """The runtime and the game, as a built site ships them."""
    pyodide = cut.pyodide()
    cut.report_if_whole(pyodide)
    # Not every host knows that .mjs is JavaScript.
    engine = {
        name.replace(".mjs", ".js"): (pyodide / name).read_bytes()
        for name in (cut.LOADER, cut.GLUE, cut.WASM)
    }
    lock = json.loads((pyodide / cut.LOCK).read_bytes())
    return Tuned(
        engine=engine | {"core.js": _pyscript_in_one_file()},
        lock={"info": lock["info"], "packages": {}},  # Tessel installs no packages.
        library=(bytecode.library() / "cut.zip").read_bytes(),
        game=bytecode.compiled_bundles(bundles),
        main=_INSTALL_THE_GAME + sources.read("main.py").decode(),
    )


def _pyscript_in_one_file() -> bytes:
    """A script that the page unpacks has no folder, so it can import nothing from beside it.

    All that PyScript imports here is its plugin for errors, and only to turn that off.
    """
    [core] = (runtime.packages() / "@pyscript/core/dist").glob("core-*.js")
    plugin = re.compile(r'import\("\./error-[\w-]+\.js"\)')
    script = core.read_bytes().decode()
    return sources.replaced(script, plugin, "Promise.resolve({notOnDOM(){}})").encode()
