"""Writes pyscript.toml's file lists from the folders: `python -m tools.bundles`.

A bundle is some roots and all that they import at their top, less what the first move has already
fetched. An import inside a function is how the wiring reaches into the extras.
"""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent
CONFIG = ROOT / "pyscript.toml"
MARKER = "# The rest is written by `python -m tools.bundles`.\n"

START = ["main.py", "pictures/harbour-light.svg"]
ON_DEMAND = {
    "extras": ["tessel/*/extras/**/*.py", "tessel/web/extras/**/*.html", "styles/extras/*.css"],
    "tables": ["tessel/solver/tables.zlib"],
}


def imported_by(name):
    """The project's files that importing this one imports first."""
    if not name.endswith(".py"):
        return []
    modules = [".".join(folder.parts) for folder in Path(name).parents]
    for node in ast.parse((ROOT / name).read_bytes()).body:
        if isinstance(node, ast.ImportFrom):
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
    stems = [module.replace(".", "/") for module in modules if module.startswith("tessel")]
    paths = [f"{stem}{ending}" for stem in stems for ending in (".py", "/__init__.py")]
    return [path for path in paths if path != name and (ROOT / path).is_file()]


def closure(patterns, fetched=()):
    """Each file comes after those that it imports."""
    files, seen = [], set(fetched)

    def add(name):
        if name not in seen:
            seen.add(name)
            for needed in imported_by(name):
                add(needed)
            files.append(name)

    for pattern in patterns:
        for path in sorted(ROOT.glob(pattern)):
            add(path.relative_to(ROOT).as_posix())
    return files


def config_text():
    def listed(name, files):
        return "".join([f"{name} = [\n", *(f'  "{file}",\n' for file in files), "]\n"])

    start = closure(START)
    return "".join(
        [
            CONFIG.read_text("utf-8").partition(MARKER)[0] + MARKER,
            "\n# What the first move needs.\n[[fetch]]\n",
            listed("files", sorted(set(start) - {"main.py"})),
            "\n# Fetched when first wanted, and imported in this order.\n[on_demand]\n",
            *(listed(name, closure(roots, start)) for name, roots in ON_DEMAND.items()),
        ]
    )


if __name__ == "__main__":
    CONFIG.write_text(config_text(), "utf-8")
