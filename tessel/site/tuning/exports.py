"""Drops the C++ library's names from what Pyodide's WebAssembly exports.

They are two in five of its exports, and each is wrapped, copied and filed at every start. Only a
compiled package could call one, and Tessel loads none. No code is changed.

Remove this when Pyodide no longer exports them, or if Tessel comes to need a compiled package.
"""

import re
from collections.abc import Iterator
from io import BytesIO

_HEADER_BYTES = 8
_EXPORT_SECTION = 7
_CPP_NAME = re.compile(rb"_Z\w+")


def without_cpp_exports(wasm: bytes, glue: bytes) -> bytes:
    """Those that Pyodide's JavaScript, the `glue`, names are kept."""
    named = set(_CPP_NAME.findall(glue))
    stream = BytesIO(wasm)
    stream.seek(_HEADER_BYTES)
    while stream.read(1)[0] != _EXPORT_SECTION:
        _read_sized(stream)
    before = wasm[: stream.tell()]
    kept = [
        entry
        for name, entry in _exports(_read_sized(stream))
        if name in named or not _CPP_NAME.fullmatch(name)
    ]
    section = _leb128(len(kept)) + b"".join(kept)
    return before + _leb128(len(section)) + section + stream.read()


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each export's name, and its whole entry."""
    stream = BytesIO(section)
    for _ in range(_read_leb128(stream)):
        start, name = stream.tell(), _read_sized(stream)
        stream.read(1)  # Its kind.
        _read_leb128(stream)  # Its index.
        yield name, section[start : stream.tell()]


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_leb128(stream))


def _read_leb128(stream: BytesIO) -> int:
    [byte] = stream.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _read_leb128(stream) << 7


def _leb128(number: int) -> bytes:
    return (
        bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _leb128(number >> 7)
    )
