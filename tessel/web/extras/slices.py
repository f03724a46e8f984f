"""Long work, cut short enough to fit between frames."""

import asyncio
from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

_ITEMS_A_TASK = 50


async def in_slices(items: Iterable[T]) -> list[T]:
    """Takes items that are slow to make a few in each task, so that the game goes on meanwhile."""
    taken, rest = [], iter(items)
    while len(some := [*islice(rest, _ITEMS_A_TASK)]) == _ITEMS_A_TASK:
        taken += some
        await asyncio.sleep(0)
    return taken + some
