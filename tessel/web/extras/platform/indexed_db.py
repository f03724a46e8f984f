"""IndexedDB, for what is too large for `localStorage`: tables of text, by key."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress

from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

from tessel.web.extras.platform.outcome import outcome
from tessel.web.extras.ports import Changes, Table
from tessel.web.following import spawn
from tessel.web.platform.dom import Js, listen, window
from tessel.web.platform.page import on_wake
from tessel.web.ports import StoreError

_VERSION = 3

_other_tabs = window.BroadcastChannel.new("tessel")


async def keys(table: Table) -> list[str]:
    [found] = await _transact(table, lambda store: [store.getAllKeys()])
    return list(found.to_py())


async def rows(table: Table, after: str = "", most: int | None = None) -> dict[str, str]:
    later = window.IDBKeyRange.lowerBound(after, True)
    found, texts = await _transact(
        table, lambda store: [store.getAllKeys(later, most), store.getAll(later, most)]
    )
    return dict(zip(found.to_py(), map(str, texts.to_py()), strict=True))


async def get(table: Table, keys: Iterable[str]) -> dict[str, str]:
    wanted = [*keys]
    texts = await _transact(table, lambda store: [*map(store.get, wanted)])
    return {key: text for key, text in zip(wanted, texts, strict=True) if isinstance(text, str)}


async def write(changes: Changes, table: Table, as_read: Mapping[str, str]) -> bool:
    def is_unchanged(texts: Js) -> bool:
        return [*map(str, texts.to_py())] == [as_read[key] for key in sorted(as_read)]

    def unless_changed(event: Js) -> None:
        transaction = event.target.transaction
        try:
            for name, changed in changes.items() if is_unchanged(event.target.result) else ():
                store = transaction.objectStore(name)
                put = store.put
                for key, text in changed.items():
                    store.delete(key) if text is None else put(text, key)
        except JsException:  # A full disk may refuse a row at once.
            transaction.abort()

    [texts] = await _transact(table, lambda store: [store.getAll()], unless_changed)
    return is_unchanged(texts)


def on_change(act: Callable[[], None]) -> None:
    listen(_other_tabs, "message", lambda _: act())
    on_wake(act)


async def ask_to_persist(again: bool) -> None:
    if again and "Firefox" in window.navigator.userAgent:  # It would ask the player each time.
        return
    # Otherwise Safari may clear the site after a week away. A page on plain HTTP cannot ask.
    with suppress(AttributeError, JsException):
        if not await window.navigator.storage.persisted():
            await window.navigator.storage.persist()


async def _transact(
    table: Table, ask: Callable[[Js], list[Js]], then_write: Callable[[Js], None] | None = None
) -> list[Js]:
    """The results of the requests that `ask` makes. `then_write` acts on the first at once."""

    async def see_through() -> list[Js] | None:
        with suppress(JsException, AttributeError), ExitStack() as afterwards:
            opening = window.indexedDB.open("tessel", _VERSION)
            opening.onupgradeneeded = _make_tables
            if not await outcome(opening, "success", "error"):
                return None
            # Closed each time, so that an open tab never holds up a later version's upgrade.
            afterwards.callback((database := opening.result).close)
            mode = "readwrite" if then_write else "readonly"
            transaction = database.transaction(database.objectStoreNames, mode)
            requests = ask(transaction.objectStore(table))
            if then_write:
                requests[0].onsuccess = listener = create_proxy(then_write)
                afterwards.callback(listener.destroy)
            # There is no time limit, because a write that we had given up on could still succeed.
            if await outcome(transaction, "complete", "abort", patience=None):
                if then_write:
                    _other_tabs.postMessage(table.value)
                return [request.result for request in requests]
        return None

    # Cancelling a task does not cancel the browser's request, so this has a task of its own.
    if (results := await asyncio.shield(spawn(see_through()))) is None:
        raise StoreError
    return results


@create_proxy  # type: ignore[untyped-decorator]
def _make_tables(event: Js) -> None:
    """Each version has added one, and version 1 could be left with none at all."""
    database = event.target.result
    for name in Table:
        if not database.objectStoreNames.contains(name):
            database.createObjectStore(name)
