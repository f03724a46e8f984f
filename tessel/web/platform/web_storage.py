"""`localStorage` and `sessionStorage`. A browser that blocks one throws on the first touch."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyodide.ffi import JsException

from tessel.web.platform.dom import Js, listen, window
from tessel.web.platform.page import on_wake
from tessel.web.ports import StoreError


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    def all_keys(self) -> list[str]:
        with self._opened() as storage:
            return list(window.Object.keys(storage).to_py())

    def get(self, key: str) -> str | None:
        with self._opened() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        with self._opened() as storage:
            if text is None:
                storage.removeItem(key)
            else:
                storage.setItem(key, text)

    def on_change(self, act: Callable[[], None]) -> None:
        listen(window, "storage", lambda _: act())
        on_wake(act)

    @contextmanager
    def _opened(self) -> Iterator[Js]:
        try:
            yield getattr(window, self._name)
        except (JsException, AttributeError) as error:
            raise StoreError from error
