"""Writes the site into a folder, without ever leaving the folder broken."""

import shutil
from pathlib import Path

from tessel.site import sources
from tessel.site.assemble import VERSIONED_FOLDER, assemble
from tessel.site.link_preview import site_address, with_preview
from tessel.site.runtime import write_files
from tessel.site.sources import SiteError

MARKER = ".tessel-site"


def build(folder: Path, url: str | None = None) -> None:
    """Add the new files beside the old, switch the entry files over, and only then clear up.

    Files that someone else added to the site, such as `CNAME` or `.git`, stay.
    `url` is where the site will be, which only link previews need to know.
    """
    address = None if url is None else site_address(url)
    marker = folder / MARKER
    if folder.exists() and not marker.is_file() and not _is_empty_folder(folder):
        raise SiteError(f"{folder} exists and is not a Tessel site. Choose a new or empty folder.")
    site = with_preview(assemble(), address)
    folder.mkdir(parents=True, exist_ok=True)
    marker.write_text("")
    write_files(folder, site)
    current = {name.split("/")[0] for name in site}
    for old in folder.iterdir():
        if VERSIONED_FOLDER.fullmatch(old.name) and old.name not in current:
            shutil.rmtree(old)
    marker.write_text(sources.fingerprint())


def is_current(folder: Path) -> bool:
    marker = folder / MARKER
    return marker.is_file() and marker.read_text() == sources.fingerprint()


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())
