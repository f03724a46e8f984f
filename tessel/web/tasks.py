"""Coroutines that run beside the game."""

import asyncio
from collections.abc import Coroutine
from typing import TypeVar

T = TypeVar("T")

# The event loop holds a task only weakly.
_running: set[object] = set()


def spawn(work: Coroutine[object, None, T]) -> asyncio.Task[T]:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task
