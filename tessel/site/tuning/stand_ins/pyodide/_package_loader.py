"""Replaces Pyodide's module, which brings `zipfile`, `shutil` and `tempfile`: Tessel installs no
packages and unpacks no archives, and the start reads only these.

Remove this when Pyodide's start no longer imports `pyodide._package_loader`.
"""

from pathlib import Path
from site import getsitepackages

SITE_PACKAGES, DSO_DIR = Path(getsitepackages()[0]), Path("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""
