"""Which tiles share a table, and where each table lies among the others."""

from collections.abc import Iterator
from typing import NamedTuple


class Pattern(NamedTuple):
    """A table has an entry for every placing of its tiles, read as digits of a number."""

    size: int
    tiles: tuple[int, ...]

    @property
    def entries(self) -> int:
        return self.place_value(len(self.tiles))

    def place_value(self, digit: int) -> int:
        return int((self.size * self.size) ** digit)


def _patterns(size: int, *groups: tuple[int, ...]) -> tuple[Pattern, ...]:
    return tuple(Pattern(size, tiles) for tiles in groups)


RIM = _patterns(5, (1, 2, 6), (3, 4, 5), (11, 16, 21))
"""The top row and left column of a 5×5 board. What they leave is a 4×4 board."""

PATTERNS = {
    3: _patterns(3, (1, 2, 3, 6), (4, 5, 7, 8)),
    4: _patterns(4, (1, 2, 3, 4, 7), (5, 6, 9, 10, 13), (8, 11, 12, 14, 15)),
    5: RIM + _patterns(5, (7, 12, 13), (8, 9, 10), (14, 15, 20), (17, 18, 22), (19, 23, 24)),
}


def _end_to_end() -> Iterator[tuple[Pattern, int]]:
    offset = 0
    for patterns in PATTERNS.values():
        for pattern in patterns:
            yield pattern, offset
            offset += pattern.entries


OFFSETS = dict(_end_to_end())
ENTRIES = sum(pattern.entries for pattern in OFFSETS)
