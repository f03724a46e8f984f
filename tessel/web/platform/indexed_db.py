"""IndexedDB, for what is too large for `localStorage`: tables of text, by key."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from tessel.web.platform.dom import Js
from tessel.web.platform.outcome import outcome
from tessel.web.ports import StoreError

_VERSION = 1
_TABLES = ("photo", "solves")


async def texts(table: str) -> list[str]:
    rows = await _transact(table, "readonly", lambda store: store.getAll())
    return [row for row in rows.to_py() if isinstance(row, str)]


async def put(table: str, rows: Mapping[str, str]) -> None:
    """Store all of the rows, or none."""

    def put_all(store: Js) -> None:
        put_one = store.put
        for key, text in rows.items():
            put_one(text, key)

    await _transact(table, "readwrite", put_all)


async def clear(table: str) -> None:
    await _transact(table, "readwrite", lambda store: store.clear())


async def ask_to_persist() -> None:
    # Otherwise Safari may clear a site after a week away. Plain HTTP has no such request.
    with suppress(AttributeError, JsException):
        await window.navigator.storage.persist()


async def _transact(table: str, mode: str, act: Callable[[Js], Js]) -> Js:
    def make_tables(event: Js) -> None:
        for name in _TABLES:
            event.target.result.createObjectStore(name)

    try:
        opening = window.indexedDB.open("tessel", _VERSION)
        if not await outcome(opening, "onsuccess", "onerror", onupgradeneeded=make_tables):
            raise StoreError
        # Closed each time, so that an open tab never holds up a later version's upgrade.
        try:
            transaction = opening.result.transaction(table, mode)
            request = act(transaction.objectStore(table))
            if not await outcome(transaction, "oncomplete", "onabort"):
                raise StoreError
        finally:
            opening.result.close()
    except (JsException, AttributeError) as error:
        raise StoreError from error
    return None if request is None else request.result
