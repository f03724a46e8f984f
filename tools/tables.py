"""Write the solver's tables: `python -m tools.tables`.

A set of placings is one large integer, with a bit for each entry of the pattern's table. Moving
a tile changes one digit of an entry, so one mask and one shift move it in every placing at once.
"""

import zlib
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from tessel.core.puzzle.geometry import distance_home, entrances
from tessel.solver import tables
from tessel.solver.patterns import OFFSETS, Pattern


class Move(NamedTuple):
    """The gap going to a neighbouring cell, in the placings that allow it."""

    gap: int
    cell: int
    placings: int
    shift: int

    def applied(self, placings: int) -> int:
        allowed = placings & self.placings
        return allowed << self.shift if self.shift >= 0 else allowed >> -self.shift


def generate() -> bytes:
    return b"".join(map(table, OFFSETS))


def table(pattern: Pattern) -> bytes:
    """Each placing's detour, wherever the gap is. Placings that cannot occur get 0."""
    detours = known = 0
    for level, placings in enumerate(_within_each_detour(pattern)):
        detours += 2 * level * _bit_to_byte(placings & ~known)
        known = placings
    return detours.to_bytes(pattern.entries, "little")


def _within_each_detour(pattern: Pattern) -> Iterator[int]:
    """The placings whose detour is at most 0, at most 2, and so on: a search outward from home."""
    direct, detouring = _moves(pattern)
    home = sum((tile - 1) * pattern.place_value(digit) for digit, tile in enumerate(pattern.tiles))
    reached = [0] * (pattern.size**2 - 1) + [1 << home]  # A set for each cell of the gap.
    while True:
        while (wider := _after(direct, reached)) != reached:
            reached = wider
        yield reduce(or_, reached)
        if (wider := _after(detouring, reached)) == reached:
            return
        reached = wider


def _after(moves: list[Move], reached: list[int]) -> list[int]:
    wider = reached.copy()
    for move in moves:
        wider[move.cell] |= move.applied(reached[move.gap])
    return wider


def _moves(pattern: Pattern) -> tuple[list[Move], list[Move]]:
    """The moves that add nothing to a detour, and those that add two."""
    size = pattern.size
    direct: list[Move] = []
    detouring: list[Move] = []
    for cell in range(size**2):
        holding = [_placings_with(pattern, digit, cell) for digit in range(len(pattern.tiles))]
        vacant = ~reduce(or_, holding) % (1 << pattern.entries)
        for gap, _ in entrances(size, cell):
            direct.append(Move(gap, cell, vacant, 0))
            for digit, tile in enumerate(pattern.tiles):
                move = Move(gap, cell, holding[digit], (gap - cell) * pattern.place_value(digit))
                # Played backwards, as a solution plays it, an outward move is homeward.
                outward = distance_home(size, tile, gap) > distance_home(size, tile, cell)
                (direct if outward else detouring).append(move)
    return direct, detouring


def _placings_with(pattern: Pattern, digit: int, cell: int) -> int:
    value, period = pattern.place_value(digit), pattern.place_value(digit + 1)
    bits = ("1" * value + "0" * value * cell).zfill(period)
    return int(bits * (pattern.entries // period), 2)


def _bit_to_byte(bits: int) -> int:
    return int.from_bytes(f"{bits:b}".encode().translate(bytes.maketrans(b"01", b"\0\1")))


if __name__ == "__main__":
    size = tables.FILE.write_bytes(zlib.compress(generate(), level=9))
    print(f"Wrote {size:,} bytes to {tables.FILE}")
