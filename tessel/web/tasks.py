"""Coroutines that run beside the game."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TypeVar

from pyscript.ffi import create_proxy

from tessel.web.dom import Js

T = TypeVar("T")

_PATIENCE_SECONDS = 20

# The event loop holds a task only weakly.
_running: set[object] = set()


def spawn(work: Coroutine[object, None, T]) -> asyncio.Task[T]:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finish)
    return task


def _finish(task: asyncio.Task[T]) -> None:
    _running.discard(task)
    if not task.cancelled():
        task.result()  # Nothing awaits the task, so a failure would otherwise never be reported.


def handler(work: Callable[[], Coroutine[object, None, object]]) -> Callable[[object], None]:
    """An event listener that starts the work."""

    def on_event(_: object) -> None:
        spawn(work())

    return on_event


async def outcome(target: Js, success: str, failure: str, **others: Callable[[Js], None]) -> bool:
    """Wait for one of two `on…` handlers to be called. Silence, in the end, is failure."""
    result: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    handlers = {
        success: lambda _: result.set_result(True),
        failure: lambda _: result.set_result(False),
        **others,
    }
    proxies = {name: create_proxy(handler) for name, handler in handlers.items()}
    try:
        for name, proxy in proxies.items():
            setattr(target, name, proxy)
        return await asyncio.wait_for(result, _PATIENCE_SECONDS)
    except TimeoutError:
        return False
    finally:
        for name, proxy in proxies.items():
            setattr(target, name, None)
            proxy.destroy()
