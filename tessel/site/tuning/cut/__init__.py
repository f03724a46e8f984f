"""Takes the built-in modules that Tessel never imports out of Pyodide's WebAssembly.

`removed.py` lists them. Remove this when Pyodide ships them as packages of their own.
"""

from pathlib import Path

from tessel.site import runtime, sources
from tessel.site.sources import Files, SiteError
from tessel.site.tuning import under_node
from tessel.site.tuning.cut import glue, removed
from tessel.site.tuning.cut.layout import ENTRY_BYTES, Layout
from tessel.site.tuning.cut.reachability import Reachability
from tessel.site.tuning.cut.wasm import FUNCTION, TRAP, CutError, Module

LOADER, GLUE, WASM = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
LOCK = "pyodide-lock.json"
_WHY_WHOLE = "why-whole.txt"

_IMPORT_EVERY_MODULE = """
import sys
for name in sys.builtin_module_names:
    __import__(name)
"""


def pyodide() -> Path:
    """A folder with the Pyodide that the site ships. It is whole if it could not be cut."""
    stock = runtime.packages() / "pyodide"
    whole = {name: (stock / name).read_bytes() for name in (LOADER, GLUE, WASM, LOCK)}

    def make(folder: Path) -> None:
        runtime.report_step("Cutting Python down to what Tessel uses (once)…")
        try:
            runtime.write_files(folder, whole | without(removed.MODULES, whole))
            _check_start(folder, stock / "python_stdlib.zip")
        except CutError as error:
            runtime.write_files(folder, whole | {_WHY_WHOLE: str(error).encode()})

    recipe = whole | sources.read_tree(Path(__file__).parent)
    return runtime.cached(f"pyodide-{sources.digest(recipe)}", make)


def report_if_whole(folder: Path) -> None:
    if (note := folder / _WHY_WHOLE).exists():
        why = note.read_text("utf-8")
        runtime.report_step(f"Pyodide is shipped whole. It could not be cut, since {why}.")


def without(modules: set[str], files: Files) -> Files:
    """The glue script and the WebAssembly, less these modules and all that only they use."""
    wasm, script = Module(files[WASM]), files[GLUE].decode()
    layout = Layout(wasm)
    if unknown := modules - {part.module for part in layout.parts}:
        raise CutError(f"it has no built-in module {min(unknown)}")

    used = glue.used(wasm.exports, [files[LOADER].decode(), script])
    script = glue.without_copies(script, wasm.exports.keys() - used)
    wasm.exports = {name: export for name, export in wasm.exports.items() if name in used}
    kept = Reachability(
        layout, modules, (at for kind, at in wasm.exports.values() if kind == FUNCTION)
    )

    # A body that traps leaves every other function its number.
    wasm.bodies = [
        body if at in kept.functions or not body else TRAP for at, body in enumerate(wasm.bodies)
    ]
    for span in kept.spans:
        wasm.memory[span.start : span.stop] = bytes(len(span))
    _unlist(modules, layout)
    return {GLUE: script.encode(), WASM: bytes(wasm)}


def _unlist(modules: set[str], layout: Layout) -> None:
    """Importing a module that is not in CPython's table raises ImportError."""
    memory, entries = layout.wasm.memory, layout.entries
    rows = b"".join(memory[at : at + ENTRY_BYTES] for at, name, _ in entries if name not in modules)
    start, size = entries[0].address, len(entries) * ENTRY_BYTES
    memory[start : start + size] = rows.ljust(size, b"\0")


def _check_start(folder: Path, stdlib: Path) -> None:
    try:
        under_node.run(_IMPORT_EVERY_MODULE, {}, folder, stdlib)
    except SiteError as error:
        raise CutError("the modules that are left do not all start") from error
