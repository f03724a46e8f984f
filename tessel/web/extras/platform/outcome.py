"""Browser requests that answer with events, as something to await."""

import asyncio

from pyscript.ffi import create_proxy

from tessel.web.platform.dom import Js


async def outcome(target: Js, good: str, bad: str, patience: float | None = 20) -> bool:
    """Wait for one of two events. Silence for `patience` seconds is the bad one."""
    result: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def settle(succeeded: bool) -> None:
        if not result.done():
            result.set_result(succeeded)

    handlers = {good: lambda _: settle(True), bad: lambda _: settle(False)}
    proxies = {name: create_proxy(handler) for name, handler in handlers.items()}
    try:
        for name, proxy in proxies.items():
            target.addEventListener(name, proxy)
        return await asyncio.wait_for(result, patience)
    except TimeoutError:
        return False
    finally:
        for name, proxy in proxies.items():
            target.removeEventListener(name, proxy)
            proxy.destroy()
