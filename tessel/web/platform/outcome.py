"""Browser requests that answer through `on…` handlers, as something to await."""

import asyncio
from collections.abc import Callable

from pyscript.ffi import create_proxy

from tessel.web.platform.dom import Js

_PATIENCE_SECONDS = 20


async def outcome(target: Js, success: str, failure: str, **others: Callable[[Js], None]) -> bool:
    """Wait for one of two `on…` handlers to be called. Silence, in the end, is failure."""
    result: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def settle(succeeded: bool) -> None:
        if not result.done():
            result.set_result(succeeded)

    handlers = {success: lambda _: settle(True), failure: lambda _: settle(False), **others}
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
