"""What inputs and effects may ask of the loop and of the platform. Tests hand them fakes."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from tessel.core.pictures.crop import Crop
from tessel.core.session.intents import Intent
from tessel.core.session.queries.focus import Focus
from tessel.core.session.state import Cropping, Session

T = TypeVar("T")

Dispatch: TypeAlias = Callable[[Intent], None]


class Loop(Protocol):
    catch_up: Callable[[], None]
    session: Session

    def dispatch(self, intent: Intent, stamp: float | None = None) -> None: ...


class StoreError(OSError):
    """Storage is blocked or full."""


class DownloadError(OSError):
    """Part of the game did not arrive. Asking again tries again."""


class FileError(OSError):
    """A file that the player chose cannot be read."""


class Page(Protocol):
    def on_hide(self, act: Callable[[], None]) -> None: ...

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


class History(Protocol):
    def depth(self) -> int:
        """How many of the game's own entries lie behind the Back button."""

    def push(self) -> None: ...

    def back(self, steps: int) -> None: ...

    def on_travel(self, act: Callable[[], None]) -> None: ...

    def on_link(self, act: Callable[[], None]) -> None:
        """Act when a link has been opened in this tab. Its entry is a new one, of depth 0."""


class KeyValueStore(Protocol):
    def all_keys(self) -> list[str]: ...

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """Store the text, or remove the key for None."""

    def on_change(self, act: Callable[[], None]) -> None:
        """Act when another tab may have written."""


class Table(StrEnum):
    SOLVES = "solves"
    HEAD = "head"
    PHOTO = "photo"


Changes: TypeAlias = Mapping[Table, Mapping[str, str | None]]
"""The new text for each key. None deletes it."""


class Database(Protocol):
    """Tables of text, in the order of their keys. Any call that is awaited may raise StoreError.

    A call that is cancelled may still be carried out, but never in part.
    """

    async def keys(self, table: Table) -> list[str]: ...

    async def rows(self, table: Table, after: str = "", most: int | None = None) -> dict[str, str]:
        """The first rows after this key."""

    async def get(self, table: Table, keys: Iterable[str]) -> dict[str, str]:
        """The rows that there are with these keys."""

    async def write(self, changes: Changes, table: Table, as_read: Mapping[str, str]) -> bool:
        """Make all of the changes or, if that table is no longer as it was read, none."""

    def on_change(self, act: Callable[[], None]) -> None:
        """Act when another tab may have changed the log."""

    async def ask_to_persist(self, again: bool) -> None:
        """Unless that has been granted. It raises nothing."""


class Downloads(Protocol):
    base: str
    """Where a built site keeps its files. It is empty in the source tree."""

    async def read(self, path: str, decode: Callable[[bytes], T]) -> T:
        """`decode` raises ValueError for a file that did not arrive whole."""

    async def load(self, bundle: str) -> None:
        """Fetch and import an `[on_demand]` group of pyscript.toml."""

    def forget(self, bundle: str) -> None: ...


class Sharing(Protocol):
    """Browsers allow these only during a press. So each acts when called, not when awaited."""

    def address(self) -> str: ...

    def share(self, line: str, link: str) -> Awaitable[bool]:
        """False if the browser cannot. A player who thinks better of it is no failure."""

    def copy(self, text: str) -> Awaitable[bool]: ...


class HomeScreen(Protocol):
    def prompt(self) -> None:
        """Show the browser's own prompt to install. It is allowed only during a press."""


class Assistive(Protocol):
    def focus(self, place: Focus) -> None: ...

    def rescue_focus(self, place: Focus | None) -> None:
        """If the focused control has gone, focus this place, or else the nearest control."""

    def speak(self, words: str) -> None: ...


class Feedback(Protocol):
    def click(self) -> None: ...

    def vibrate(self) -> None: ...


class Platform(NamedTuple):
    page: Page
    frames: Frames
    history: History
    storage: KeyValueStore
    database: Database
    downloads: Downloads
    sharing: Sharing
    assistive: Assistive
    feedback: Feedback
    home_screen: HomeScreen


class Handover(Enum):
    DONE = auto()
    DECLINED = auto()
    NEEDS_A_PRESS = auto()
    """The share sheet opens only during a press, and the file took too long to make."""


class Files(Protocol):
    def size(self, file: object) -> int: ...

    async def read(self, file: object) -> bytes: ...

    def hand_over(self, name: str, text: str) -> Awaitable[Handover]: ...


class Images(Protocol):
    async def decode(self, file: object) -> Cropping: ...

    async def jpeg(self, image: object, crop: Crop) -> str: ...
