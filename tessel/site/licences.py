"""The licences of what a built site bundles, gathered from the installed packages."""

import json
from pathlib import Path

_NOTICE = """\
Tessel bundles the software below. Designed using Design Lounge, https://www.designlounge.live

Pyodide {pyodide} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{pyodide}

Pyodide contains CPython and its standard library, Copyright (c) 2001 Python Software Foundation,
under the PSF License Version 2. The library is shipped here in part, as bytecode. The licence, and
those of the software that CPython incorporates: https://docs.python.org/3/license.html

Pyodide is built with Emscripten, under the MIT License:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""
# Pyodide is covered above. The others serve it under Node only, and never reach the site.
_NOT_LISTED = {"pyodide", "ws", "@types/emscripten"}


def text(packages: Path) -> str:
    folders = [*packages.glob("[!@.]*"), *packages.glob("@*/*")]
    found = {folder: json.loads((folder / "package.json").read_bytes()) for folder in folders}
    parts = [_NOTICE.format(pyodide=found[packages / "pyodide"]["version"])]
    for folder, about in sorted(found.items()):
        if about["name"] not in _NOT_LISTED:
            terms = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
            heading = f"{about['name']} {about['version']} ({about.get('license', 'see below')})"
            parts.append("\n\n".join([heading, *terms]))
    return f"\n{'=' * 78}\n".join(parts)
