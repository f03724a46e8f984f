"""IndexedDB, for what is too large for `localStorage`: tables of text, by key."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

from tessel.web.following import spawn
from tessel.web.platform.dom import Js, listen, window
from tessel.web.platform.outcome import outcome
from tessel.web.platform.page import on_wake
from tessel.web.ports import Changes, StoreError, Table

T = TypeVar("T")

_VERSION = 2

_other_tabs = window.BroadcastChannel.new("tessel")


async def count(table: Table) -> int:
    return int((await _read(table, lambda store: store.count())).result)


async def keys(table: Table) -> list[str]:
    return list((await _read(table, lambda store: store.getAllKeys())).result.to_py())


async def rows(table: Table, after: str = "", most: int | None = None) -> dict[str, str]:
    later = window.IDBKeyRange.lowerBound(after, True)
    return _answer(await _read(table, lambda store: _ask(store, later, most)))


async def rows_before(table: Table, key: str, most: int) -> dict[str, str]:
    """Only a cursor goes backwards, so one finds the first key, and the rest is one request."""
    asked: list[Js] = []

    def begin(store: Js) -> Js:
        return store.openKeyCursor(window.IDBKeyRange.upperBound(key, True), "prev")

    def step(request: Js) -> None:
        if (cursor := request.result) and not asked:
            asked.append(None)
            cursor.advance(most)
        else:
            between = window.IDBKeyRange.bound(cursor.key if cursor else "", key, True, True)
            asked[:] = _ask(request.source, between)

    await _read(table, begin, step)
    return _answer(asked)


async def write(changes: Changes, table: Table, as_read: Mapping[str, str]) -> bool:
    is_unchanged = False

    def unless_changed(request: Js) -> None:
        nonlocal is_unchanged
        is_unchanged = [*map(str, request.result.to_py())] == [*as_read.values()]
        for name, texts in changes.items() if is_unchanged else ():
            store = request.transaction.objectStore(name)
            put = store.put
            for key, text in texts.items():
                store.delete(key) if text is None else put(text, key)

    await _transact(table, "readwrite", lambda store: store.getAll(), unless_changed)
    return is_unchanged


def announce() -> None:
    _other_tabs.postMessage(Table.SOLVES.value)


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


def _ask(store: Js, between: Js, most: int | None = None) -> list[Js]:
    return [store.getAllKeys(between, most), store.getAll(between, most)]


def _answer(requests: list[Js]) -> dict[str, str]:
    found, texts = (request.result.to_py() for request in requests)
    return dict(zip(found, map(str, texts), strict=True))


async def _read(
    table: Table, ask: Callable[[Js], T], then: Callable[[Js], None] | None = None
) -> T:
    return await _transact(table, "readonly", ask, then)


async def _transact(
    table: Table, mode: str, ask: Callable[[Js], T], then: Callable[[Js], None] | None
) -> T:
    """`then` acts, within the same transaction, on each answer to the request that `ask` gives.

    Cancelling a task does not cancel the browser's request. So the work has a task of its own,
    which sees it through and closes the database.
    """

    async def see_through() -> T | StoreError:
        try:
            return await _in_a_transaction(table, mode, ask, then)
        except (JsException, AttributeError, StoreError) as error:
            return StoreError(error)  # Raised, it would be reported if nobody is waiting.

    answer = await asyncio.shield(spawn(see_through()))
    if isinstance(answer, StoreError):
        raise answer
    return answer


async def _in_a_transaction(
    table: Table, mode: str, ask: Callable[[Js], T], then: Callable[[Js], None] | None
) -> T:
    def step(event: Js) -> None:
        try:
            if then:
                then(event.target)
        except JsException:  # A full disk may refuse a row at once.
            transaction.abort()

    opening = window.indexedDB.open("tessel", _VERSION)
    opening.onupgradeneeded = _make_tables
    if not await outcome(opening, "success", "error"):
        raise StoreError
    # Closed each time, so that an open tab never holds up a later version's upgrade.
    on_answer = create_proxy(step)
    try:
        transaction = opening.result.transaction(opening.result.objectStoreNames, mode)
        request: Js = ask(transaction.objectStore(table))
        if then:
            request.onsuccess = on_answer
        # There is no time limit, because a write that we had given up on could still succeed.
        if not await outcome(transaction, "complete", "abort", patience=None):
            raise StoreError
    finally:
        opening.result.close()
        on_answer.destroy()
    return request  # type: ignore[no-any-return]


@create_proxy  # type: ignore[untyped-decorator]
def _make_tables(event: Js) -> None:
    """Version 1 had no head, and could be left with no tables at all."""
    database = event.target.result
    for name in Table:
        if not database.objectStoreNames.contains(name):
            database.createObjectStore(name)
