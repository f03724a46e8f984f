"""Long work in short tasks, so that the page never freezes."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.012


async def in_slices(items: Iterable[T]) -> AsyncIterator[T]:
    now = asyncio.get_running_loop().time
    began = now()
    for item in items:
        yield item
        if now() - began > _SLICE_SECONDS:
            await asyncio.sleep(0)
            began = now()
