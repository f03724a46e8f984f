import zlib

import pytest

from tessel.solver import tables
from tessel.solver.patterns import PATTERNS
from tests.solver.support import finish
from tools.tables import generate

PACKED = tables.FILE.read_bytes()
DAMAGED = {
    "missing": None,
    "empty": b"",
    "an error page": b"<!doctype html>",
    "cut short": PACKED[:-2],
    "one bit wrong": PACKED[:9000] + bytes([PACKED[9000] ^ 1]) + PACKED[9001:],
    "other tables": zlib.compress(bytes(100)),
}


def test_the_shipped_tables_are_those_of_the_generator():
    assert zlib.crc32(finish(tables.load())) == zlib.crc32(generate())


def test_the_tables_are_a_small_download():
    assert len(PACKED) <= 300_000


@pytest.mark.parametrize("size", PATTERNS)
def test_every_tile_is_in_exactly_one_pattern(size):
    tiles = [tile for pattern in PATTERNS[size] for tile in pattern.tiles]
    assert sorted(tiles) == list(range(1, size * size))


@pytest.mark.parametrize("damage", DAMAGED)
def test_bad_tables_are_refused_and_a_later_try_succeeds(damage, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "FILE", tmp_path / "tables.zlib")
    if DAMAGED[damage] is not None:
        tables.FILE.write_bytes(DAMAGED[damage])
    with pytest.raises(tables.TablesError):
        finish(tables.load())
    tables.FILE.write_bytes(PACKED)
    assert finish(tables.load())
