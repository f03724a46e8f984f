"""Fetches what the first move does not need: the `[on_demand]` groups of pyscript.toml."""

import asyncio
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from pyscript import config, window

# A built site keeps each release in its own folder, and each group in one archive.
BASE: str = config.get("base", "")
_PATIENCE_MS = 20_000

_loaded: set[str] = set()


class DownloadError(OSError):
    """Part of the game did not arrive. Asking again tries again."""


async def download(path: str) -> bytes:
    try:
        response = await window.fetch(
            BASE + path,
            cache="default" if BASE else "no-store",  # The source tree must show edits.
            signal=window.AbortSignal.timeout(_PATIENCE_MS),
        )
        if not response.ok:
            raise DownloadError(path)
        data: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise DownloadError(path) from error
    return data


async def load(*groups: str) -> None:
    """Put the groups' files where `import` and `open` find them."""
    paths = [path for group in set(groups) - _loaded for path in config["on_demand"][group]]
    if not paths:
        return
    downloads = await asyncio.gather(*map(download, paths), return_exceptions=True)
    for path, data in zip(paths, downloads, strict=True):
        if isinstance(data, BaseException):
            raise data
        for name, contents in _files(path, data):
            await asyncio.sleep(0)  # A file a task, so that the game never waits on unpacking.
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(contents)
    sys.path_importer_cache.clear()  # It remembers what each folder held before.
    _loaded.update(groups)


def forget(group: str) -> None:
    _loaded.discard(group)


def _files(path: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    if not path.endswith(".zip"):
        yield path, data
        return
    try:
        archive = ZipFile(BytesIO(data))
        for name in archive.namelist():
            yield name, archive.read(name)
    except BadZipFile as error:
        raise DownloadError(path) from error
