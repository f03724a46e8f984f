"""Keeps a session in a key-value store that may be blocked, full, damaged or shared."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from tessel.core import documents, saves
from tessel.core.deal import Chance, Kind
from tessel.core.documents import Document, NewerError
from tessel.core.game import Game
from tessel.core.records import Records, merged
from tessel.core.session import Session, shuffled_game
from tessel.core.settings import Settings

T = TypeVar("T")


class StoreError(OSError):
    """The store is blocked or full."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """Store the text, or remove the key for None."""


class Slot(Generic[T]):
    """One key of the store. Neither loading nor saving ever raises."""

    def __init__(
        self,
        store: Store,
        key: str,
        read: Callable[[Document], tuple[T, bool]],
        write: Callable[[T], Document | None],
        empty: T,
    ) -> None:
        self.key = key
        self.saving = True
        self._store, self._read, self._write, self._empty = store, read, write, empty
        self._newer = False

    def load(self) -> T:
        try:
            text = self._store.get(self.key)
        except StoreError:
            self.saving = False
            return self._empty
        self._newer = False
        if text is None:
            return self._empty
        try:
            found, whole = self._read(documents.read(text))
        except NewerError:
            self._newer, self.saving = True, False
            return self._empty
        except ValueError:
            found, whole = self._empty, False
        if not whole:
            with suppress(StoreError):
                self._store.put(f"{self.key}.damaged", text)
        return found

    def save(self, value: T) -> None:
        if self._newer:
            return
        document = self._write(value)
        try:
            self._store.put(self.key, None if document is None else documents.write(document))
        except StoreError:
            self.saving = False
        else:
            self.saving = True


class Vault:
    def __init__(self, store: Store) -> None:
        self.game = Slot[Game | None](store, "tessel.game", saves.read_game, saves.write_game, None)
        self.previous = Slot[Game | None](
            store, "tessel.previous", saves.read_game, saves.write_game, None
        )
        self.records = Slot(
            store, "tessel.records", saves.read_records, saves.write_records, Records()
        )
        self.settings = Slot(
            store, "tessel.settings", saves.read_settings, saves.write_settings, Settings()
        )
        self._slots = (self.game, self.previous, self.records, self.settings)

    @property
    def saving(self) -> bool:
        return all(slot.saving for slot in self._slots)

    def open(self, chance: Chance) -> Session:
        """The stored session. With no game to continue, it has a new deal."""
        settings, game = self.settings.load(), self.game.load()
        if game is None:
            game = shuffled_game(settings, Kind.FULL, chance)
            self.game.save(game)
        return Session(game, self.records.load(), settings, self.previous.load())

    def save(self, before: Session, after: Session) -> None:
        """Store what changed."""
        if after.previous is not before.previous:
            self.previous.save(after.previous)
        # The game goes before the records: a solve removes it, which makes room for them.
        if after.game is not before.game:
            self.game.save(after.game)
        if after.records != before.records or not self.records.saving:
            self.records.save(merged(self.records.load(), after.records))
        if after.settings != before.settings or not self.settings.saving:
            self.settings.save(after.settings)

    def changed_elsewhere(self, key: str) -> None:
        """Look again at a key that another tab wrote, in case that tab is a newer Tessel."""
        for slot in self._slots:
            if slot.key == key:
                slot.load()
