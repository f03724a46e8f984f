"""What effects may ask of the platform. Tests hand them fakes."""

from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from tessel.core.session.intents import Intent
from tessel.core.session.showing import Focus

T = TypeVar("T")

Dispatch: TypeAlias = Callable[[Intent], None]


class StoreError(OSError):
    """Storage is blocked or full."""


class DownloadError(OSError):
    """Part of the game did not arrive. Asking again tries again."""


class Page(Protocol):
    def has_link(self) -> bool: ...

    def on_hide(self, act: Callable[[], None]) -> None: ...

    def on_failure(self, act: Callable[[], None]) -> None: ...

    async def shown(self) -> None:
        """Return as soon as the page is in view."""

    def reload(self) -> None: ...

    async def can_load_in(self, language: str) -> bool:
        """Whether the page and its words in this language can be fetched just now."""


class Frames(Protocol):
    def start(self, wake: Callable[[], float]) -> None:
        """Wake at the next frame, and then after as many milliseconds as `wake` gives."""

    def stop(self) -> None: ...

    def take(self) -> list[float]:
        """The milliseconds of each frame since this was last called."""


class KeyValueStore(Protocol):
    def all_keys(self) -> list[str]: ...

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """Store the text, or remove the key for None."""

    def on_change(self, act: Callable[[], None]) -> None:
        """Act when another tab may have written."""


class Downloads(Protocol):
    base: str
    """Where a built site keeps its files. It is empty in the source tree."""

    async def read(self, path: str, decode: Callable[[bytes], T]) -> T:
        """`decode` raises ValueError for a file that did not arrive whole."""

    async def load(self, bundle: str) -> None:
        """Fetch and import an `[on_demand]` group of pyscript.toml."""

    def forget(self, bundle: str) -> None: ...

    def on_new_release(self, act: Callable[[], None]) -> None:
        """Act when a download fails because the host has moved on to another release."""


class Assistive(Protocol):
    def focus(self, place: Focus) -> None: ...

    def rescue_focus(self, place: Focus | None) -> None:
        """If the focused control has gone, focus this place, or else the nearest control."""

    def speak(self, words: str) -> None: ...
