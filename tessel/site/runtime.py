"""Fetches the pinned runtime with npm, once, into a cache."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tessel.site import sources
from tessel.site.sources import Files, SiteError


def cache_folder() -> Path:
    return Path(os.environ.get("TESSEL_CACHE") or user_cache_path("tessel")).absolute()


def report_step(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def packages() -> Path:
    """The `node_modules` folder that holds PyScript, Pyodide and the font."""
    pins = {name: sources.read(name) for name in ("package.json", "package-lock.json")}

    def install(folder: Path) -> None:
        report_step("Fetching PyScript, Pyodide and Space Mono with npm (once)…")
        write_files(folder, pins)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached(f"packages-{sources.digest(pins)}", install) / "node_modules"


def write_files(folder: Path, files: Files) -> None:
    """Write in order, each file whole or not at all."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(data)
        partial.replace(path)


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """Made under another name and then renamed, so that a folder in the cache is always whole."""
    folder = cache_folder() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
            made = Path(scratch) / name
            make(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build got there first.
                    raise
    return folder


def run(program: str, *arguments: str, cwd: Path | None = None) -> None:
    path = shutil.which(program)
    if path is None:
        raise SiteError(f"{program} is missing. Install Node.js 20 or later, which brings npm.")
    done = subprocess.run(
        [path, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        report_step("\n".join(done.stderr.splitlines()[-25:]))
        raise SiteError(f"{program} failed with status {done.returncode}; its output is above.")
