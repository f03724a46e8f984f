"""Finds the exports that Pyodide's JavaScript really uses.

The WebAssembly exports nearly everything, for compiled packages to call, and its glue script copies
each export into a variable. Tessel loads no such package.
"""

import re
from collections.abc import Iterable

_COPY = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;')
_DECLARATIONS = re.compile(r"(?<=var )(?:\w+,){1000,}")


def used(exports: Iterable[str], scripts: Iterable[str]) -> set[str]:
    """Those that a script mentions, as `name` or `_name`, other than to copy them."""
    rest = _DECLARATIONS.sub("", _COPY.sub("", "\n".join(scripts)))
    words = set(re.findall(r"\w+", rest))
    return {name for name in exports if {name, f"_{name}"} & words}


def without_copies(glue: str, dropped: set[str]) -> str:
    variables = {variable for variable, name in _COPY.findall(glue) if name in dropped}
    glue = _COPY.sub(lambda copy: "" if copy[1] in variables else copy[0], glue)
    return _DECLARATIONS.sub(
        lambda run: ",".join(name for name in run[0].split(",") if name not in variables), glue
    )
