"""Finds where each built-in module and its library lie in Pyodide's WebAssembly.

The file names few of its functions, and does not say which numbers are pointers. But the linker
takes one source file after another, so functions, table slots, variables and docstrings all come in
the same order. A landmark of each kind divides them into parts.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, takewhile
from statistics import median_low
from typing import NamedTuple

from tessel.site.tuning.cut.removed import LIBRARIES
from tessel.site.tuning.cut.wasm import FUNCTION, GLOBAL, CutError, Module, references

ENTRY_BYTES = 8
_NAME_FIELD, _DOC_FIELD = 20, 24  # In a PyModuleDef.


class Entry(NamedTuple):
    """A row of CPython's table of built-in modules."""

    address: int
    name: str
    slot: int


class Part(NamedTuple):
    """It runs up to the next part, and so may end with a little that belongs to that one."""

    first_function: int
    module: str = ""
    prefix: str = ""
    """How the names of its own exports begin."""
    first_variable: int = 0
    first_docstring: int = 0


class Layout:
    """`middle_slots`, `variables` and `docstrings` give a landmark for each part that has one."""

    def __init__(self, wasm: Module) -> None:
        self.wasm = wasm
        self.names: dict[int, list[str]] = defaultdict(list)
        for name, (kind, number) in wasm.exports.items():
            if kind == FUNCTION:
                self.names[number].append(name)
        self.entries = list(self._entries())
        modules = sorted(self._modules())
        self.parts = [Part(0), *modules, *self._libraries(modules[-1])]
        self._starts = [part.first_function for part in self.parts]
        self.middle_slots = self._middle_slots()
        self.variables = _in_order([part.first_variable for part in self.parts])
        self.docstrings = _in_order([part.first_docstring for part in self.parts])

    def part_of(self, function: int) -> int:
        return bisect_right(self._starts, function) - 1

    def is_shared(self, function: int) -> bool:
        """The optimiser keeps one of any identical functions, and exports it under every name."""
        prefix = self.parts[self.part_of(function)].prefix
        return any(not name.startswith(prefix) for name in self.names.get(function, ()))

    def _entries(self) -> Iterator[Entry]:
        wasm = self.wasm
        if "PyImport_Inittab" not in wasm.exports:
            raise CutError("it does not export its table of modules")
        first = wasm.word(wasm.globals[wasm.exports["PyImport_Inittab"].number])
        for address in takewhile(wasm.word, count(first, ENTRY_BYTES)):
            yield Entry(address, wasm.text(wasm.word(address)), wasm.word(address + 4))

    def _modules(self) -> Iterator[Part]:
        """A module begins with its init function, its definition and its docstring."""
        wasm = self.wasm
        # Below this lie the short strings of every file, in no order.
        ordered = min(wasm.globals[at] for kind, at in wasm.exports.values() if kind == GLOBAL)
        for _, name, _ in self.entries:
            if init := wasm.exports.get(f"PyInit_{name}"):
                named = references(wasm.bodies[init.number]).numbers
                definition = min(filter(self._is_definition, named), default=0)
                doc = wasm.word(definition + _DOC_FIELD)
                yield Part(init.number, name, "PyInit_", definition, doc if doc > ordered else 0)

    def _is_definition(self, address: int) -> bool:
        """A PyModuleDef begins with its reference count, four empty fields and its name."""
        head, *empty, name = map(self.wasm.word, range(address, address + _NAME_FIELD + 4, 4))
        return address > 0 and all((head, name)) and not any(empty)

    def _libraries(self, last_module: Part) -> Iterator[Part]:
        """They follow the modules, and are followed by the C library."""
        end = last_module.first_function
        for module, prefix in LIBRARIES.items():
            own = [
                function
                for function, names in self.names.items()
                if all(name.startswith(prefix) for name in names)
                and function > last_module.first_function
            ]
            if not own or min(own) <= end:
                raise CutError(f"the library of {module} is not where it was")
            yield Part(min(own), module, prefix)
            end = max(own)
        yield Part(end + 1, first_variable=last_module.first_variable + _DOC_FIELD)

    def _middle_slots(self) -> dict[int, int]:
        """A function that is not exported usually has its slot among those of its own part."""
        slots = defaultdict(list)
        for slot, function in self.wasm.table.items():
            if function not in self.names:
                slots[self.part_of(function)].append(slot)
        return {part: median_low(slots[part]) for part in sorted(slots)}


def _in_order(addresses: list[int]) -> dict[int, int]:
    found = {part: address for part, address in enumerate(addresses) if address}
    if list(found.values()) != sorted(found.values()):
        raise CutError("its data is not in the order of its functions")
    return found
