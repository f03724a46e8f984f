"""Puts the static site together, in memory.

Everything but the few entry files sits in a folder named for its contents. So a file never changes
under its address, an old page never meets a new file, and an unchanged runtime stays cached.
"""

import base64
import hashlib
import html
import json
import lzma
import re
import tomllib
from pathlib import Path

from tessel.site import licences, runtime, sources, translations
from tessel.site.sources import Files, replaced
from tessel.site.tuning import tuned

VERSIONED_FOLDER = re.compile(r"(app|runtime|library)-[0-9a-f]{12}")

_WORKER = "boot/service-worker.js"
_UNPACKER = "boot/unpacker.js"
_XZ = "xz-decompress/dist/package/xz-decompress.min.js"
_SLOW_TO_PACK_BYTES = 700_000  # A file this large is packed once, and kept in the cache.


def assemble() -> Files:
    """The site's files, in an order that is safe to write over an older site."""
    packages, bundles = runtime.packages(), sources.bundles()
    python = tuned(bundles)
    library_files = {"python_stdlib.zip": python.library}
    engine = f"runtime-{sources.digest(python.engine)}/"
    library = f"library-{sources.digest(library_files)}/"
    app = f"app-{sources.fingerprint()}/"

    app_files = python.game | translations.compiled()
    for folder in ("boot", "icons", "pictures"):
        app_files |= sources.read_folder(folder)
    del app_files[_WORKER], app_files[_UNPACKER]

    site = _under(engine, python.engine) | _under(library, library_files) | _under(app, app_files)
    # The page asks for them in this order, which is that in which the start needs them.
    large = [f"{engine}pyodide.asm.wasm", f"{library}python_stdlib.zip", f"{engine}pyodide.asm.js"]
    large += [f"{engine}core.js", f"{app}start.marshal"]
    packed = {name: _packed(site[name]) for name in large}
    where = {
        "pyscript": f"{engine}core.js",
        "pyodide": f"{engine}pyodide.js",
        "glue": f"{engine}pyodide.asm.js",
        "library": f"{library}python_stdlib.zip",
        "packed": {name: len(archive) for name, archive in packed.items()},
        "lock": python.lock,
        "worker": "sw.js",
    }
    scripts = [name for name in site if name.endswith(".js") and name not in packed]
    page = _with_styles(sources.read("index.html").decode(), packages)
    page = _with_addresses(page, app, where, scripts)
    page = _with_scripts(page, python.main, _config(app, list(bundles)), packages)

    site["licences.txt"] = licences.text(packages).encode()
    site["manifest.webmanifest"] = _manifest(app).encode()
    archives = {f"{name}.xz": archive for name, archive in packed.items()}
    # The service worker stores each archive unpacked, so it needs the hashes of the contents.
    # A packed script also stays in the site unpacked, because the worker fetches it that way.
    unpacked = {f"{name}.xz": site.pop(name) for name in packed if not name.endswith(".js")}
    worker = (packages / _XZ).read_bytes() + _worker(app, site | unpacked)
    return site | archives | {"index.html": page.encode(), "sw.js": worker}


def _packed(data: bytes) -> bytes:
    def pack() -> bytes:
        # The page sets aside memory for the whole dictionary, so it is no larger than the file.
        lzma2 = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": max(len(data), 4096), "pb": 0}
        return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[lzma2])

    if len(data) < _SLOW_TO_PACK_BYTES:
        return pack()
    name = f"xz-{sources.digest({'file': data})}"
    folder = runtime.cached(name, lambda new: runtime.write_files(new, {"file.xz": pack()}))
    return (folder / "file.xz").read_bytes()


def _worker(app: str, kept_offline: Files) -> bytes:
    hashes = {name: _sha256(data) for name, data in kept_offline.items()}
    release = json.dumps({"app": app, "files": hashes}, indent=2)
    return f"\n\nconst RELEASE = {release};\n\n".encode() + sources.read(_WORKER)


def _sha256(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _under(folder: str, files: Files) -> Files:
    return {folder + name: data for name, data in files.items()}


def _config(app: str, bundles: list[str]) -> dict[str, object]:
    config = tomllib.loads(sources.read("pyscript.toml").decode())
    del config["fetch"]
    return config | {
        "interpreter": f"./{app}{config['interpreter'].removeprefix('./')}",
        "files": {f"{app}start.marshal": "./start.marshal"},
        "on_demand": {name: [f"{name}.zlib"] for name in bundles if name != "start"},
        "base": app,
    }


def _with_styles(page: str, packages: Path) -> str:
    """With the styles and fonts inside, one response paints the whole page."""

    def inline_sheet(link: re.Match[str]) -> str:
        return f"<style data-own{link[2]}>{sources.read(link[1]).decode()}</style>"

    def inline_font(source: re.Match[str]) -> str:
        font = base64.b64encode((packages / source[1]).read_bytes()).decode()
        return f'src: url("data:font/woff2;base64,{font}");'

    page = replaced(page, re.compile(r'<link rel="stylesheet" href="(.+?)"(.*?)>'), inline_sheet)
    return replaced(page, re.compile(r'src:\s*url\("\.\./node_modules/(.+?)"\)[^;]*;'), inline_font)


def _with_addresses(page: str, app: str, where: object, scripts: list[str]) -> str:
    page = replaced(page, re.compile(r'(?<=href=")(?=icons/|pictures/)'), app)
    page = replaced(page, '"./boot/', f'"./{app}boot/')
    page = replaced(page, 'id="languages">{}', f'id="languages">{translations.languages(app)}')
    head = [
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<script type="application/json" id="runtime">{json.dumps(where)}</script>',
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts),
    ]
    return replaced(page, "</head>", "".join(f"  {line}\n" for line in head) + "</head>")


def _with_scripts(page: str, main: str, config: object, packages: Path) -> str:
    """With main.py, PyScript's configuration and the unpacker inside."""
    page = replaced(page, 'src="main.py" config="pyscript.toml">', f'config="pyscript.toml">{main}')
    page = replaced(page, '"pyscript.toml"', f'"{html.escape(json.dumps(config))}"')
    unpacker = b"\n".join([(packages / _XZ).read_bytes(), sources.read(_UNPACKER)]).decode()
    script = f'<script type="text/plain" id="unpacker">{unpacker}</script>'
    return replaced(page, "</body>", f"{script}</body>")


def _manifest(app: str) -> str:
    icons = [("192", "any"), ("512", "any"), ("512", "maskable")]
    manifest = {
        "name": "Tessel",
        "short_name": "Tessel",
        "description": "A sliding picture puzzle.",
        "start_url": "./",  # It is also an installed app's identity, so it cannot change.
        "scope": "./",
        "display": "standalone",
        "background_color": "#E9E4D8",
        "theme_color": "#E9E4D8",
        "icons": [
            {
                "src": f"{app}icons/{purpose}-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for side, purpose in icons
        ],
    }
    return json.dumps(manifest, indent=2)
