"""The files that a site is made from, in a checkout and in an installed package alike."""

import hashlib
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]
"""Contents by path, with forward slashes."""

PACKAGE = Path(__file__).parent.parent
# A wheel carries the page inside the package. In a checkout it is the top level.
_PACKAGED_PAGE = PACKAGE / "site" / "page"
PAGE = _PACKAGED_PAGE if _PACKAGED_PAGE.is_dir() else PACKAGE.parent


class SiteError(Exception):
    """The site cannot be built or served. The message is one line that says why."""


def read(name: str) -> bytes:
    return ((PACKAGE.parent if name.startswith("tessel/") else PAGE) / name).read_bytes()


def read_folder(name: str) -> Files:
    return read_tree(PAGE / name, f"{name}/")


def read_tree(folder: Path, prefix: str = "") -> Files:
    """The files at any depth of a folder, less hidden ones and Python's caches."""
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        prefix + path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def replaced(
    text: str, old: str | re.Pattern[str], new: str | Callable[[re.Match[str]], str]
) -> str:
    """Replaces every match. With none, a source has changed under the builder, so it stops."""
    pattern = re.compile(re.escape(old)) if isinstance(old, str) else old
    text, count = pattern.subn((lambda _: new) if isinstance(new, str) else new, text)
    if not count:
        raise SiteError(f"The builder looks for {old!r}, which the sources no longer hold.")
    return text


def bundles() -> dict[str, Files]:
    """The game's files, grouped as pyscript.toml groups them. `start` is the first move's."""
    config = tomllib.loads(read("pyscript.toml").decode())
    groups = {"start": config["fetch"][0]["files"], **config.get("on_demand", {})}
    return {group: {name: read(name) for name in names} for group, names in groups.items()}


def digest(files: Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def fingerprint() -> str:
    """Changes whenever a build would: with the game, the page, the pins or the builder."""
    builder = read_tree(PACKAGE / "site", "site/")
    # A wheel's copy of the page is read below, so that it builds the same site as a checkout.
    files = {name: data for name, data in builder.items() if not name.startswith("site/page/")}
    files |= {name: read(name) for name in ("index.html", "main.py", "pyscript.toml")}
    files["package-lock.json"] = read("package-lock.json")
    for group in (
        *map(read_folder, ("boot", "icons", "locales", "pictures", "styles")),
        *bundles().values(),
    ):
        files |= group
    return digest(files)
