"""Files that the player chooses, and files for the player to keep."""

from pyodide.ffi import JsException

from tessel.web.platform.dom import Js, document, window
from tessel.web.ports import FileError

_link = document.createElement("a")


def size(file: Js) -> int:
    return int(file.size)


async def read(file: Js) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException as error:
        raise FileError from error


def save(name: str, text: str) -> None:
    # The browser reads the file after the click returns, so each is freed by the next.
    window.URL.revokeObjectURL(_link.href)
    file = window.Blob.new(window.Array.of(text), type="application/json")
    _link.download, _link.href = name, window.URL.createObjectURL(file)
    _link.click()
