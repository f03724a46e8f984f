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
from tessel.site.sources import Files
from tessel.site.tuning import bytecode, cut

VERSIONED_FOLDER = re.compile(r"(app|runtime|library)-[0-9a-f]{12}")

_WORKER = "boot/service-worker.js"
_UNPACKER = "boot/unpacker.js"
_XZ = "xz-decompress/dist/package/xz-decompress.min.js"
_SLOW_TO_PACK_BYTES = 700_000  # A file this large is packed once, and kept in the cache.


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
    for folder in ("boot", "icons", "pictures"):
        app_files |= sources.read_folder(folder)
    del app_files[_WORKER], app_files[_UNPACKER]
    app_files |= translations.compiled()

    site = _under(engine, engine_files) | _under(library, library_files) | _under(app, app_files)
    large = [f"{engine}pyodide.asm.wasm", f"{library}python_stdlib.zip"]
    large += [f"{engine}pyodide.asm.js", f"{app}start.marshal"]
    packed = {name: _packed(site[name]) for name in large}
    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    where = {
        "pyscript": f"{engine}core.js",
        "pyodide": f"{engine}pyodide.js",
        "glue": f"{engine}pyodide.asm.js",
        "library": f"{library}python_stdlib.zip",
        "packed": {name: len(archive) for name, archive in packed.items()},
        # Tessel installs no packages, so it needs no list of them.
        "lock": {"info": lock["info"], "packages": {}},
        "worker": "sw.js",
    }
    scripts = [name for name in site if name.endswith(".js") and name not in packed]
    page = _page(app, where, _config(app, list(bundles)), scripts, packages)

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


def _engine(packages: Path) -> Files:
    pyscript, pyodide = packages / "@pyscript/core/dist", cut.pyodide()
    cut.report_if_whole(pyodide)
    paths = [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    paths += [pyodide / name for name in (cut.LOADER, cut.GLUE, cut.WASM)]
    # Not every host knows that .mjs is JavaScript.
    return {path.name.replace(".mjs", ".js"): path.read_bytes() for path in sorted(paths)}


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
    page = re.sub(r'(href="|"\./)(?=(boot|icons|pictures)/)', rf"\1{app}", page)
    main = (bytecode.INSTALL_THE_GAME + sources.read("main.py")).decode()
    page = page.replace(' src="main.py" config="pyscript.toml">', f' config="pyscript.toml">{main}')
    head = [
        '<link rel="manifest" href="manifest.webmanifest">',
        f'<script type="application/json" id="runtime">{json.dumps(where)}</script>',
        f"<style>{_with_fonts(styles, packages)}</style>",
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts),
    ]
    page = page.replace("</head>", "".join(f"  {line}\n" for line in head) + "</head>")
    unpacker = b"\n".join([(packages / _XZ).read_bytes(), sources.read(_UNPACKER)]).decode()
    page = page.replace(
        "</body>", f'<script type="text/plain" id="unpacker">{unpacker}</script></body>'
    )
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
        "start_url": "index.html",  # Some hosts refuse a request for the folder.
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
