"""IndexedDB, for what is too large for `localStorage`: tables of text, by key."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

from tessel.web.platform.dom import Js, window
from tessel.web.platform.outcome import outcome
from tessel.web.ports import StoreError

T = TypeVar("T")

_VERSION = 2  # Version 1 could be left with no tables.
_TABLES = ("photo", "solves")


async def count(table: str, after: str = "") -> int:
    return int((await _read(table, lambda store: store.count(_above(after)))).result)


async def keys(table: str) -> list[str]:
    found = await _read(table, lambda store: store.getAllKeys())
    return list(found.result.to_py())


async def rows(table: str, after: str = "", most: int | None = None) -> dict[str, str]:
    def ask(store: Js) -> tuple[Js, Js]:
        return store.getAllKeys(_above(after), most), store.getAll(_above(after), most)

    found, texts = await _read(table, ask)
    return dict(zip(found.result.to_py(), map(str, texts.result.to_py()), strict=True))


async def newest(table: str, most: int) -> list[str]:
    texts: list[str] = []

    def step(event: Js) -> None:
        if (cursor := event.target.result) and len(texts) < most:
            texts.append(str(cursor.value))
            cursor.continue_()

    await _transact(table, "readonly", lambda store: store.openCursor(None, "prev"), step)
    return texts


async def key_before_newest(table: str, count: int) -> str:
    found: list[str] = []

    def step(event: Js) -> None:
        cursor = event.target.result
        found.append(cursor.key if cursor else "")
        if cursor and len(found) == 1:
            cursor.advance(count)

    await _transact(table, "readonly", lambda store: store.openKeyCursor(None, "prev"), step)
    return found[-1]


async def put(table: str, rows: Mapping[str, str]) -> None:
    def put_all(store: Js) -> None:
        put_one = store.put
        for key, text in rows.items():
            put_one(text, key)

    await _transact(table, "readwrite", put_all)


async def delete(table: str, key: str) -> None:
    await _transact(table, "readwrite", lambda store: store.delete(key))


async def ask_to_persist(again: bool) -> None:
    if again and "Firefox" in window.navigator.userAgent:  # It would ask the player each time.
        return
    # Otherwise Safari may clear the site after a week away. A page on plain HTTP cannot ask.
    with suppress(AttributeError, JsException):
        if not await window.navigator.storage.persisted():
            await window.navigator.storage.persist()


@create_proxy  # type: ignore[untyped-decorator]
def _make_tables(event: Js) -> None:
    """It outlives every task, since an open goes ahead even if nobody waits for it any more."""
    database = event.target.result
    for name in _TABLES:
        if not database.objectStoreNames.contains(name):
            database.createObjectStore(name)


def _above(key: str) -> Js:
    return window.IDBKeyRange.lowerBound(key, True)


async def _read(table: str, act: Callable[[Js], T]) -> T:
    return await _transact(table, "readonly", act)


async def _transact(
    table: str, mode: str, act: Callable[[Js], T], on_step: Callable[[Js], None] | None = None
) -> T:
    try:
        opening = window.indexedDB.open("tessel", _VERSION)
        opening.onupgradeneeded = _make_tables
        if not await outcome(opening, "success", "error"):
            raise StoreError
        # Closed each time, so that an open tab never holds up a later version's upgrade.
        try:
            transaction = opening.result.transaction(table, mode)
            request = act(transaction.objectStore(table))
            steps = {"success": on_step} if on_step else {}
            # There is no time limit, because a write that we had given up on could still succeed.
            if not await outcome(transaction, "complete", "abort", patience=None, **steps):
                raise StoreError
        finally:
            opening.result.close()
    except (JsException, AttributeError) as error:
        raise StoreError from error
    return request
