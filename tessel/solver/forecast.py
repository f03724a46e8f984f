"""The moves from a position, each with a forecast of the whole solution's length.

No move belongs to two patterns, so their detours add up to a bound that never overestimates
(Korf and Felner, 2002). A board reflected in its diagonal is just as far from home, which
gives a second bound from the same tables.
"""

from typing import TypeAlias

from tessel.core.puzzle.board import GAP, Board
from tessel.core.puzzle.geometry import distance_home, entrances, reflected
from tessel.solver import Stepwise, tables
from tessel.solver.patterns import OFFSETS, Pattern

# Plain tuples all through. Named ones are several times slower to make, and a beam full of
# lists would set off pauses of the garbage collector.
Node: TypeAlias = tuple[int, int, bytes, str, int, int, tuple[int, ...]]
"""Forecast, mirror forecast, tiles, moves so far, gap, previous gap, and each table's entry."""

_Effect: TypeAlias = tuple[int, int, int, int, int]
"""A move's cost, then the entry that it changes and by how much: directly, and in the mirror."""

NOWHERE = -1


class Forecaster:
    """Forecasts the moves that bring some patterns' tiles home. It ignores where others end up."""

    def __init__(self, patterns: tuple[Pattern, ...], detours: bytearray) -> None:
        self._size = patterns[0].size
        self._detours = detours
        self._offsets = [OFFSETS[pattern] for pattern in patterns]
        self._digits = {
            tile: (table, pattern.place_value(digit))
            for table, pattern in enumerate(patterns)
            for digit, tile in enumerate(pattern.tiles)
        }
        tiles = range(self._size**2)
        self._swaps = [bytes.maketrans(bytes([GAP, tile]), bytes([tile, GAP])) for tile in tiles]
        self._entrances: list[list[tuple[int, str, list[_Effect]]]] = []
        others = bytes(tile for tile in tiles if tile != GAP and tile not in self._digits)
        self.blur = bytes.maketrans(others, b"?" * len(others))
        """For `bytes.translate`: makes the tiles of no pattern all alike."""

    def prepare(self) -> Stepwise[None]:
        """Work out once what each tile's move into each cell does."""
        cells = range(self._size**2)
        for gap in cells:
            yield
            self._entrances.append(
                [
                    (cell, direction, [self._effect(tile, cell, gap) for tile in cells])
                    for cell, direction in entrances(self._size, gap)
                ]
            )

    def start(self, board: Board, previous: int = NOWHERE) -> Node:
        """A search never takes the gap straight back to its previous cell."""
        entries, distance = self._offsets * 2, 0
        for cell, tile in enumerate(board):
            if tile in self._digits:
                # An entry is the sum of its digits, as if each tile had come from cell 0.
                _, table, change, mirror_table, mirror_change = self._effect(tile, 0, cell)
                entries[table] += change
                entries[mirror_table] += mirror_change
                distance += distance_home(self._size, tile, cell)
        detours, half = [self._detours[entry] for entry in entries], len(self._offsets)
        forecast, mirror = distance + sum(detours[:half]), distance + sum(detours[half:])
        return forecast, mirror, bytes(board), "", board.index(GAP), previous, tuple(entries)

    def extend(self, node: Node, limit: int, children: list[Node]) -> None:
        """Add the positions one move on that might still get home within `limit` moves in all.

        Nearly all of the solver's time is spent here.
        """
        forecast, mirror, tiles, moves, gap, previous, entries = node
        detours = self._detours
        for cell, direction, effects in self._entrances[gap]:
            if cell == previous:
                continue
            tile = tiles[cell]
            cost, table, change, mirror_table, mirror_change = effects[tile]
            entry = entries[table]
            new_forecast = forecast + cost - detours[entry] + detours[entry := entry + change]
            if new_forecast > limit:
                continue
            image = entries[mirror_table]
            new_mirror = mirror + cost - detours[image] + detours[image := image + mirror_change]
            if new_mirror > limit:
                continue
            updated = [*entries]
            updated[table], updated[mirror_table] = entry, image
            new_tiles, new_entries = tiles.translate(self._swaps[tile]), tuple(updated)
            children.append(
                (new_forecast, new_mirror, new_tiles, moves + direction, cell, gap, new_entries)
            )

    def _effect(self, tile: int, source: int, target: int) -> _Effect:
        size, mirror_tables = self._size, len(self._offsets)
        if tile not in self._digits:
            return 1, 0, 0, mirror_tables, 0
        table, value = self._digits[tile]
        mirror_table, mirror_value = self._digits[reflected(size, tile - 1) + 1]
        return (
            1 + distance_home(size, tile, target) - distance_home(size, tile, source),
            table,
            value * (target - source),
            mirror_tables + mirror_table,
            mirror_value * (reflected(size, target) - reflected(size, source)),
        )


_forecasters: dict[tuple[Pattern, ...], Forecaster] = {}


def forecaster_for(patterns: tuple[Pattern, ...]) -> Stepwise[Forecaster]:
    if patterns not in _forecasters:
        forecaster = Forecaster(patterns, (yield from tables.load()))
        yield from forecaster.prepare()
        _forecasters[patterns] = forecaster
    return _forecasters[patterns]
