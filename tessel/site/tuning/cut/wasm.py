"""Reads and writes as much of a WebAssembly file as the cut needs.

The format: https://webassembly.github.io/spec/core/binary/
"""

import re
from collections.abc import Callable, Iterable
from io import BytesIO
from typing import NamedTuple, TypeVar

T = TypeVar("T")

FUNCTION, GLOBAL = 0, 3
TRAP = b"\x00\x00\x0b"
"""A function's body that stops the program."""

_IMPORTS, _GLOBALS, _EXPORTS, _TABLE, _CODE, _DATA, _DATA_COUNT = 2, 6, 7, 9, 10, 11, 12
_CONSTANT, _END = b"\x41", b"\x0b"

# The instructions, by what follows each one's first byte.
_CALLS = {0x10, 0x12, 0xD2}
_CONSTANTS = {0x41, 0x42}
_LOADS_AND_STORES = range(0x28, 0x3F)
_LISTS = {0x0E: 1, 0x1C: 0}  # A counted list of numbers, and this many more.
_FLOATS = {0x43: 4, 0x44: 8}
_OPERANDS: dict[int | tuple[int, int], int] = {
    **dict.fromkeys((0x00, 0x01, 0x05, 0x0B, 0x0F, 0x19, 0x1A, 0x1B, 0xD1, *range(0x45, 0xC5)), 0),
    **dict.fromkeys((2, 3, 4, 6, 7, 8, 9, 0x0C, 0x0D, 0x18, *range(0x20, 0x27), 0x3F, 0x40), 1),
    **{0xD0: 1, 0x11: 2, 0x13: 2},
    **{(0xFC, kind): 0 for kind in range(8)},
    **{(0xFC, 10): 2, (0xFC, 11): 1, (0xFC, 15): 1, (0xFC, 16): 1, (0xFC, 17): 1},
}


class CutError(Exception):
    """This Pyodide is not built as the cut assumes. The message says how."""


class Export(NamedTuple):
    kind: int
    number: int


class References(NamedTuple):
    calls: set[int]
    numbers: set[int]
    """Any of these may be an address in memory, or a slot in the table of function pointers."""


class _Reader(BytesIO):
    def number(self, signed: bool = False) -> int:
        [byte] = self.read(1)
        if byte < 0x80:
            return byte - 0x80 if signed and byte >= 0x40 else byte
        return byte & 0x7F | self.number(signed) << 7

    def sized(self) -> bytes:
        return self.read(self.number())

    def each(self, read: Callable[["_Reader"], T]) -> list[T]:
        return [read(self) for _ in range(self.number())]

    def expect(self, data: bytes) -> None:
        if self.read(len(data)) != data:
            raise CutError("its table or its data has no fixed place")

    def constant(self) -> int:
        self.expect(_CONSTANT)
        value = self.number(signed=True)
        self.expect(_END)
        return value


class Module:
    """`exports`, `bodies` and `memory` may be changed before it is written again."""

    def __init__(self, wasm: bytes) -> None:
        whole = _Reader(wasm)
        self._header = whole.read(8)
        self._sections = {kind: whole.sized() for [kind] in iter(lambda: whole.read(1), b"")}
        imported = self._list(_IMPORTS, _import_kind)
        self.exports = dict(self._list(_EXPORTS, _export))
        self.globals = [0] * imported.count(GLOBAL) + self._list(_GLOBALS, _global)
        self.bodies = [b""] * imported.count(FUNCTION) + self._list(_CODE, _Reader.sized)
        """By the function's number. One that is imported has no body."""
        self.table = {slot: to for run in self._list(_TABLE, _slots) for slot, to in run}
        """The function in each slot. In C, a pointer to a function is the number of its slot."""
        self.memory = bytearray()
        for address, data in self._list(_DATA, _segment):
            self.memory += bytes(max(0, address - len(self.memory)))
            self.memory[address : address + len(data)] = data

    def _list(self, section: int, read: Callable[[_Reader], T]) -> list[T]:
        return _Reader(self._sections.get(section, b"\0")).each(read)

    def word(self, address: int) -> int:
        return int.from_bytes(self.memory[address : address + 4], "little")

    def text(self, address: int) -> str:
        return self.memory[address : self.memory.index(0, address)].decode()

    def __bytes__(self) -> bytes:
        # Memory starts as zeros, so long runs of them are left out.
        segments = [
            b"\0" + _CONSTANT + _number(run.start(), signed=True) + _END + _sized(run[0])
            for run in re.finditer(rb"(?s)[^\0].*?(?=\0{64}|\Z)", self.memory)
        ]
        exports = (
            _sized(name.encode()) + bytes([kind]) + _number(number)
            for name, (kind, number) in self.exports.items()
        )
        sections = self._sections | {
            _EXPORTS: _listed(exports),
            _CODE: _listed(_sized(body) for body in self.bodies if body),
            _DATA: _listed(segments),
        }
        sections.pop(_DATA_COUNT, None)
        return self._header + b"".join(bytes([at]) + _sized(data) for at, data in sections.items())


def references(body: bytes) -> References:
    code, found = _Reader(body or TRAP), References(set(), set())
    code.each(lambda local: (local.number(), local.number()))
    for [first] in iter(lambda: code.read(1), b""):
        kind = (first, code.number()) if first == 0xFC else first
        if kind in _OPERANDS:
            for _ in range(_OPERANDS[kind]):
                code.number()
        elif first in _CALLS:
            found.calls.add(code.number())
        elif first in _CONSTANTS:
            found.numbers.update(divmod(code.number(signed=True), 1 << 32))  # Both halves.
        elif first in _LOADS_AND_STORES:
            _alignment, offset = code.number(), code.number()
            found.numbers.add(offset)
        elif first in _LISTS:
            for _ in range(code.number() + _LISTS[first]):
                code.number()
        elif first in _FLOATS:
            code.read(_FLOATS[first])
        else:
            raise CutError(f"it has an instruction, {first:#x}, that the cut cannot read")
    return found


def _import_kind(entry: _Reader) -> int:
    _module, name, kind = entry.sized(), entry.sized(), entry.number()
    if kind not in (FUNCTION, GLOBAL):
        raise CutError(f"it imports {name.decode()}, which is neither a function nor a global")
    entry.number()
    entry.read(kind == GLOBAL)
    return kind


def _export(entry: _Reader) -> tuple[str, Export]:
    return entry.sized().decode(), Export(entry.number(), entry.number())


def _global(entry: _Reader) -> int:
    entry.read(2)  # Its type, and whether it can change.
    return entry.constant()


def _slots(entry: _Reader) -> Iterable[tuple[int, int]]:
    entry.expect(b"\0")
    first = entry.constant()
    return enumerate(entry.each(_Reader.number), first)


def _segment(entry: _Reader) -> tuple[int, bytes]:
    entry.expect(b"\0")
    return entry.constant(), entry.sized()


def _number(value: int, signed: bool = False) -> bytes:
    if value < (0x40 if signed else 0x80):
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + _number(value >> 7, signed)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data


def _listed(entries: Iterable[bytes]) -> bytes:
    every = list(entries)
    return _number(len(every)) + b"".join(every)
