"""One key of a store that may be blocked, full, damaged or shared with a newer Tessel."""

from contextlib import suppress
from typing import Generic, TypeVar

from tessel.core.refusal import Cause, RefusalError
from tessel.core.stored.document import Format
from tessel.web.ports import KeyValueStore, StoreError

T = TypeVar("T")

DAMAGED = ".damaged"
"""Added to a key, it names the copy of a text that could not be read."""


class Slot(Generic[T]):
    """Neither loading nor saving ever raises."""

    def __init__(self, store: KeyValueStore, key: str, stored_as: Format[T]) -> None:
        self.saving = True
        self._store, self._key, self._format = store, key, stored_as
        self._text: str | None = None
        self._value: T | None = None
        self._newer = False

    def load(self) -> T | None:
        try:
            text = self._store.get(self._key)
        except StoreError:
            self.saving = False
            return None
        if text != self._text:
            self._newer = False
            self._text, self._value = text, None if text is None else self._read(text)
        return self._value

    def save(self, value: T | None) -> None:
        self.load()  # Another tab may be a newer Tessel.
        if self._newer:
            return
        text = None if value is None else self._format.write(value)
        try:
            if text != self._text:
                self._store.put(self._key, text)
        except StoreError:
            self.saving = False
        else:
            self.saving, self._text, self._value = True, text, value

    def _read(self, text: str) -> T | None:
        try:
            return self._format.read(text)
        except RefusalError as refusal:
            if refusal.cause is Cause.NEWER_VERSION:
                self._newer, self.saving = True, False
                return None
        with suppress(StoreError):
            self._store.put(self._key + DAMAGED, text)
        return self._format.salvage(text)
