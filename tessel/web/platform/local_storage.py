"""`localStorage`. A browser that blocks it throws on the first touch."""

from collections.abc import Callable

from pyodide.ffi import JsException

from tessel.web.platform.dom import document, listen, window
from tessel.web.ports import StoreError


class LocalStorage:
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
                window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StoreError from error

    def on_change(self, act: Callable[[], None]) -> None:
        listen(window, "storage", lambda _: act())
        # A frozen tab, or one in the back-forward cache, hears of nothing that happens meanwhile.
        listen(window, "pageshow", lambda _: act())
        listen(document, "visibilitychange", lambda _: None if document.hidden else act())
