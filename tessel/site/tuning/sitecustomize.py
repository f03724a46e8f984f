"""Runs first inside the tuned library, and makes the rest of Python's start quick.

`zipimport` reads and unpacks each module twice, which is a third of the start. So the modules
travel as one table of bytecode, read once, and are imported from memory. That also puts the
compiled `pyscript` ahead of the source that PyScript writes out at every start. The game's
bundles join the same table, which spares each of its modules a search of the file system.

Remove a name from the lists below when the start no longer imports it, or the game needs it.
"""

import marshal
import sys

TYPE_CHECKING = False  # Importing `typing` here would be importing it the slow way.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
else:
    ModuleSpec = type(__spec__)

# asyncio's own event loop, which Pyodide replaces, and its parts for sockets, processes and
# debuggers. Each is replaced by an empty module.
EMPTY = {
    *("asyncio.base_events", "asyncio.protocols", "asyncio.transports"),
    *("asyncio.graph", "asyncio.sslproto", "asyncio.streams", "asyncio.subprocess"),
}

# CPython can be built without TLS, so the library carries on when it is missing.
ABSENT = ("ssl",)

_NOTHING = marshal.dumps(compile("", "", "exec"))

# By name, the file that each module came from and its marshalled code.
_modules: dict[str, tuple[str, bytes]] = {}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def install(bundle: bytes, folder: str = "") -> list[str]:
    """Make a bundle's modules ready to import, write out its other files, and give their paths."""
    files: dict[str, bytes] = marshal.loads(bundle)
    for path, data in files.items():
        if path.endswith(".py"):
            _modules[module_name(path)] = folder + path, data
            while path := path.rpartition("/")[0]:  # A folder needs no `__init__.py`.
                _modules.setdefault(module_name(path), (f"{folder}{path}/__init__.py", _NOTHING))
        else:
            from pathlib import Path  # At the top, it would come before the table that holds it.

            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_bytes(data)
    return list(files)


class TableImporter:
    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        if name in ABSENT:
            raise ModuleNotFoundError(f"Tessel's library leaves out {name}", name=name)
        if name not in _modules:
            return None
        origin = _modules[name][0]
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        if origin.endswith("/__init__.py"):
            spec.submodule_search_locations = [origin.removesuffix("/__init__.py")]
        return spec

    def create_module(self, spec: "ModuleSpec") -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(_modules[module.__name__][1]), vars(module))


if __name__ == "sitecustomize":
    _archive = sys.modules[__name__].__loader__
    install(_archive.get_data("modules.marshal"), f"{_archive.archive}/")  # type: ignore[union-attr]
    sys.meta_path.insert(0, TableImporter())
