"""Fetches what the first move does not need: pictures, and pyscript.toml's `[on_demand]` groups."""

import asyncio
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript import config, window

from tessel.web.ports import DownloadError

T = TypeVar("T")

_PATIENCE_MS = 60_000


class Bundles:
    def __init__(self) -> None:
        # A built site keeps each release in its own folder, and each group in one archive.
        self.base: str = config.get("base", "")
        self._on_outdated: Callable[[], None] = lambda: None
        self._loaded: set[str] = set()

    async def read(self, path: str, decode: Callable[[bytes], T]) -> T:
        if Path(path).exists():  # It came with the first move's files.
            return decode(Path(path).read_bytes())
        return await self._download(path, decode)

    async def load(self, bundle: str) -> None:
        if bundle in self._loaded:
            return
        paths = list(config["on_demand"][bundle])
        unpack: Callable[[bytes], bytes] = zlib.decompress if self.base else bytes
        downloads = await asyncio.gather(
            *(self._download(path, unpack) for path in paths), return_exceptions=True
        )
        names: list[Path] = []
        for path, data in zip(paths, downloads, strict=True):
            if isinstance(data, BaseException):
                raise data
            await asyncio.sleep(0)  # A file a task, so that the game never waits on unpacking.
            names += map(Path, _install_group(data) if self.base else _write_file(path, data))
        sys.path_importer_cache.clear()  # It remembers what each folder held before.
        # Each module comes after those that it imports, so that no one import holds up a frame.
        for module in (name for name in names if name.suffix == ".py"):
            await asyncio.sleep(0)
            import_module(".".join(module.with_suffix("").parts).removesuffix(".__init__"))
        self._loaded.add(bundle)

    def forget(self, bundle: str) -> None:
        self._loaded.discard(bundle)

    def on_new_release(self, act: Callable[[], None]) -> None:
        self._on_outdated = act

    async def _download(self, path: str, decode: Callable[[bytes], T]) -> T:
        # The browser's cache may be keeping a damaged copy, and the source tree must show edits.
        for cache in ("default", "reload") if self.base else ("no-store",):
            data = await _fetch(self.base + path, cache)
            if data is not None and not data.lstrip().lower().startswith(b"<!doctype html>"):
                with suppress(ValueError, zlib.error):
                    return decode(data)
        await self._check_release()
        raise DownloadError(path)

    async def _check_release(self) -> None:
        """A file may be missing because the host now has another release, with other folders."""
        with suppress(DownloadError):
            page = (await _fetch("index.html", "no-cache") or b"") if self.base else b""
            if b'id="runtime"' in page and self.base.encode() not in page:
                self._on_outdated()


async def _fetch(url: str, cache: str) -> bytes | None:
    """By way of boot/requests.js. None if the host answers that it has no such file."""
    try:
        signal = window.AbortSignal.timeout(_PATIENCE_MS)
        data = await window.requestBytes(url, cache=cache, signal=signal)
    except JsException as error:
        raise DownloadError(url) from error
    return None if data is None else data.to_bytes()


def _write_file(path: str, data: bytes) -> list[str]:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data)
    return [path]


def _install_group(data: bytes) -> list[str]:
    # Only a built site's library is sure to have this module, from site/tuning.
    return list(import_module("sitecustomize").install(data))
