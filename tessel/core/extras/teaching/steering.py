"""How the gap gets about, and how it leads one tile, without entering the locked cells."""

from collections.abc import Set
from functools import cache

from tessel.core.puzzle.geometry import distance_home, entrances


def gap_moves(size: int, gap: int, target: int, locked: Set[int]) -> str:
    """The fewest moves that take the gap to the target."""
    ways, queue = {gap: ""}, [gap]
    for here in queue:
        if here == target:
            break
        for cell, direction in entrances(size, here):
            if cell not in ways and cell not in locked:
                ways[cell] = ways[here] + direction
                queue.append(cell)
    return ways[target]


def tile_moves(
    size: int, gap: int, source: int, target: int, locked: Set[int], shunned: int | None = None
) -> str:
    """The fewest moves that lead the tile at `source` to the target, never through `shunned`.

    As with a person, the tile never goes backward, and once the gap has reached it the gap only
    circles it. That leaves a few hundred positions to search on the largest board.
    """
    ways, queue = {(source, gap): ""}, [(source, gap)]
    for held, here in queue:
        way, ring = ways[held, here], _ring(size, held)
        if held == target:
            return way
        for cell, direction in entrances(size, here):
            if cell == held:
                is_nearer = _apart(size, here, target) < _apart(size, held, target)
                allowed = is_nearer and here != shunned
                position = (here, cell)
            else:
                allowed = cell not in locked and (cell in ring or here not in ring)
                position = (held, cell)
            if allowed and position not in ways:
                ways[position] = way + direction
                queue.append(position)
    raise ValueError(f"no way from cell {source} to cell {target}")


def _apart(size: int, cell: int, other: int) -> int:
    return distance_home(size, other + 1, cell)


@cache
def _ring(size: int, centre: int) -> frozenset[int]:
    row, column = divmod(centre, size)
    return frozenset(
        cell
        for cell in range(size * size)
        if max(abs(cell // size - row), abs(cell % size - column)) == 1
    )
