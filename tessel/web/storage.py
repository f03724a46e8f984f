"""`localStorage` as the core's Store. A browser that blocks it throws on the first touch."""

from collections.abc import Callable
from functools import cached_property

from pyodide.ffi import JsException
from pyscript import window

from tessel.core.vault import StoreError


class LocalStore:
    @cached_property
    def _set_item(self) -> Callable[[str, str], None]:
        set_item: Callable[[str, str], None] = window.localStorage.setItem
        return set_item

    def get(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise StoreError from error
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                window.localStorage.removeItem(key)
            else:
                self._set_item(key, text)
        except (JsException, AttributeError) as error:
            raise StoreError from error
