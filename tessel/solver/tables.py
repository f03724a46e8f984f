"""The pattern tables, with a byte for each placing. `tools/tables.py` writes them."""

import zlib
from pathlib import Path

from tessel.solver import Stepwise
from tessel.solver.patterns import ENTRIES

FILE = Path(__file__).with_name("tables.zlib")

_PACKED_BYTES_A_STEP = 2048

_unpacked: dict[Path, bytearray] = {}


class TablesError(Exception):
    """The tables cannot be read. Nothing is kept of the failure, so a later try starts afresh."""


def load() -> Stepwise[bytearray]:
    if FILE not in _unpacked:
        try:
            _unpacked[FILE] = yield from _unpack(FILE.read_bytes())
        except (OSError, zlib.error) as error:
            raise TablesError("The solver's tables are missing or damaged.") from error
    return _unpacked[FILE]


def _unpack(packed: bytes) -> Stepwise[bytearray]:
    stream, detours = zlib.decompressobj(), bytearray()
    for start in range(0, len(packed), _PACKED_BYTES_A_STEP):
        yield
        detours += stream.decompress(packed[start : start + _PACKED_BYTES_A_STEP])
    # zlib checks its checksum only on reaching the end of the stream.
    if not stream.eof or len(detours) != ENTRIES:
        raise zlib.error("the tables are incomplete")
    return detours
