"""What the extras may ask of the platform, beside what the game does."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from enum import Enum, StrEnum, auto
from typing import Protocol, TypeAlias

from tessel.core.extras.gifts.cutting import Collage
from tessel.core.extras.gifts.likeness import Sample
from tessel.core.extras.pictures.crop import Crop
from tessel.core.extras.session.sheet import Cropping


class FileError(OSError):
    """A file that the player chose cannot be read."""


class History(Protocol):
    def depth(self) -> int:
        """How many of the game's own entries lie behind the Back button."""

    def push(self) -> None: ...

    def back(self, steps: int) -> None: ...

    def on_travel(self, act: Callable[[], None]) -> None: ...

    def on_change(self, act: Callable[[], None]) -> None:
        """Act when a link has added an entry, or a gesture has made it possible to push one."""


class Table(StrEnum):
    SOLVES = "solves"
    HEAD = "head"
    PHOTO = "photo"
    GIFTS = "gifts"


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


class Sharing(Protocol):
    """Browsers allow these only during a press. So each acts when called, not when awaited."""

    def address(self) -> str: ...

    def share(self, line: str, link: str) -> Awaitable[bool]:
        """False if the browser cannot. A player who thinks better of it is no failure."""

    def copy(self, text: str) -> Awaitable[bool]: ...


class HomeScreen(Protocol):
    def prompt(self) -> None:
        """Show the browser's own prompt to install. It is allowed only during a press."""


class Feedback(Protocol):
    def click(self) -> None: ...

    def vibrate(self) -> None: ...


class Handover(Enum):
    DONE = auto()
    DECLINED = auto()
    NEEDS_A_PRESS = auto()
    """The share sheet opens only during a press, and the file took too long to make."""


class Files(Protocol):
    def size(self, file: object) -> int: ...

    async def read(self, file: object) -> bytes: ...

    def hand_over(self, name: str, content: str | bytes) -> Awaitable[Handover]:
        """For the player to keep."""

    def can_share(self) -> bool: ...

    def share(self, name: str, content: str | bytes) -> Awaitable[Handover]: ...

    def pasted_picture(self) -> Awaitable[object | None]:
        """The clipboard's, as a file. It is allowed only during a press."""


class Images(Protocol):
    async def decode(self, file: object) -> Cropping: ...

    async def jpeg(self, image: object, crop: Crop) -> str: ...

    async def load(self, address: str) -> object:
        """One of the game's own pictures, at a photo's size. It may raise FileError."""

    def collage(self, image: object, collage: Collage) -> object: ...

    def sample(self, image: object) -> Sample: ...

    def data_url(self, image: object) -> str: ...
