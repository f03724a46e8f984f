"""Puts the static site together, in memory.

Everything but the few entry files sits in a folder named for its contents. So a file never changes
under its address, an old page never meets a new file, and an unchanged runtime stays cached.
"""

import base64
import gzip
import hashlib
import html
import json
import re
import tomllib
from pathlib import Path

from tessel.site import licences, runtime, sources, translations
from tessel.site.sources import Files
from tessel.site.tuning import bytecode
from tessel.site.tuning.exports import without_cpp_exports

VERSIONED_FOLDER = re.compile(r"(app|runtime|library)-[0-9a-f]{12}")

_WORKER = "boot/service-worker.js"
_SLOW_TO_PACK_BYTES = 1_000_000  # A file this large is packed once, and kept in the cache.


def assemble() -> Files:
    """The site's files, in an order that is safe to write over an older site."""
    packages = runtime.packages()
    engine_files = _engine(packages)
    library_files = {"python_stdlib.zip": (bytecode.library() / "cut.zip").read_bytes()}
    engine = f"runtime-{sources.digest(engine_files)}/"
    library = f"library-{sources.digest(library_files)}/"
    app = f"app-{sources.fingerprint()}/"

    bundles = sources.bundles()
    app_files = bytecode.compiled_bundles(bundles)
    app_files["main.py"] = bytecode.INSTALL_THE_GAME + sources.read("main.py")
    for folder in ("boot", "icons", "pictures"):
        app_files |= sources.read_folder(folder)
    del app_files[_WORKER]
    app_files |= translations.compiled()

    site = _under(engine, engine_files) | _under(library, library_files) | _under(app, app_files)
    packed = [f"{engine}pyodide.asm.wasm", f"{library}python_stdlib.zip"]
    packed += [f"{engine}pyodide.asm.js", f"{app}start.marshal", f"{app}main.py"]
    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    where = {
        "pyscript": f"{engine}core.js",
        "pyodide": f"{engine}pyodide.js",
        "glue": f"{engine}pyodide.asm.js",
        "library": f"{library}python_stdlib.zip",
        "packed": {name: len(site[name]) for name in packed},
        # Tessel installs no packages, so it needs no list of them.
        "lock": {"info": lock["info"], "packages": {}},
        "worker": "sw.js",
    }
    scripts = [name for name in site if name.endswith(".js") and name not in packed]
    page = _page(app, where, _config(app, list(bundles)), scripts, packages)

    site["licences.txt"] = licences.text(packages).encode()
    site["manifest.webmanifest"] = _manifest(app).encode()
    archives = {f"{name}.gz": _packed(site[name]) for name in packed}
    # The service worker stores each archive unpacked, so it needs the hashes of the contents.
    # A packed script also stays in the site unpacked, because the worker fetches it that way.
    unpacked = {f"{name}.gz": site.pop(name) for name in packed if not name.endswith(".js")}
    return site | archives | {"index.html": page.encode(), "sw.js": _worker(app, site | unpacked)}


def _packed(data: bytes) -> bytes:
    """As gzip, the one format that every supported browser's `DecompressionStream` reads."""

    def pack() -> bytes:
        return gzip.compress(data, compresslevel=9, mtime=0)

    if len(data) < _SLOW_TO_PACK_BYTES:
        return pack()
    name = f"packed-{sources.digest({'file': data})}"
    folder = runtime.cached(name, lambda new: runtime.write_files(new, {"file.gz": pack()}))
    return (folder / "file.gz").read_bytes()


def _worker(app: str, kept_offline: Files) -> bytes:
    hashes = {name: _sha256(data) for name, data in kept_offline.items()}
    release = json.dumps({"app": app, "files": hashes}, indent=2)
    return f"const RELEASE = {release};\n\n".encode() + sources.read(_WORKER)


def _sha256(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _under(folder: str, files: Files) -> Files:
    return {folder + name: data for name, data in files.items()}


def _engine(packages: Path) -> Files:
    pyscript, pyodide = packages / "@pyscript/core/dist", packages / "pyodide"
    paths = [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    paths += [pyodide / name for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")]
    # Not every host knows that .mjs is JavaScript.
    files = {path.name.replace(".mjs", ".js"): path.read_bytes() for path in sorted(paths)}
    wasm = without_cpp_exports(files["pyodide.asm.wasm"], files["pyodide.asm.js"])
    return files | {"pyodide.asm.wasm": wasm}


def _config(app: str, bundles: list[str]) -> dict[str, object]:
    config = tomllib.loads(sources.read("pyscript.toml").decode())
    del config["fetch"]
    return config | {
        "interpreter": f"./{app}{config['interpreter'].removeprefix('./')}",
        "files": {f"{app}start.marshal": "./start.marshal"},
        "on_demand": {name: [f"{name}.zlib"] for name in bundles if name != "start"},
        "base": app,
    }


def _page(app: str, where: object, config: object, scripts: list[str], packages: Path) -> str:
    """index.html with its styles and fonts inside, so that one response paints the whole page."""
    page = sources.read("index.html").decode()
    sheet = r' *<link rel="stylesheet" href="(.+?)">\r?\n'
    styles = "".join(sources.read(name).decode() for name in re.findall(sheet, page))
    page = re.sub(sheet, "", page)
    page = re.sub(
        r'<link rel="stylesheet" href="(.+?)" (media=.+?)>',
        lambda link: f"<style {link[2]}>{sources.read(link[1]).decode()}</style>",
        page,
    )
    page = page.replace('id="languages">{}', f'id="languages">{translations.languages(app)}')
    page = re.sub(r'(src|href)="(?=(boot|icons|pictures)/|main\.py)', rf'\1="{app}', page)
    head = [
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<script type="application/json" id="runtime">{json.dumps(where)}</script>',
        f"<style>{_with_fonts(styles, packages)}</style>",
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts),
    ]
    page = page.replace("</head>", "".join(f"  {line}\n" for line in head) + "</head>")
    return page.replace('"pyscript.toml"', f'"{html.escape(json.dumps(config))}"')


def _with_fonts(styles: str, packages: Path) -> str:
    def embed(source: re.Match[str]) -> str:
        font = base64.b64encode((packages / source[1]).read_bytes()).decode()
        return f'src: url("data:font/woff2;base64,{font}");'

    return re.sub(r'src:\s*url\("\.\./node_modules/(.+?)"\)[^;]*;', embed, styles)


def _manifest(app: str) -> str:
    icons = [("192", "any"), ("512", "any"), ("512", "maskable")]
    manifest = {
        "name": "Tessel",
        "short_name": "Tessel",
        "description": "A sliding picture puzzle.",
        "start_url": "./",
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
