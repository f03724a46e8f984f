"""IndexedDB, for what is too large for `localStorage`: shelves of text, by key."""

from collections.abc import Callable, Mapping

from pyodide.ffi import JsException
from pyscript import window

from tessel.core.vault import StoreError
from tessel.web.dom import Js
from tessel.web.tasks import outcome

_VERSION = 1
_SHELVES = ("photo", "solves")


async def texts(shelf: str) -> list[str]:
    rows = await _transact(shelf, "readonly", lambda store: store.getAll())
    return [row for row in rows.to_py() if isinstance(row, str)]


async def put(shelf: str, rows: Mapping[str, str]) -> None:
    """Store all of the rows, or none."""

    def put_all(store: Js) -> None:
        put_one = store.put
        for key, text in rows.items():
            put_one(text, key)

    await _transact(shelf, "readwrite", put_all)


async def clear(shelf: str) -> None:
    await _transact(shelf, "readwrite", lambda store: store.clear())


async def _transact(shelf: str, mode: str, act: Callable[[Js], Js]) -> Js:
    def make_shelves(event: Js) -> None:
        for name in _SHELVES:
            event.target.result.createObjectStore(name)

    try:
        opening = window.indexedDB.open("tessel", _VERSION)
        if not await outcome(opening, "onsuccess", "onerror", onupgradeneeded=make_shelves):
            raise StoreError
        # Closed each time, so that an open tab never holds up a later version's upgrade.
        try:
            transaction = opening.result.transaction(shelf, mode)
            request = act(transaction.objectStore(shelf))
            if not await outcome(transaction, "oncomplete", "onabort"):
                raise StoreError
        finally:
            opening.result.close()
    except (JsException, AttributeError) as error:
        raise StoreError from error
    return None if request is None else request.result
