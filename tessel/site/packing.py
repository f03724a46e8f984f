"""Compresses the start's large files in the build, so that no host has to."""

import gzip
from pathlib import Path

from tessel.site import runtime, sources

# Anything smaller is packed in a moment, and changes too often to be worth keeping.
_CACHED_FROM_BYTES = 1_000_000


def pack(data: bytes) -> bytes:
    """As gzip, the one format that every supported browser's `DecompressionStream` reads."""
    if len(data) < _CACHED_FROM_BYTES:
        return _gzip(data)

    def write(folder: Path) -> None:
        runtime.write_files(folder, {"file.gz": _gzip(data)})

    folder = runtime.cached(f"packed-{sources.digest({'file': data})}", write)
    return (folder / "file.gz").read_bytes()


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=9, mtime=0)
